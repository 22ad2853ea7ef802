// The only ways in which a turn passes in a Holding, and in which wanderers come.

import { calendarOf } from '#records/calendar';
import { asGroup, forEachGroup, groupsOf, isSplit } from '#records/groups';
import { monsterRows } from '#records/holdings';
import { partysHolding } from '#records/maps';
import { idleResidents, insertMonsters } from '#records/residents';
import { editHolding, lookupsFor } from '#records/whole-holding';
import type { Group } from '#rules/expeditions/groups';
import { checkForWanderers, countTurn } from '#rules/expeditions/wanderers';
import { momentOf } from '#shared/calendar';
import type { CommandContext } from './context';
import { roomIdAt, together } from './groups';
import { lightIfNeeded } from './light';
import { setInTown } from './meals';
import { openMeeting } from './meetings';
import { moveClock } from './time';

/** A wanderer roll that takes no time, as for noise. Returns the room to which any came. */
export function rollForWanderers(ctx: CommandContext, holdingId: number): number | null {
  const { db } = ctx;
  // Those who are with another group stay with it.
  const taken = isSplit(db) ? groupsOf(db).map(({ spot }) => roomIdAt(db, spot)) : [];
  const residents = idleResidents(db, holdingId)
    .map(({ monster }) => monster)
    .filter(({ roomId }) => roomId === null || !taken.includes(roomId));
  const lookups = lookupsFor(db, { holdingId, fightId: null });
  const wanderers = editHolding(db, holdingId, (holding) =>
    checkForWanderers(ctx, holding, residents, lookups),
  );
  if (!wanderers) return null;
  const { roomId } = wanderers;
  for (const { id } of wanderers.residents) monsterRows.update(db, id, { roomId });
  for (const group of wanderers.newcomers) insertMonsters(db, holdingId, group);
  if (roomId && ctx.rules.meetings) openMeeting(ctx, roomId);
  return roomId;
}

/** One roll for each place where a group stands, in the Holdings whose check is `due`. */
function rollForEachGroup(ctx: CommandContext, groups: Group[], due: number[]): number | null {
  const { db } = ctx;
  const [metInHand = null] = groups.map(({ id, members, spot }, at) => {
    if (!spot || !due.includes(spot.holdingId)) return null;
    if (groups.slice(0, at).some((other) => together(db, other.spot, spot))) return null;
    ctx.log({ type: 'wanderersSought', members });
    const roll = () => rollForWanderers(ctx, spot.holdingId);
    return id === null ? roll() : asGroup(db, id, roll);
  });
  return metInHand;
}

/** It passes for every group. Returns the room in which wanderers came upon the one in hand. */
export function passTurn(ctx: CommandContext, holdingId: number): number | null {
  setInTown(ctx, false);
  if (ctx.rules.supplies) forEachGroup(ctx.db, () => lightIfNeeded(ctx));
  moveClock(ctx, ctx.now + ctx.rules.turnMinutes);
  const moment = momentOf(calendarOf(ctx.db), ctx.now);
  const isCheckDue = (id: number) =>
    editHolding(ctx.db, id, (holding) => countTurn(ctx, holding, moment));
  if (!isSplit(ctx.db)) return isCheckDue(holdingId) ? rollForWanderers(ctx, holdingId) : null;

  const groups = groupsOf(ctx.db);
  const entered = new Set(groups.flatMap(({ spot }) => spot?.holdingId ?? []));
  return rollForEachGroup(ctx, groups, [...entered].filter(isCheckDue));
}

/** For work that takes minutes, such as aid. In a Holding, each whole turn of them counts. */
export function spendMinutes(ctx: CommandContext, minutes: number): void {
  const end = ctx.now + minutes;
  const holdingId = partysHolding(ctx.db);
  while (holdingId && ctx.now + ctx.rules.turnMinutes <= end) passTurn(ctx, holdingId);
  if (ctx.now < end || minutes === 0) moveClock(ctx, end);
}
