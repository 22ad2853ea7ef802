import { z } from 'zod';
import type { Calendar } from '../calendar';
import { id, line, required, whole } from '../domain/fields';
import type { LogLine } from '../domain/log';
import { STATS, type Stat } from '../terms';
import { command, nothing, query, returns } from './define';
import type { MoneyDue } from './town';

export interface Reminder {
  id: number;
  text: string;
  dueAt: number;
  everyDays: number | null;
  /** How many times it has fallen due without being dealt with. */
  due: number;
}

export interface Practitioner {
  id: number;
  name: string;
  tasks: { task: string; stat: Stat | null; rank: string }[];
}

/** What passing these days would do, short of the dice. */
export interface DaysPreview {
  until: number;
  weeks: number;
  /** For each who works: "d6 + 1 Craft". */
  pay: { characterId: number; text: string }[];
  upkeep: number;
  /** The rations eaten, and the most days that anyone would go without. Null if none are counted. */
  food: { rations: number; hungryDays: number } | null;
  reminders: { text: string; dueAt: number }[];
  money: MoneyDue[];
}

/** What a reminder has cut short. */
export interface Halted {
  doing: 'downtime' | 'travel' | 'rest' | 'waiting';
  endsAt: number;
}

const MOST_DAYS_IN_A_MONTH = 400;

const time = z
  .string()
  .trim()
  .regex(/^([01]?\d|2[0-3])[:.][0-5]\d$/, 'Give the time as 21:40.');

/** Without a month and year, the day is counted from the campaign's first. */
const date = z.object({
  day: whole('The day', 1, 9_999_999),
  month: whole('The month', 1, 99).optional(),
  year: whole('The year', -99_999, 99_999).optional(),
});
export type DateInput = z.infer<typeof date>;

/** What the GM chooses for days that pass, which is remembered for the next time. */
export const daysPlan = z.object({
  work: z
    .array(
      z.object({ characterId: id, task: required('The task'), stat: z.enum(STATS).nullable() }),
    )
    .default([]),
  /** Thalers a head each week. */
  upkeep: whole('Upkeep', 0, 1_000_000).default(0),
  paidBy: z.enum(['each', 'party']).default('each'),
});
export type DaysPlan = z.infer<typeof daysPlan>;

/** Passes every reminder without halting. */
const through = z.boolean().default(false);

const days = daysPlan.extend({
  days: whole('Days', 1, 3650),
  spent: z.enum(['downtime', 'travel']),
  where: line('The place').default(''),
  through,
});

export const calendarQueries = {
  'calendar.get': query(() => nothing, returns<Calendar>()),
  'clock.plan': query(() => nothing, returns<DaysPlan & { practitioners: Practitioner[] }>()),
  'clock.preview': query(() => days, returns<DaysPreview>()),
  'clock.halted': query(() => nothing, returns<Halted | null>()),
  /** Those still open, soonest first; or the latest that were dealt with. */
  'reminder.list': query(
    () => z.object({ done: z.boolean().default(false) }),
    returns<Reminder[]>(),
  ),
  /** Those that would halt a stretch of days, with those that plans will raise. */
  'reminder.ahead': query(
    () => z.object({ days: z.number().min(0) }),
    returns<DaysPreview['reminders']>(),
  ),
  /** Each time that an open one falls due in some days. `first` counts as the clock does. */
  'reminder.onDays': query(
    () => z.object({ first: z.int(), days: z.int().min(0).max(MOST_DAYS_IN_A_MONTH) }),
    returns<{ day: number; text: string }[]>(),
  ),
};

export const calendarCommands = {
  'clock.pass': command('passing time', () =>
    z.object({ minutes: whole('The time', 1, 5_256_000) }),
  ),
  'clock.dawn': command('waiting for dawn', () => nothing),
  'clock.rest': command('night’s rest', () => nothing),
  'clock.shortRest': command('six hours’ rest', () => nothing),
  'clock.days': command(
    'passing days',
    () => days,
    returns<{ title: string; lines: LogLine[]; halted: boolean }>(),
  ),
  'clock.goOn': command('going on', () => z.object({ through })),
  'clock.stop': command('stopping there', () => nothing),
  'clock.set': command('setting the clock', () => date.extend({ time })),

  'calendar.set': command('calendar change', () =>
    z.object({
      months: z
        .array(
          z.object({
            name: required('A month’s name', 40),
            days: whole('A month’s days', 1, MOST_DAYS_IN_A_MONTH),
          }),
        )
        .max(99, 'A year can have at most 99 months.'),
      era: line('The era', 20),
      /** What the present day is called. The clock does not move. */
      today: date.required(),
    }),
  ),

  'reminder.save': command('reminder', () =>
    date.extend({
      /** Null makes a new one. */
      id: id.nullable().default(null),
      text: required('The reminder', 300),
      /** Null is dawn. */
      time: time.nullable().default(null),
      everyDays: whole('The days between', 1, 99_999).nullable().default(null),
    }),
  ),
  'reminder.setDone': command('dealing with a reminder', () => z.object({ id, done: z.boolean() })),
  'reminder.remove': command('deleting a reminder', () => z.object({ id })),
};
