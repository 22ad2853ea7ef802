import { remindersDueBy } from '#records/calendar';
import { DAY, dayOf } from '#shared/clock';
import type { Reminder } from '#shared/contract/calendar';
import type { Database } from '#store/database';
import type { QueryContext } from './context';
import { planRemindersBy } from './faction-plans';

type Dated = Pick<Reminder, 'dueAt' | 'everyDays'>;

export function timesDue({ dueAt, everyDays }: Dated, now: number): number {
  if (dueAt > now) return 0;
  return everyDays === null ? 1 : Math.floor((now - dueAt) / (everyDays * DAY)) + 1;
}

/** When it next falls due; for one that happens once, that may be past. */
export const nextTime = (reminder: Dated, now: number): number =>
  reminder.dueAt + timesDue(reminder, now) * (reminder.everyDays ?? 0) * DAY;

export function fallsOn({ dueAt, everyDays }: Dated, day: number): boolean {
  const days = day - dayOf(dueAt);
  return days === 0 || (days > 0 && everyDays !== null && days % everyDays === 0);
}

/** Those that fall due after `from` and by `to`, each at its first time between the two. */
export function fallingDue(db: Database, from: number, to: number) {
  return remindersDueBy(db, to)
    .map((reminder) => ({ ...reminder, dueAt: nextTime(reminder, from) }))
    .filter(({ dueAt }) => dueAt > from && dueAt <= to)
    .sort((a, b) => a.dueAt - b.dueAt);
}

/** What will call for the GM between now and then, whether set by hand or raised by a plan. */
export const remindersAhead = ({ db, now }: QueryContext, to: number) =>
  [...fallingDue(db, now, to), ...planRemindersBy(db, to)]
    .map(({ text, dueAt }) => ({ text, dueAt }))
    .sort((a, b) => a.dueAt - b.dueAt);

/** The minute, after now and by `to`, at which passing time must halt. Null if the way is clear. */
export const nextHalt = (ctx: QueryContext, to: number): number | null =>
  remindersAhead(ctx, to)[0]?.dueAt ?? null;
