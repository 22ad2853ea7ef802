import type { Note } from '#shared/contract/journal';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { Section } from '../../ui/view';
import { ATTITUDE_OPTIONS } from '../../widgets/plots/attitudes';
import { PlaceSelect } from '../../widgets/plots/place-select';
import { PlanDialog } from '../../widgets/plots/plan-dialog';
import { PlanList } from '../../widgets/plots/plan-list';
import { RumourDialog } from '../../widgets/plots/rumour-dialog';
import { RumourList } from '../../widgets/plots/rumour-list';

export function PlaceAndAttitude({ note: { id, kind, placeId, attitude } }: { note: Note }) {
  const isSomebody = kind === 'person' || kind === 'faction';
  return (
    <>
      {(isSomebody || placeId !== null) && (
        <PlaceSelect
          bare
          quiet
          label="Place"
          none="No place"
          value={placeId}
          onChange={(placeId) => act('note.update', { id, placeId })}
        />
      )}
      {(isSomebody || attitude !== null) && (
        <Select
          bare
          quiet
          label="Attitude"
          options={ATTITUDE_OPTIONS}
          value={attitude}
          onChange={(attitude) => act('note.update', { id, attitude })}
        />
      )}
    </>
  );
}

export const addPlanTo = ({ id, title }: Note): void =>
  showDialog(<PlanDialog noteId={id} who={title} />);

export const addRumourOf = ({ id, title }: Note): void =>
  showDialog(<RumourDialog about={{ subject: { type: 'note', id }, name: title }} />);

/** A faction always shows its plans, and any other note only if it has some. */
export function PlansAndRumours({ note }: { note: Note }) {
  const plans = useData('factionPlan.list', {}).data?.filter(({ noteId }) => noteId === note.id);
  const rumours = useData('rumour.list', {}).data?.filter(
    ({ about }) => about?.subject.type === 'note' && about.subject.id === note.id,
  );
  return (
    <>
      {plans && (plans.length > 0 || note.kind === 'faction') && (
        <Section
          title="Plans"
          tools={
            <Button compact onClick={() => addPlanTo(note)}>
              New plan
            </Button>
          }
        >
          {plans.length === 0 && (
            <p className="dim small">A plan moves on while the party is elsewhere.</p>
          )}
          <PlanList plans={plans} />
        </Section>
      )}
      {rumours && rumours.length > 0 && (
        <Section title="Rumours">
          <RumourList rumours={rumours} />
        </Section>
      )}
    </>
  );
}
