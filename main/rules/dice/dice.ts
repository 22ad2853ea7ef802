import type { Creature } from '#shared/domain/creature';
import type { Roll, Roller } from '#shared/domain/dice';

import { plainDie } from './notation';

export interface Ask {
  who: string;
  why: string;
  roller: Roller;
}

/** What a value would lead to, in a word or two. */
export type Meaning = (value: number) => string;

/** The only source of chance or choice that a rule has. */
export interface Dice {
  roll(expression: string, ask: Ask, meaning?: Meaning): Roll;
  /** The index of the option taken. The first is the default. `amounts` is the number that each stands for. */
  choose(prompt: string, options: string[], amounts?: number[]): number;
}

export function by(creature: Pick<Creature, 'name' | 'played'>, why: string): Ask {
  return { who: creature.name, why, roller: creature.played ? 'player' : 'gm' };
}

export const byGm = (why: string): Ask => ({ who: 'The GM', why, roller: 'gm' });

/** The same dice, with nobody asked for anything. */
export function unasked(dice: Dice): Dice {
  return {
    roll: (expression, ask) => dice.roll(expression, { ...ask, roller: 'app' }),
    choose: () => 0,
  };
}

export function pick<T>(dice: Dice, items: readonly T[]): T {
  const { value } = dice.roll(plainDie(items.length), { who: '', why: '', roller: 'app' });
  const item = items[value - 1];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}
