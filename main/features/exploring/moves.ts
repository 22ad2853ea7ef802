import type { CommandContext, Commands } from '#play/context';
import { lightIfNeeded, stowLight, unstowLight } from '#play/light';
import { setInTown } from '#play/meals';
import { followInto } from '#play/travel/holdings';
import { openHolding } from '#play/unopened';
import { campaignRow } from '#records/campaign';
import { spotInHand } from '#records/groups';
import { holdingRows, roomRows } from '#records/holdings';
import { featureRows, hasParty, leaveMap, leaveOtherMaps } from '#records/maps';
import { editHolding } from '#records/whole-holding';
import { haltOf } from '#rules/expeditions/halts';
import { followWay, makeFor, waiveTraps, wayOf } from '#rules/expeditions/moving';
import { ALONE } from '#rules/expeditions/routes';
import { type Holding, namedHolding } from '#rules/holdings/holding';
import type { Goal } from '#shared/map/halt';
import { refuse } from '#shared/refusal';
import { companyIn } from './company';

/** A move that ends in this Holding. The players' screen goes along. */
export function moveWithin<T>(
  ctx: CommandContext,
  holdingId: number,
  move: (holding: Holding) => T,
): T {
  openHolding(ctx, holdingId);
  const isEntering = !hasParty(ctx.db, holdingId);
  const comesIn = !spotInHand(ctx.db);
  const result = editHolding(ctx.db, holdingId, move);
  leaveOtherMaps(ctx.db, holdingId);
  campaignRow.update(ctx.db, 1, { holdingId, scene: ctx.scene });
  if (isEntering) followInto(ctx, holdingId);
  setInTown(ctx, false);
  if (comesIn) unstowLight(ctx);
  lightIfNeeded(ctx);
  return result;
}

function leave(ctx: CommandContext, holdingId: number): void {
  const holding = holdingRows.get(ctx.db, holdingId);
  if (!hasParty(ctx.db, holdingId)) refuse(`The party is not in ${holding.name}.`);
  leaveMap(ctx.db, holdingId);
  stowLight(ctx);
  ctx.log({ type: 'holdingLeft', holding: namedHolding(holding) });
}

function follow(ctx: CommandContext, featureId: number): number {
  const { holdingId, linkId } = featureRows.get(ctx.db, featureId);
  if (linkId === null) refuse('That leads to no other Holding.');
  moveWithin(ctx, linkId, (to) =>
    editHolding(ctx.db, holdingId, (from) => followWay(ctx, from, wayOf(from, featureId), to)),
  );
  return linkId;
}

/** Returns the Holding in which the move ends. */
function travel(ctx: CommandContext, holdingId: number, goal: Goal, waived: number[] = []): number {
  const leaves = goal.type === 'way' || goal.type === 'out';
  const walks = !leaves || hasParty(ctx.db, holdingId);
  // Putting the token down by hand is the GM's way past whoever is in between.
  const walk = (holding: Holding) =>
    makeFor(ctx, holding, goal, waived, goal.type === 'spot' ? ALONE : companyIn(ctx, holding));
  if (walks && !moveWithin(ctx, holdingId, walk)) return holdingId;
  if (goal.type === 'out') leave(ctx, holdingId);
  return goal.type === 'way' ? follow(ctx, goal.featureId) : holdingId;
}

/** Takes up the walk that was stopped. `prepare` clears the way first. */
export function resume(
  ctx: CommandContext,
  holdingId: number,
  prepare?: (holding: Holding) => void,
) {
  const halt = editHolding(ctx.db, holdingId, (holding) => {
    prepare?.(holding);
    return haltOf(holding);
  });
  return halt?.goal ? travel(ctx, holdingId, halt.goal, halt.waived) : holdingId;
}

export const moveCommands: Commands<`explore.${'moveParty' | 'enter' | 'follow' | 'goOn' | 'leave'}`> =
  {
    'explore.moveParty': (ctx, { holdingId, to }) => travel(ctx, holdingId, { type: 'spot', to }),

    'explore.enter': (ctx, { roomId }) =>
      travel(ctx, roomRows.get(ctx.db, roomId).holdingId, { type: 'room', roomId }),

    'explore.follow': (ctx, { featureId }) =>
      travel(ctx, featureRows.get(ctx.db, featureId).holdingId, { type: 'way', featureId }),

    'explore.goOn': (ctx, { holdingId, goal }) =>
      goal ? travel(ctx, holdingId, goal) : resume(ctx, holdingId, waiveTraps),

    'explore.leave': (ctx, { holdingId }) => leave(ctx, holdingId),
  };
