import type { Commands, Under } from '#play/context';
import { light } from '#play/light';
import { campaignRow } from '#records/campaign';
import { lightOfGroup } from '#records/groups';
import { writeLayer } from '#records/map-layers';
import { loadMap } from '#records/maps';
import { douse } from '#rules/expeditions/light';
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

  'explore.lightTorch'(ctx, { kind }) {
    light(ctx, kind);
    if (lightOfGroup(ctx.db).light === 'lantern') ctx.label = 'lighting the lantern';
  },

  'explore.douseTorch'(ctx) {
    const was = lightOfGroup(ctx.db);
    ctx.label = `putting out the ${was.light}`;
    campaignRow.update(ctx.db, 1, douse(ctx, was));
  },
};
