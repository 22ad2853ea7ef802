import { type Calendar, daysIn } from '#shared/calendar';
import type { HouseRules } from '#shared/domain/house-rules';
import { SEASONS } from '#shared/travel-terms';
import { pick } from '../dice/dice';
import { seededDice } from '../dice/seeded';

export interface Weather {
  name: string;
  foul: boolean;
}

/** The year where days are simply counted. */
const PLAIN_YEAR = 360;

/** Twelve months, of which the second is the short one. */
const isLikeOurs = ({ months }: Calendar): boolean =>
  months.length === 12 && months[0]?.days === 31 && months[1]?.days === 28;

/** As an index of `SEASONS`. */
export function seasonOn({ springMonth }: HouseRules, calendar: Calendar, day: number): number {
  const { months, firstDay } = calendar;
  const year = daysIn(months) || PLAIN_YEAR;
  const before = (springMonth || (isLikeOurs(calendar) ? 3 : 1)) - 1;
  const spring = months.length > 0 ? daysIn(months.slice(0, before)) : (before * PLAIN_YEAR) / 12;
  const since = (((firstDay + day - 1 - spring) % year) + year) % year;
  return Math.floor((since * SEASONS.length) / year);
}

/** It has dice of its own for each day, so looking ahead changes no other roll. */
export function weatherOn(rules: HouseRules, seed: string, day: number, season: number): Weather {
  const chances = rules.weatherTable.flatMap(({ name, foul, chances }) =>
    Array.from({ length: chances[season] ?? 0 }, () => ({ name, foul })),
  );
  return pick(seededDice(`${seed}/weather/${day}`), chances);
}
