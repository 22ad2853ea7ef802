import { listOf } from '#shared/words';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Section } from '../../../ui/view';
import { Step } from './step';

export function Fallen() {
  const patients = useData('explore.party', {}).data?.patients ?? [];
  if (patients.length === 0) return null;
  return (
    <Section title="Down" className="panel">
      <b>{listOf(patients)}</b>
      <div>
        <Step kind="fallen" title="It takes ten minutes" run={() => act('explore.aid', {})}>
          Tend the fallen
        </Step>
      </div>
    </Section>
  );
}
