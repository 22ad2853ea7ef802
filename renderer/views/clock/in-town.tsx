import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { Check } from '../../ui/choices';

export function InTown() {
  const counted = useData('supplies.view', {}).data?.counted;
  if (!counted) return null;
  return (
    <div className="row">
      <Check value={counted.inTown} onChange={(inTown) => act('supplies.setInTown', { inTown })}>
        In town, where no rations are eaten
      </Check>
      <span className="grow" />
      <span className="dim small nowrap">{counted.stocks.at(-1)?.text}</span>
    </div>
  );
}
