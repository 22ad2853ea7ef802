// The only ways in which a turn passes in a Holding, and in which wanderers come.
import { calendarOf } from '#records/calendar';
import { monsterRows } from '#records/holdings';
import { partysHolding } from '#records/maps';
import { idleResidents, insertMonsters } from '#records/residents';
import { editHolding, lookupsFor } from '#records/whole-holding';
import { checkForWanderers, countTurn } from '#rules/expeditions/wanderers';
import { momentOf } from '#shared/calendar';
import type { CommandContext } from './context';
import { moveClock } from './time';

/** A wanderer roll that takes no time, as for noise. Returns the room to which any came. */
export function rollForWanderers(ctx: CommandContext, holdingId: number): number | null {
  const { db } = ctx;
  const residents = idleResidents(db, holdingId).map(({ monster }) => monster);
  const lookups = lookupsFor(db, { holdingId, fightId: null });
  const wanderers = editHolding(db, holdingId, (holding) =>
    checkForWanderers(ctx, holding, residents, lookups),
  );
  if (!wanderers) return null;
  const { roomId } = wanderers;
  for (const { id } of wanderers.residents) monsterRows.update(db, id, { roomId });
  for (const group of wanderers.newcomers) insertMonsters(db, holdingId, group);
  return roomId;
}

/** Returns the room to which wanderers came, if any did. */
export function passTurn(ctx: CommandContext, holdingId: number): number | null {
  moveClock(ctx, ctx.now + ctx.rules.turnMinutes);
  const moment = momentOf(calendarOf(ctx.db), ctx.now);
  const isCheckDue = editHolding(ctx.db, holdingId, (holding) => countTurn(ctx, holding, moment));
  return isCheckDue ? rollForWanderers(ctx, holdingId) : null;
}

/** For work that takes minutes, such as aid. In a Holding, each whole turn of them counts. */
export function spendMinutes(ctx: CommandContext, minutes: number): void {
  const end = ctx.now + minutes;
  const holdingId = partysHolding(ctx.db);
  while (holdingId && ctx.now + ctx.rules.turnMinutes <= end) passTurn(ctx, holdingId);
  if (ctx.now < end || minutes === 0) moveClock(ctx, end);
}
