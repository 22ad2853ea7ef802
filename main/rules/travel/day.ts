// A day of travel runs from dawn to dawn, however many halts it has.
import { DAY, dayOf, HOUR } from '#shared/clock';
import type { Character } from '#shared/domain/character';
import type { Roll } from '#shared/domain/dice';
import { speedNow } from '../characters/figures';
import { nextDawn } from '../dawn';
import type { Setting } from '../play';
import type { Stride } from './country';

/** A die that is thrown once a day. It is spent when what it threatens has happened. */
type DailyRoll = { roll: Roll; isSpent: boolean } | null;

export interface Today {
  day: number;
  /** Minutes of travel and foraging. */
  spent: number;
  /** Minutes of a foraging that a reminder cut short. */
  foraged: number;
  encounter: DailyRoll;
  lost: DailyRoll;
}

const DAYLIGHT_HOURS = 14;
const USUAL_SPEED = 30;

export const dayNow = (setting: Setting): number => dayOf(nextDawn(setting)) - 1;

export function todayOf(setting: Setting, last: Today | null): Today {
  const day = dayNow(setting);
  return last?.day === day
    ? { ...last }
    : { day, spent: 0, foraged: 0, encounter: null, lost: null };
}

/** Nobody travels after dusk. */
export function minutesLeft(setting: Setting, { spent }: Today): number {
  const { travelHours } = setting.rules;
  const dusk = nextDawn(setting) - DAY + Math.max(DAYLIGHT_HOURS, travelHours) * HOUR;
  return Math.max(0, Math.min(travelHours * HOUR - spent, dusk - setting.now));
}

/** Those who are lame, overloaded or carried. */
export const laggardsOf = (setting: Setting, party: Character[]): Character[] =>
  party.filter((one) => one.hits <= 0 || speedNow(setting, one) < USUAL_SPEED);

/** What every stride's time is multiplied by. */
export const slownessOf = ({ rules }: Setting, ...hindrances: boolean[]): number =>
  1 + (hindrances.filter(Boolean).length * rules.slowedPercent) / 100;

export interface Pace {
  slowness: number;
  /** Minutes already spent towards the first stride. */
  headway: number;
  /** How long the party goes on for. */
  minutes: number;
}

export type Timed<Step> = Step & { startsAfter: number; endsAfter: number };

/** Those that are begun in the time. The last of them may not be finished. */
export function timed<Step extends Stride>(strides: Step[], pace: Pace): Timed<Step>[] {
  const begun: Timed<Step>[] = [];
  let exact = -pace.headway;
  for (const stride of strides) {
    const startsAfter = Math.round(exact);
    if (startsAfter >= pace.minutes) break;
    exact += stride.minutes * pace.slowness;
    begun.push({ ...stride, startsAfter, endsAfter: Math.round(exact) });
  }
  return begun;
}

/** The strides that are finished by then, and the minutes that carry into the next. */
export function progressBy<Step>(steps: Timed<Step>[], minutes: number) {
  const done = steps.filter(({ endsAfter }) => endsAfter <= minutes);
  const next = steps[done.length];
  return { done, headway: next ? Math.max(0, minutes - next.startsAfter) : 0 };
}
