import type { Chance } from '#shared/domain/dice';
import { add, combine, repeat, type Spread, TooLarge, uniform } from './arithmetic';
import type { Meaning } from './dice';
import { calculate } from './evaluate';
import { type Expression, FATE_DIE, parse } from './notation';
import { poolSpread } from './pool-spread';

function digitDie(digits: number): Spread {
  const d6 = uniform(6);
  return digits === 1 ? d6 : combine(digitDie(digits - 1), d6, (tens, unit) => tens * 10 + unit);
}

function spreadOfTree(expression: Expression): Spread {
  switch (expression.kind) {
    case 'number':
      return new Map([[expression.value, 1]]);
    case 'pool':
      return poolSpread(expression);
    case 'digits':
      return repeat(digitDie(expression.digits), expression.count);
    case 'fate': {
      const { sides, shift } = FATE_DIE;
      const die = new Map([...uniform(sides)].map(([side, chance]) => [side + shift, chance]));
      return repeat(die, expression.count);
    }
    case 'binary': {
      const [left, right] = [spreadOfTree(expression.left), spreadOfTree(expression.right)];
      return combine(left, right, (a, b) => calculate(expression.operator, a, b));
    }
  }
}

const known = new Map<string, Spread>();

/** The exact chance of each value of an expression, or null when there are too many to work out. */
export function spreadOf(expression: string): Spread | null {
  try {
    const spread = known.get(expression) ?? spreadOfTree(parse(expression));
    if (known.size > 200) known.clear();
    known.set(expression, spread);
    return spread;
  } catch (error) {
    if (error instanceof TooLarge) return null;
    throw error;
  }
}

export function summarise(spread: Spread): { min: number; max: number; mean: number } {
  const summary = { min: Infinity, max: -Infinity, mean: 0 };
  for (const [value, chance] of spread) {
    summary.min = Math.min(summary.min, value);
    summary.max = Math.max(summary.max, value);
    summary.mean += value * chance;
  }
  return summary;
}

export function spreadOfOutcomes(outcomes: Iterable<{ result: number; chance: number }>): Spread {
  const spread = new Map<number, number>();
  for (const { result, chance } of outcomes) add(spread, result, chance);
  return spread;
}

/** Adds up the chances of each label, in the order first met. */
export function gathered(chances: Iterable<Chance>): Chance[] {
  return [...Map.groupBy(chances, ({ label }) => label)].map(([label, alike]) => ({
    label,
    chance: alike.reduce((sum, { chance }) => sum + chance, 0),
  }));
}

export function chancesOf(expression: string, meaning: Meaning): Chance[] {
  const values = [...(spreadOf(expression) ?? [])].sort(([a], [b]) => a - b);
  return gathered(values.map(([value, chance]) => ({ chance, label: meaning(value) })));
}
