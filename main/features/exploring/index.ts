import type { Commands, Under } from '#play/context';
import { tendTorch } from '#play/torches';
import { campaignRow } from '#records/campaign';
import { writeLayer } from '#records/map-layers';
import { loadMap } from '#records/maps';
import { lightTorch } from '#rules/expeditions/torches';
import { Plan } from '#shared/map/plan';
import { frontQueries } from './front';
import { moveCommands } from './moves';
import { partyCommands, partyQueries } from './party';
import { trapCommands } from './traps';
import { spendTurn, tryCommands } from './tries';

export const queries = { ...partyQueries, ...frontQueries };

export const commands: Commands<Under<'explore' | 'door' | 'trap'>> = {
  ...moveCommands,
  ...partyCommands,
  ...trapCommands,
  ...tryCommands,

  'explore.reveal'(ctx, { holdingId, squares, shown, area }) {
    const map = loadMap(ctx.db, holdingId);
    const plan = new Plan(map);
    const areas = area ? squares.flatMap((square) => plan.areaAround(square)) : [];
    // Revealed rock would show whatever is drawn there later.
    const chosen = [...squares, ...areas].filter(
      (square) => !shown || map.picture || plan.floor.has(square),
    );
    writeLayer(ctx.db, holdingId, 'revealed', chosen, shown);
    // Once a Holding is on the players' screen, only the party's going to another replaces it.
    if (shown && campaignRow.get(ctx.db, 1).holdingId === null)
      campaignRow.update(ctx.db, 1, { holdingId });
    ctx.label = shown ? 'revealing' : 'hiding';
  },

  'explore.turn': (ctx, { holdingId }) => spendTurn(ctx, holdingId),

  'explore.lightTorch': (ctx) => tendTorch(ctx, (party) => lightTorch(ctx, party)),

  'explore.douseTorch': ({ db }) => campaignRow.update(db, 1, { torchUntil: null }),
};
