// Wages and recurring entries, as the clock brings them round.
import { characterRows } from '#records/character-rows';
import { loadCharacter } from '#records/characters';
import { hireRows, hiresInService, recurringRows } from '#records/dues';
import { runningFights } from '#records/fights';
import { fightersIn } from '#records/groups';
import { thalersOf } from '#records/ledger';
import { DAYS_A_WAGE, testLoyalty } from '#rules/town/hirelings';
import { DAY } from '#shared/clock';
import { number } from '#shared/words';
import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import type { Happening, Schedule } from '../happenings';
import { holder } from '../holders';
import { nextTime, timesDue } from '../reminders';
import { enterThalers } from '../thalers';
import { payOut, raiseAll } from './paying';
import { leaveService, payWages } from './wages';

/** Beyond so many in one passing of time, the rest are paid as one, so that years take no longer. */
const MOST_PAID_SINGLY = 12;

/** `pay` is told for how many times it pays, and when the next falls due. */
function paydays(
  { now }: CommandContext,
  to: number,
  due: { dueAt: number; everyDays: number },
  pay: (times: number, nextAt: number) => void,
): Happening[] {
  const first = nextTime(due, now);
  const all = timesDue({ ...due, dueAt: first }, to);
  const timeOf = (nth: number) => first + nth * due.everyDays * DAY;
  return Array.from({ length: Math.min(all, MOST_PAID_SINGLY + 1) }, (_, nth) => {
    const last = nth < MOST_PAID_SINGLY ? nth : all - 1;
    return { at: timeOf(last), happen: () => pay(last - nth + 1, timeOf(last + 1)) };
  });
}

export const isFighting = (db: Database, id: number): boolean =>
  runningFights(db).some((fight) => fightersIn(db, fight.id).includes(id));

function payHireling(ctx: CommandContext, id: number, weeks: number, dueAt: number): void {
  const { db } = ctx;
  const hire = hiresInService(db).find((one) => one.id === id);
  if (!hire) return;
  hireRows.update(db, id, { dueAt });
  const owed = payWages(ctx, { ...hire, owed: hire.owed + weeks * hire.wage });
  if (owed === 0 || isFighting(db, id)) return;
  const who = loadCharacter(db, id);
  const { result, ...check } = testLoyalty(ctx, who);
  ctx.log({ type: 'wentUnpaid', who, owed, stays: result === 'success', ...check });
  if (result !== 'success') leaveService(db, id);
}

/** The dead neither pay nor collect. */
export const hasLapsed = (db: Database, { characterId }: { characterId: number | null }): boolean =>
  characterRows.find(db, characterId)?.dead ?? false;

/** Rent falls due whether or not it can be paid, so a short purse goes into debt. */
export function recur(ctx: CommandContext, id: number, times: number, dueAt: number): void {
  const { db } = ctx;
  const { characterId, reason, thalers: each } = recurringRows.get(db, id);
  const thalers = each * times;
  const why = times > 1 ? `${reason} × ${number(times)}` : reason;
  const paid = thalers < 0 ? raiseAll(db, characterId, -thalers) : [];
  if (thalers < 0) payOut(ctx, paid, why);
  else enterThalers(ctx, characterId, thalers, why);
  recurringRows.update(db, id, { dueAt });
  const debt = Math.max(0, -thalersOf(db, characterId));
  const entry = { holder: holder(db, characterId), thalers, reason, times };
  ctx.log({ type: 'entryRecurred', ...entry, paid, debt });
}

/** Of what falls due at one minute, income comes first, then wages, and then what can be owed. */
export const duesFalling: Schedule = (ctx, to) => {
  const { db } = ctx;
  const entries = recurringRows.all(db).filter((entry) => !hasLapsed(db, entry));
  const recurring = (sign: number) =>
    entries
      .filter(({ thalers }) => Math.sign(thalers) === sign)
      .flatMap((entry) => paydays(ctx, to, entry, (...due) => recur(ctx, entry.id, ...due)));
  const wages = hiresInService(db).flatMap(({ id, dueAt }) =>
    paydays(ctx, to, { dueAt, everyDays: DAYS_A_WAGE }, (...due) => payHireling(ctx, id, ...due)),
  );
  return [...recurring(1), ...wages, ...recurring(-1)];
};
