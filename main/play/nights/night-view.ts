import { attendeesOf } from '#records/attendance';
import { calendarOfNight, type Night, nightOf, nightRows } from '#records/journal';
import { type Calendar, dateOf } from '#shared/calendar';
import type { NightView } from '#shared/contract/journal';
import type { Database } from '#store/database';
import type { QueryContext } from '../context';
import { type Event, eventsOfNight } from './events';

/** Made when first needed, since it takes 20 ms. */
let dates: Intl.DateTimeFormat | undefined;

function realDate(date: string): string {
  dates ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  return dates.format(new Date(date));
}

export function whenOf(
  calendar: Calendar,
  { date, startedAt, endedAt }: Night,
  now: number,
): string {
  const last = endedAt ?? now;
  const days = new Set([startedAt ?? last, last].map((minute) => dateOf(calendar, minute)));
  return [date && realDate(date), [...days].join(' to ')].filter(Boolean).join(' · ');
}

function stateOf({ startedAt, endedAt }: Night): NightView['state'] {
  if (endedAt !== null) return 'over';
  return startedAt === null ? 'coming' : 'playing';
}

export function nightView(
  ctx: QueryContext,
  id: number,
): Omit<NightView, 'events'> & { events: Event[] } {
  const night = nightOf(ctx.db, id);
  const { title, date, text, secrets } = night;
  const calendar = calendarOfNight(ctx.db, id);
  return {
    id,
    title,
    date,
    text,
    secrets,
    state: stateOf(night),
    calendar,
    when: whenOf(calendar, night, ctx.now),
    attendees: attendeesOf(ctx.db, id),
    events: eventsOfNight(ctx.db, id),
  };
}

export const nightNumbers = (db: Database): number[] => nightRows.all(db).map(({ id }) => id);
