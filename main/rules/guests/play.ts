import type { LogKind, Span } from '#shared/domain/log';
import { type Ask, type Dice, pick } from '../dice/dice';
import { everyThrow, type Outcome } from '../outcomes';

/** All that a guest system's rule can reach. */
export interface GuestPlay extends Dice {
  /** Absent when nobody will read it. */
  log?: (kind: LogKind, text: Span[], ...working: Span[][]) => void;
  /** Present while odds are worked out: takes each of the outcomes in turn. */
  fork?: <T>(outcomes: Outcome<T>[]) => T;
}

export const ask = (who: string, why: string): Ask => ({ who, why, roller: 'gm' });

/** Each different result that a rule can have, with its chance. */
export function everyResult<T>(
  rule: (play: GuestPlay) => T,
  keyOf: (result: T) => string = JSON.stringify,
): Outcome<T>[] {
  const thrown = everyThrow((dice) => {
    let weight = 1;
    function fork<Part>(outcomes: Outcome<Part>[]): Part {
      // A fair pick, weighted back to the outcome's own chance.
      const { result, chance } = pick(dice, outcomes);
      weight *= chance * outcomes.length;
      return result;
    }
    const result = rule({ roll: dice.roll, choose: dice.choose, fork });
    return { result, weight };
  });
  const distinct = new Map<string, Outcome<T>>();
  for (const { result: weighted, chance } of thrown) {
    const { result, weight } = weighted;
    const key = keyOf(result);
    distinct.set(key, { result, chance: chance * weight + (distinct.get(key)?.chance ?? 0) });
  }
  return [...distinct.values()];
}

const MAX_REMEMBERED = 5000;

/**
 * Part of a round that changes nothing and depends only on its arguments. Play simply runs it.
 * Odds run it once for all its dice and then branch on its few results, which is what lets them
 * use the whole round as it is played.
 */
export function part<Args extends unknown[], T>(rule: (play: GuestPlay, ...args: Args) => T) {
  const known = new Map<string, Outcome<T>[]>();
  return (play: GuestPlay, ...args: Args): T => {
    if (!play.fork) return rule(play, ...args);
    const key = JSON.stringify(args);
    const outcomes = known.get(key) ?? everyResult((inner) => rule(inner, ...args));
    if (known.size > MAX_REMEMBERED) known.clear();
    known.set(key, outcomes);
    return play.fork(outcomes);
  };
}
