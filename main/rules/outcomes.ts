import { limitSteps, TooLarge } from './dice/arithmetic';
import type { Dice } from './dice/dice';
import { spreadOf } from './dice/spread';
import type { Play, Setting } from './play';

export interface Outcome<T> {
  result: T;
  chance: number;
}

const MAX_OUTCOMES = 50_000;
/** The far tail of an open-ended roll, which is below what a number can add up anyway. */
const NEGLIGIBLE = 1e-18;

interface Fork {
  branches: [value: number, chance: number][];
  taken: number;
}

function forkFor(expression: string): Fork {
  const spread = spreadOf(expression);
  if (!spread) throw new TooLarge();
  return { branches: [...spread].filter(([, chance]) => chance > NEGLIGIBLE), taken: 0 };
}

/**
 * Runs a rule once for every way its dice can fall. The rule must work on its own copy of
 * whatever it changes. Choices take their default.
 */
export function everyThrow<T>(rule: (dice: Dice) => T): Outcome<T>[] {
  const outcomes: Outcome<T>[] = [];
  const path: Fork[] = [];
  let depth = 0;
  let chance = 1;
  const dice: Dice = {
    choose: () => 0,
    roll(expression) {
      const fork = path[depth] ?? forkFor(expression);
      path[depth++] = fork;
      const [value, share] = fork.branches[fork.taken] ?? [0, 0];
      chance *= share;
      return { expression, value, faces: [] };
    },
  };

  do {
    depth = 0;
    chance = 1;
    const result = rule(dice);
    limitSteps(outcomes.push({ result, chance }), MAX_OUTCOMES);
    for (
      let fork = path.at(-1);
      fork && ++fork.taken === fork.branches.length;
      fork = path.at(-1)
    ) {
      path.pop();
    }
  } while (path.length > 0);
  return outcomes;
}

/** Play in which nothing earns experience, is logged or is refused. */
export const unwatched = ({ rules, conditions, now }: Setting, dice: Dice): Play => ({
  rules,
  conditions,
  now,
  dice,
  scene: null,
  gate: () => {},
});

/** The same for a rule of the game. */
export function everyOutcome<T>(setting: Setting, rule: (play: Play) => T): Outcome<T>[] {
  return everyThrow((dice) => rule(unwatched(setting, dice)));
}

export function chanceOf<T>(outcomes: Outcome<T>[], test: (result: T) => boolean): number {
  return outcomes.reduce((sum, { result, chance }) => sum + (test(result) ? chance : 0), 0);
}
