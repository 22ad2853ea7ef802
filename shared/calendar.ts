// The GM's names for the days that the clock counts.
import { DAY, dayOf, timeOf } from './clock';

export interface Month {
  name: string;
  days: number;
}

export interface Calendar {
  /** With none, days are simply counted. */
  months: Month[];
  /** Follows the year, as in "1247 AR". */
  era: string;
  /** Days from the start of year 1 to the campaign's day 1. */
  firstDay: number;
}

/** All three count from 1. Where days are simply counted, only the day matters. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

export const COUNTED_DAYS: Calendar = { months: [], era: '', firstDay: 0 };

export const daysIn = (months: Month[]): number =>
  months.reduce((sum, month) => sum + month.days, 0);

export function dateAt({ months, firstDay }: Calendar, minute: number): CalendarDate {
  if (months.length === 0) return { year: 1, month: 1, day: dayOf(minute) };
  const elapsed = firstDay + dayOf(minute) - 1;
  const years = Math.floor(elapsed / daysIn(months));
  const date = { year: years + 1, month: 1, day: elapsed - years * daysIn(months) + 1 };
  for (const { days } of months) {
    if (date.day <= days) break;
    date.day -= days;
    date.month++;
  }
  return date;
}

/** The minute at which a date begins. */
export function startOf({ months, firstDay }: Calendar, date: CalendarDate): number {
  const before = (date.year - 1) * daysIn(months) + daysIn(months.slice(0, date.month - 1));
  return (before + date.day - 1 - firstDay) * DAY;
}

export const yearName = ({ era }: Calendar, year: number): string =>
  `${String(year).replace('-', '−')} ${era}`.trim();

/** "3 Thaw 1247", or "Day 12" where days are counted. A month of one day is a feast, unnumbered. */
export function dateOf(calendar: Calendar, minute: number): string {
  const { year, month, day } = dateAt(calendar, minute);
  const named = calendar.months[month - 1];
  if (!named) return `Day ${day}`;
  return `${named.days > 1 ? `${day} ` : ''}${named.name} ${yearName(calendar, year)}`;
}

/** "3 Thaw 1247, 21:40". */
export const momentOf = (calendar: Calendar, minute: number): string =>
  `${dateOf(calendar, minute)}, ${timeOf(minute)}`;

const USUAL_DAYS = 30;

/** Reads "Thaw 30", "2. Sowing (31 days)" or a bare name, parted by lines, commas or semicolons. */
export function readMonths(text: string): Month[] {
  return text.split(/[\n;]|,(?! *\d+ *(?:days?)? *(?:$|[\r\n;,]))/i).flatMap((item) => {
    const line = item.trim().replace(/^\d+[.)]\s+/, '');
    const [, name, days] = /^(.*?)[\s,:(]+(\d+)(?: days?)?\)?$/i.exec(line) ?? [];
    return line ? { name: name ?? line, days: Number(days ?? USUAL_DAYS) } : [];
  });
}

const DAYS_BY_INITIAL: Record<string, number> = { d: 1, w: 7, f: 14, m: USUAL_DAYS };
const SPAN = /\b(?:(\d+|a|one) *)?(d(?:ays?)?|w(?:eeks?|ks?)?|fortnights?|months?)\b/g;

/** Reads "10", "2 weeks" or "a month and 3 days", and gives NaN for anything else. */
export function readDays(text: string): number {
  const words = text.trim().toLowerCase();
  if (/^-?[\d.,]+$/.test(words)) return Number(words.replace(/,(?=\d{3})/g, ''));
  const spans = [...words.matchAll(SPAN)];
  if (spans.length === 0 || /[^\s,]/.test(words.replace(SPAN, '').replaceAll('and', '')))
    return Number.NaN;
  return spans.reduce((sum, [, amount = '', unit = '']) => {
    const days = DAYS_BY_INITIAL[unit.charAt(0)] ?? Number.NaN;
    return sum + (/\d/.test(amount) ? Number(amount) : 1) * days;
  }, 0);
}

export const writeMonths = (months: Month[]): string =>
  months.map(({ name, days }) => `${name} ${days}`).join('\n');
