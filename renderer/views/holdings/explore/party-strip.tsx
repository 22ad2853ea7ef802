import type { Try } from '#shared/contract/exploring';
import type { HoldingView } from '#shared/contract/holdings';
import { count } from '#shared/words';
import { useAction } from '../../../actions/bindings';
import { act } from '../../../data/commands';
import { Button } from '../../../ui/button';
import { DarknessBanner } from '../../../widgets/supplies/darkness-banner';
import { Groups, SplitButton } from './groups';
import { Strip, StripStatus } from './strip';
import { Supplies } from './supplies';
import { attempt, withOdds } from './tries';
import { showWanderers } from './wanderers';

function Status({ turn, holdingId }: Pick<HoldingView, 'turn'> & { holdingId: number }) {
  return (
    <StripStatus>
      <span className="nowrap">
        {turn.checksIn === 1 ? 'Wanderers this turn' : `Wanderers in ${turn.checksIn} turns`}
      </span>
      <Supplies holdingId={holdingId} />
    </StripStatus>
  );
}

interface Props {
  holding: HoldingView;
  search: Try | null;
}

export function PartyStrip({ holding, search }: Props) {
  const { id: holdingId, turn } = holding;
  useAction('explore.search', () => attempt('explore.search', { holdingId }));
  useAction('explore.turn', async () =>
    showWanderers((await act('explore.turn', { holdingId }))?.value),
  );

  return (
    <Strip>
      <DarknessBanner />
      <div className="row wrap">
        <Button action="explore.turn">{count(turn.minutes, 'minute')} pass</Button>
        {search && (
          <Button action="explore.search" title={`${search.name} tries`}>
            {withOdds('Search', search, search.name)}
          </Button>
        )}
        <Button action="explore.task">Task</Button>
        <Button action="explore.everyoneRolls">Everyone rolls</Button>
        <Button action="creatures.affect">Harm or heal</Button>
        <SplitButton />
        <Status turn={turn} holdingId={holdingId} />
      </div>
      <Groups />
    </Strip>
  );
}
