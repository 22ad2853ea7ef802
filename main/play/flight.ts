// Where flight takes the party and the residents, on the map.

import { campaignRow } from '#records/campaign';
import { groupsOf } from '#records/groups';
import { holdingRows, monsterRows, roomRows } from '#records/holdings';
import { leaveMap, loadMap } from '#records/maps';
import { saveMonster, unbeatenIn } from '#records/monsters';
import { editHolding } from '#records/whole-holding';
import { makeFor } from '#rules/expeditions/moving';
import { partysRefuges, residentsRefuges, warn } from '#rules/expeditions/refuges';
import { namedHolding } from '#rules/holdings/holding';
import { roomNearest } from '#rules/holdings/ways';
import type { Bait } from '#shared/domain/meeting';
import type { Monster } from '#shared/domain/monster';
import { Plan } from '#shared/map/plan';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import type { CommandContext } from './context';
import { roomIdAt } from './groups';
import { stowLight } from './light';
import { dropFood } from './meals';
import { dropTrove, trovesInHand } from './troves';

/** The likeliest first. A party that is not at that room has nowhere to go from it. */
export function refugesFrom(db: Database, roomId: number, ofParty: boolean): (number | null)[] {
  const map = loadMap(db, roomRows.get(db, roomId).holdingId);
  const plan = new Plan(map);
  const around = { map, plan, isHeld: (id: number) => unbeatenIn(db, id).length > 0 };
  if (ofParty)
    return map.party && roomNearest(plan, map.party) === roomId
      ? partysRefuges(around, roomId)
      : [];
  const partyRoomIds = groupsOf(db).flatMap(({ spot }) => roomIdAt(db, spot) ?? []);
  return residentsRefuges(around, roomId, partyRoomIds);
}

/** The one chosen, or else the likeliest. Undefined if there is none. */
export function refugeFrom(
  db: Database,
  roomId: number,
  ofParty: boolean,
  chosen?: number | null,
): number | null | undefined {
  const refuges = refugesFrom(db, roomId, ofParty);
  if (chosen === undefined) return refuges[0];
  return refuges.includes(chosen) ? chosen : refuse('No open way leads there.', 'toRoomId');
}

export function partyFlees(ctx: CommandContext, roomId: number, chosen?: number | null): void {
  const { db } = ctx;
  const to = refugeFrom(db, roomId, true, chosen);
  const holding = holdingRows.get(db, roomRows.get(db, roomId).holdingId);
  if (to === null) {
    leaveMap(db, holding.id);
    stowLight(ctx);
    ctx.log({ type: 'holdingLeft', holding: namedHolding(holding) });
  } else if (to) {
    editHolding(db, holding.id, (whole) => makeFor(ctx, whole, { type: 'room', roomId: to }));
    campaignRow.update(db, 1, { scene: ctx.scene });
  }
}

/** Treasure is any Trove that the party has with it, and food is a ration. */
export function dropBait(ctx: CommandContext, bait: Bait | null): void {
  if (bait === 'treasure') for (const trove of trovesInHand(ctx.db)) dropTrove(ctx, trove);
  if (bait === 'food') dropFood(ctx);
}

/** Those with no room of their own to run to take the likeliest, and each warns the one that it reaches. */
export function residentsFlee(ctx: CommandContext, fromId: number, fled: Monster[]): void {
  const { db } = ctx;
  const usual = fled.length > 0 ? refugeFrom(db, fromId, false) : null;
  for (const [roomId, comers] of Map.groupBy(fled, (one) => one.roomId ?? usual)) {
    if (!roomId) continue;
    for (const { id } of comers) monsterRows.update(db, id, { roomId });
    const there = unbeatenIn(db, roomId).map(({ monster }) => monster);
    for (const monster of there) {
      warn(ctx, monster);
      saveMonster(db, monster);
    }
    const { key, name } = roomRows.get(db, roomId);
    const warned = there.filter(({ id }) => comers.every((one) => one.id !== id)).length;
    ctx.log({ type: 'residentsFled', fled: comers.length, key, room: name, warned });
  }
}
