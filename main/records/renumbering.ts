import type { Database } from '#store/database';
import { nightOf, nightRows } from './journal';

export const NIGHT_COLUMNS = {
  attendance: 'nightId',
  log: 'night',
  ledger: 'night',
  fights: 'night',
  handouts: 'shownNight',
  troves: 'safeNight',
  visits: 'night',
};

export const TIME_COLUMNS = {
  accomplishments: ['fulfilledAt'],
  campaign: ['minute', 'torchUntil'],
  encounters: ['minute'],
  factionPlans: ['nextAt'],
  haltedPassing: ['startedAt', 'endsAt'],
  hires: ['dueAt'],
  ledger: ['minute'],
  levels: ['earnedAt'],
  log: ['minute'],
  maps: ['exploredAt', 'restockedAt'],
  meetings: ['minute'],
  nights: ['startedAt', 'endedAt'],
  partyGroups: ['torchUntil'],
  recurringEntries: ['dueAt'],
  reminders: ['dueAt'],
  rumours: ['heardAt'],
  spells: ['readyAt'],
  troves: ['safeAt'],
  visits: ['arrivedAt', 'leftAt'],
  wounds: ['takenAt', 'healsAt'],
};

export function moveToNight(db: Database, from: number, to: number): void {
  nightRows.insert(db, nightOf(db, from), ['id', to]);
  for (const [table, column] of Object.entries(NIGHT_COLUMNS))
    db.run(`UPDATE ${table} SET ${column} = ? WHERE ${column} = ?`, to, from);
  nightRows.remove(db, from);
}

export function shiftEveryTime(db: Database, minutes: number): void {
  for (const [table, columns] of Object.entries(TIME_COLUMNS)) {
    for (const column of columns)
      db.run(`UPDATE ${table} SET ${column} = max(0, ${column} + ?) WHERE ${column} > 0`, minutes);
  }
}
