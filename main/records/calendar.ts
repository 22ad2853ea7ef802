import { z } from 'zod';
import { type Calendar, COUNTED_DAYS } from '#shared/calendar';
import type { Database } from '#store/database';
import { flag, json, Table } from '#store/table';

const [int, text] = [z.int(), z.string()];

const months = z.array(z.object({ name: text, days: int.positive() }));

export const storedCalendar = z.object({ months, era: text, firstDay: int });

export const calendarRow = new Table(
  'calendar',
  'calendar',
  storedCalendar.extend({ id: int, months: json(months) }),
);

export const reminderRows = new Table(
  'reminders',
  'reminder',
  z.object({ id: int, text, dueAt: int, everyDays: int.nullable(), done: flag }),
);

export const calendarOf = (db: Database): Calendar => calendarRow.all(db)[0] ?? COUNTED_DAYS;

/** The soonest first. */
export const openReminders = (db: Database) =>
  reminderRows.all(db, 'WHERE done = 0 ORDER BY dueAt, id');

export const remindersDueBy = (db: Database, minute: number) =>
  reminderRows.all(db, 'WHERE done = 0 AND dueAt <= ? ORDER BY id', minute);

export const latestDoneReminders = (db: Database) =>
  reminderRows.all(db, 'WHERE done = 1 ORDER BY dueAt DESC LIMIT 50');
