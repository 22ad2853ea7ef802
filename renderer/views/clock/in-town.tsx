import type { Whereabouts } from '#shared/contract/town';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { Check } from '../../ui/choices';

function describe({ place }: Whereabouts, inTown: boolean): string {
  if (!place) return 'On the road, where rations are eaten';
  if (inTown) return `In ${place.name}, where no rations are eaten`;
  return `${place.town ? 'In a Holding at' : 'At'} ${place.name}, where rations are eaten`;
}

export function InTown() {
  const counted = useData('supplies.view', {}).data?.counted;
  const { data: where } = useData('town.whereabouts', {});
  if (!counted || where === undefined) return null;
  return (
    <div className="row">
      {where ? (
        <span className="dim clip">{describe(where, counted.inTown)}</span>
      ) : (
        <Check value={counted.inTown} onChange={(inTown) => act('supplies.setInTown', { inTown })}>
          In town, where no rations are eaten
        </Check>
      )}
      <span className="dim small nowrap push">{counted.stocks.at(-1)?.text}</span>
    </div>
  );
}
