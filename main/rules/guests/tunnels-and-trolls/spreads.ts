// Each method's exact spread, with every choice left to its default.

import { addUp, rollScore, type Three, threesIn } from '../../characters/stat-rolls';
import { add, binomial, type Spread } from '../../dice/arithmetic';
import { spreadOfOutcomes } from '../../dice/spread';
import { ask, everyResult } from '../play';
import { FACES, grouped, sortOut } from './bucket';

const ANYONE = ask('', '');

/** Visits each way that so many dice can fall, as how many show each face. Their order does not matter. */
function everyHandful(dice: number, visit: (counts: number[], chance: number) => void): void {
  const counts = FACES.map(() => 0);
  function deal(at: number, left: number, chance: number): void {
    if (at === FACES.length - 1) {
      counts[at] = left;
      visit(counts, chance);
      return;
    }
    for (const [count, share] of binomial(left, 1 / (FACES.length - at)).entries()) {
      counts[at] = count;
      deal(at + 1, left - count, chance * share);
    }
  }
  deal(0, dice, 1);
}

/** Adds up the chances of lists of faces, which are keyed as the digits of a number. */
function tally() {
  const chances = new Map<number, number>();
  return {
    add: (faces: readonly number[], chance: number) =>
      add(
        chances,
        faces.reduce((key, face) => key * 10 + face, 0),
        chance,
      ),
    all: () =>
      [...chances].map(([key, chance]) => ({ faces: [...String(key || '')].map(Number), chance })),
  };
}

function spreadOfThrees(threes: ReturnType<typeof tally>): Spread {
  return spreadOfOutcomes(
    threes.all().flatMap(({ faces, chance }) =>
      everyResult((play) => addUp(play, faces, ANYONE).value).map((outcome) => ({
        result: outcome.result,
        chance: outcome.chance * chance,
      })),
    ),
  );
}

const byDefault = ([first = []]: Three[]): Three => first;

export const plainSpread = (method: '3d6' | 'taro' | 'drop-lowest'): Spread =>
  spreadOfOutcomes(everyResult((play) => rollScore(play, method, ANYONE).value));

export function keepThreeSpread(dice: number): Spread {
  const threes = tally();
  everyHandful(dice, (counts, chance) => {
    const faces = FACES.flatMap((face, i) => Array.from({ length: counts[i] ?? 0 }, () => face));
    threes.add(byDefault(threesIn(faces)), chance);
  });
  return spreadOfThrees(threes);
}

const buckets = new Map<number, Spread>();

/** The spread of one of the slots, picked blind. */
export function bucketSpread(slots: number): Spread {
  const known = buckets.get(slots);
  if (known) return known;
  const [threes, rests] = [tally(), tally()];
  everyHandful(slots * 3, (counts, chance) => {
    const { triples, rest } = sortOut(counts);
    for (const triple of triples) threes.add(triple, chance / slots);
    rests.add(rest, chance / slots);
  });
  for (const { faces, chance } of rests.all())
    for (const three of grouped(faces, byDefault)) threes.add(three, chance);
  const spread = spreadOfThrees(threes);
  buckets.set(slots, spread);
  return spread;
}
