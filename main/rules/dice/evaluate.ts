import type { Face, Roll } from '#shared/domain/dice';
import { refuse } from '#shared/refusal';
import { type Expression, FATE_DIE, type Operator, type Pool, parse } from './notation';

/** Gives the side that the next die lands on, from 1. That side shows its number plus `shift`. */
export type Thrower = (sides: number, shift: number) => number;

type Throw = (sides: number, shift?: number) => Face;

const sumOf = (faces: Face[]): number => faces.reduce((sum, face) => sum + face.value, 0);

export function calculate(operator: Operator, left: number, right: number): number {
  if (operator === '/' && right === 0) refuse('That roll divides by zero.');
  const results = { '+': left + right, '-': left - right, '*': left * right, '/': left / right };
  // Adding 0 turns −0 into 0.
  const value = Math.floor(results[operator]) + 0;
  return Number.isSafeInteger(value) ? value : refuse('That roll is too large to count.');
}

export function isSuccess({ compare, target }: NonNullable<Pool['successes']>, value: number) {
  if (value === target) return compare.includes('=');
  return compare.startsWith(value > target ? '>' : '<');
}

function oneFace({ sides, reroll }: Pool, next: Throw): Face {
  let face = next(sides);
  while (face.value === reroll?.face) {
    face.counts = false;
    face = next(sides);
    if (reroll.once) break;
  }
  return face;
}

/** One die of the pool, with any that its explosions add. */
function oneDie(pool: Pool, next: Throw): Face[] {
  const faces = [oneFace(pool, next)];
  while (pool.explode && faces.at(-1)?.value === pool.sides) faces.push(oneFace(pool, next));
  return faces;
}

function damagePool(faces: Face[]): number {
  const [highest, ...others] = faces.toSorted((a, b) => b.value - a.value);
  for (const face of others) face.counts = face.value >= 5;
  return (highest?.value ?? 0) + others.filter((face) => face.counts).length;
}

function poolValue(pool: Pool, next: Throw): number {
  const dice = Array.from({ length: pool.count }, () => oneDie(pool, next));
  if (pool.keep) {
    const direction = pool.keep.highest ? -1 : 1;
    dice.sort((a, b) => direction * (sumOf(a) - sumOf(b)));
    for (const face of dice.splice(pool.keep.count).flat()) face.counts = false;
  }
  const faces = dice.flat();
  if (pool.tally === 'dmg') return damagePool(faces);
  if (pool.tally === 'taro' && faces.every((face) => face.value === faces[0]?.value)) {
    return sumOf(faces) + poolValue(pool, next);
  }
  if (!pool.successes) return sumOf(faces);
  for (const face of faces) face.counts = isSuccess(pool.successes, face.value);
  return faces.filter((face) => face.counts).length;
}

function valueOfExpression(expression: Expression, next: Throw): number {
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'pool':
      return poolValue(expression, next);
    case 'digits': {
      const one = () => Array.from({ length: expression.digits }, () => next(6).value).join('');
      return Array.from({ length: expression.count }, one).reduce((sum, n) => sum + Number(n), 0);
    }
    case 'fate':
      return sumOf(
        Array.from({ length: expression.count }, () => next(FATE_DIE.sides, FATE_DIE.shift)),
      );
    case 'binary':
      return calculate(
        expression.operator,
        valueOfExpression(expression.left, next),
        valueOfExpression(expression.right, next),
      );
  }
}

export function evaluate(expression: string, thrower: Thrower): Roll {
  const faces: Face[] = [];
  const value = valueOfExpression(parse(expression), (sides, shift = 0) => {
    const face = { value: thrower(sides, shift) + shift, sides, counts: true };
    faces.push(face);
    return face;
  });
  return { expression, value, faces };
}
