// What the clock will ask for, so that the GM can see it coming.
import { calendarOf } from '#records/calendar';
import { livingCharacters } from '#records/characters';
import { hiresInService, recurringRows } from '#records/dues';
import { thalersOf } from '#records/ledger';
import { DAYS_A_WAGE } from '#rules/town/hirelings';
import { dateOf } from '#shared/calendar';
import type { MoneyDue } from '#shared/contract/town';
import { count, number } from '#shared/words';
import type { Database } from '#store/database';
import type { QueryContext } from '../context';
import { holder, nameOf } from '../holders';
import { nextTime, timesDue } from '../reminders';
import { hasLapsed } from './dues';
import { payerOf } from './wages';

/** The wages and recurring entries that fall due by `until`, the soonest first. */
export function duesAhead({ db, now }: QueryContext, until: number): MoneyDue[] {
  const wages = hiresInService(db).map((hire) => ({
    reason: `${holder(db, hire.id).name}’s wage`,
    characterId: payerOf(db, hire),
    thalers: -hire.wage,
    dueAt: hire.dueAt,
    everyDays: DAYS_A_WAGE,
  }));
  const calendar = calendarOf(db);
  return [...wages, ...recurringRows.all(db)]
    .map((due) => ({ ...due, dueAt: nextTime(due, now) }))
    .filter((due) => due.thalers !== 0 && due.dueAt <= until && !hasLapsed(db, due))
    .sort((a, b) => a.dueAt - b.dueAt)
    .map(({ reason, characterId, thalers, ...due }) => {
      const who = nameOf(holder(db, characterId));
      const sum = `${thalers < 0 ? 'pays' : 'gets'} ${count(Math.abs(thalers), 'thaler')}`;
      const times = timesDue(due, until);
      const often = times === 2 ? 'twice' : `${number(times)} times`;
      const when = times > 1 ? `${often}, from` : 'on';
      return { name: reason, text: `${who} ${sum} ${when} ${dateOf(calendar, due.dueAt)}` };
    });
}

/** Back wages, and every purse that is below nothing. */
export function debtsOf(db: Database): MoneyDue[] {
  const arrears = hiresInService(db)
    .filter(({ owed }) => owed > 0)
    .map(({ id, owed }) => ({
      name: holder(db, id).name,
      text: `Is owed ${count(owed, 'thaler')}, and may leave`,
    }));
  const overdrawn = [null, ...livingCharacters(db).map(({ id }) => id)].flatMap((id) => {
    const debt = -thalersOf(db, id);
    const name = nameOf(holder(db, id));
    return debt > 0 ? { name, text: `Is ${count(debt, 'thaler')} in debt` } : [];
  });
  return [...arrears, ...overdrawn];
}
