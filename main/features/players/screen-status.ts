import type { QueryContext } from '#play/context';
import { screenPreference } from '#records/players-screen';
import { NO_CUES } from '#shared/contract/players-screen';
import { forPlayers } from './outputs';

const AWAITED = {
  auto: '',
  party: '',
  region: ', until they know some of the region',
  town: ', until they are in a town',
  map: ', until some of a Holding is revealed',
  fight: ', until a fight begins',
  handout: ', until you pick a handout',
};

/** What the players see, and why if that is not what the GM pinned. */
export function statusOf(ctx: QueryContext): string {
  const showing = forPlayers(ctx, 'screen', NO_CUES);
  if (showing.kind === 'blank') return 'The players see nothing while it is blanked.';
  const { show } = screenPreference.get(ctx.db);
  const { kind, place } = showing;
  const seen = kind === 'map' ? `what is revealed of ${place}` : `the ${kind}`;
  return `The players see ${seen}${kind === show ? '' : AWAITED[show]}.`;
}
