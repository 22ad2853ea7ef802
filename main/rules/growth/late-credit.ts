// Someone credited after the event is judged as if they had been ticked at the time.

import type { Character } from '#shared/domain/character';
import { earnedLevelOf } from '../characters/levels';
import type { Obstacle, Verdict } from '../log/treasury';
import { isTierTop } from '../tiers';
import { type Haul, obstacleToAnyTrove, verdictOn } from './plunder';

/** The clock cannot order events: it may stand still for a whole campaign, or be set back. */
export interface SafeHaul extends Haul {
  id: number;
  /** Greater for a later arrival, and the same for Troves that arrive together. */
  arrival: number;
  /** The newest level that anybody had earned by then. */
  lastLevelId: number;
}

const pays = (level: number, haul: Haul): boolean => !isTierTop(level) && level <= haul.level;

/** Lives a character's growth again: the level at which each Trove found them, and the last. */
function replayGrowth({ levels }: Character, hauls: SafeHaul[]) {
  const foundAt = new Map<SafeHaul, number>();
  const toCome = [...levels.entries()].filter(([, { source }]) => source !== 'trove');
  let level = 0;
  const catchUp = (lastLevelId: number) => {
    while (toCome[0] && (toCome[0][1].source === 'start' || toCome[0][1].id <= lastLevelId)) {
      const [below, { source }] = toCome[0];
      // An Accomplishment opens one Tier, which is no use to someone already in it.
      level = source === 'accomplishment' ? Math.max(level, below + 1) : level + 1;
      toCome.shift();
    }
  };
  for (const haul of hauls.toSorted(
    (a, b) => a.arrival - b.arrival || a.level - b.level || a.id - b.id,
  )) {
    catchUp(haul.lastLevelId);
    foundAt.set(haul, level);
    if (pays(level, haul)) level++;
  }
  catchUp(Infinity);
  return { level, foundAt };
}

function obstacle(character: Character, haul: SafeHaul, credited: SafeHaul[]): Obstacle | null {
  const earned = earnedLevelOf(character);
  const { level, foundAt } = replayGrowth(character, [...credited, haul]);
  if (level > Math.max(earned, replayGrowth(character, credited).level)) return null;
  const then = foundAt.get(haul) ?? earned;
  if (isTierTop(then)) return { why: 'wasTierTop', level: then };
  return { why: pays(then, haul) ? 'earnedSince' : 'wasAbove', level: then };
}

/** `credited` are the other Troves that count for them, whether or not those gave a level. */
export function judgeLate(character: Character, haul: SafeHaul, credited: SafeHaul[]): Verdict {
  return verdictOn(character, obstacleToAnyTrove(character) ?? obstacle(character, haul, credited));
}
