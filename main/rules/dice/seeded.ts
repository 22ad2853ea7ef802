import seedrandom from 'seedrandom';
import type { Dice } from './dice';
import { evaluate, type Thrower } from './evaluate';

export function seededThrower(seed: string): Thrower {
  const random = seedrandom(seed);
  return (sides) => Math.floor(random() * sides) + 1;
}

/** Dice that roll everything from one seed and take every default. */
export function seededDice(seed: string): Dice {
  const thrower = seededThrower(seed);
  return { roll: (expression) => evaluate(expression, thrower), choose: () => 0 };
}
