import type { CommandContext, Commands, Under } from '#play/context';
import { tendTorch } from '#play/torches';
import { passTurn } from '#play/turns';
import { campaignRow } from '#records/campaign';
import { holdingRows, roomRows } from '#records/holdings';
import { writeLayer } from '#records/map-layers';
import { featureRows, hasParty, leaveMap, leaveOtherMaps, loadMap } from '#records/maps';
import { editHolding } from '#records/whole-holding';
import { enterRoom, followWay, moveParty } from '#rules/expeditions/moving';
import { lightTorch } from '#rules/expeditions/torches';
import { type Holding, namedHolding } from '#rules/holdings/holding';
import { trapWarning } from '#rules/log/expeditions';
import type { Feature } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import { refuse } from '#shared/refusal';
import { partyCommands, partyQueries } from './party';
import { trapCommands, trapQueries } from './traps';

/** A move that ends in this Holding. The players' screen goes along. */
function moveWithin(ctx: CommandContext, holdingId: number, move: (holding: Holding) => Feature[]) {
  const { traps, at } = editHolding(ctx.db, holdingId, (holding) => ({
    traps: move(holding),
    at: holding.party,
  }));
  leaveOtherMaps(ctx.db, holdingId);
  campaignRow.update(ctx.db, 1, { holdingId, scene: ctx.scene });
  if (traps.length === 0) return null;
  const warning = trapWarning(traps.map(({ text }) => text));
  return { warning, trapIds: traps.map(({ id }) => id), at };
}

export const queries = { ...partyQueries, ...trapQueries };

export const commands: Commands<Under<'explore'> | 'trap.spring'> = {
  ...partyCommands,
  ...trapCommands,

  'explore.moveParty': (ctx, { holdingId, to }) =>
    moveWithin(ctx, holdingId, (holding) => moveParty(ctx, holding, to)),

  'explore.enter'(ctx, { roomId }) {
    const { holdingId } = roomRows.get(ctx.db, roomId);
    return moveWithin(ctx, holdingId, (holding) => enterRoom(ctx, holding, roomId));
  },

  'explore.follow'(ctx, { featureId }) {
    const { holdingId, linkId } = featureRows.get(ctx.db, featureId);
    if (linkId === null) refuse('That leads to no other Holding.');
    return moveWithin(ctx, linkId, (to) =>
      editHolding(ctx.db, holdingId, (from) => {
        const way = from.features.find(({ id }) => id === featureId) ?? featureRows.refuseMissing();
        return followWay(ctx, from, way, to);
      }),
    );
  },

  'explore.leave'(ctx, { holdingId }) {
    const holding = holdingRows.get(ctx.db, holdingId);
    if (!hasParty(ctx.db, holdingId)) refuse(`The party is not in ${holding.name}.`);
    leaveMap(ctx.db, holdingId);
    ctx.log({ type: 'holdingLeft', holding: namedHolding(holding) });
  },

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

  'explore.turn': (ctx, { holdingId }) => passTurn(ctx, holdingId),

  'explore.lightTorch': (ctx) => tendTorch(ctx, (party) => lightTorch(ctx, party)),

  'explore.douseTorch': ({ db }) => campaignRow.update(db, 1, { torchUntil: null }),
};
