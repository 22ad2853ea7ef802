// What a journey holds in store, if nothing halts it.
import { refuse } from '#shared/refusal';
import { nextDawn } from '../dawn';
import type { Setting } from '../play';
import type { Stride } from './country';
import { minutesLeft, progressBy, type Today, timed, todayOf } from './day';
import { type Risk, worstOf } from './march';

const MOST_DAYS = 1000;

interface Start {
  today: Today;
  headway: number;
  slownessOn(day: number): number;
}

function chanceOf({ rules }: Setting, today: Today, risk: Risk, strides: Stride[]): number {
  const upTo = worstOf(rules, risk, strides)?.upTo ?? 0;
  const thrown = today[risk];
  return thrown ? Number(!thrown.isSpent && thrown.roll.value <= upTo) : upTo / 6;
}

export function outlookOf(setting: Setting, route: Stride[], start: Start) {
  let { headway, today } = start;
  let { now } = setting;
  let [left, minutes, days, unmet, onCourse] = [route, 0, 0, 1, 1];
  while (left.length > 0) {
    const then = { ...setting, now };
    today = todayOf(then, today);
    const pace = {
      headway,
      minutes: minutesLeft(then, today),
      slowness: start.slownessOn(today.day),
    };
    now = nextDawn(then);
    if (pace.minutes === 0) continue;
    if (++days > MOST_DAYS) refuse('That journey would take more than 1,000 days.');
    const steps = timed(left, pace);
    const progress = progressBy(steps, pace.minutes);
    const ahead = steps.filter(({ endsAfter }) => endsAfter > 0);
    const spent = Math.max(0, Math.min(pace.minutes, steps.at(-1)?.endsAfter ?? 0));
    unmet *= 1 - chanceOf(then, today, 'encounter', ahead);
    onCourse *= 1 - chanceOf(then, today, 'lost', progress.done);
    minutes += spent;
    headway = progress.headway;
    left = left.slice(progress.done.length);
    if (left.length === 0) now = then.now + spent;
  }
  const miles = route.reduce((sum, stride) => sum + stride.miles, 0);
  return { miles, minutes, days, arrivesAt: now, encounter: 1 - unmet, lost: 1 - onCourse };
}
