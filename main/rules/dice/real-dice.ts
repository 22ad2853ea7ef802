import type { Roll, RollQuestion } from '#shared/domain/dice';
import { refuse } from '#shared/refusal';
import { count, number } from '#shared/words';
import type { Ask, Meaning } from './dice';
import { evaluate } from './evaluate';
import { type Expression, parse } from './notation';
import { chancesOf, spreadOf, summarise } from './spread';

function pools(expression: Expression): Expression[] {
  if (expression.kind === 'number') return [];
  if (expression.kind !== 'binary') return [expression];
  return [...pools(expression.left), ...pools(expression.right)];
}

export const isOpenEnded = (expression: string): boolean =>
  pools(parse(expression)).some(
    (part) => part.kind === 'pool' && (part.explode || part.tally === 'taro'),
  );

export const hasDice = (expression: string): boolean => pools(parse(expression)).length > 0;

function keypadFor(expression: string): RollQuestion['keypad'] {
  const [only, another] = pools(parse(expression));
  if (!only || another) return null;
  if (only.kind === 'digits') return { count: only.count * only.digits, sides: 6 };
  if (only.kind !== 'pool' || only.sides > 9 || only.reroll || isOpenEnded(expression)) return null;
  return { count: only.count, sides: only.sides };
}

function readingOf(expression: string): string | undefined {
  const [only, another] = pools(parse(expression));
  if (only?.kind !== 'pool' || another || only.count === 1 || only.successes) return undefined;
  const { keep, tally } = only;
  if (tally === 'dmg') return 'The highest die counts, and each other 5 or 6 adds 1.';
  if (tally === 'taro') return 'If they are all alike, roll again and add.';
  const kept = keep?.count === 1 ? 'die counts' : `${keep?.count} dice count`;
  return keep && `Only the ${keep.highest ? 'highest' : 'lowest'} ${kept}.`;
}

export function rollQuestion(expression: string, ask: Ask, meaning?: Meaning): RollQuestion {
  const odds = meaning ? chancesOf(expression, meaning) : [];
  const faces = expression === 'd6' ? [1, 2, 3, 4, 5, 6] : [];
  const needs = faces.find((face) => meaning?.(face) === 'success');
  const [keypad, reading] = [keypadFor(expression), readingOf(expression)];
  return { kind: 'roll', ...ask, expression, keypad, reading, odds, needs };
}

export function rollFromFaces(expression: string, faces: readonly number[]): Roll {
  let used = 0;
  const roll = evaluate(expression, (sides, shift) => {
    const face = faces[used++];
    if (face === undefined) {
      refuse(`${expression} needs more than ${count(faces.length, 'die', 'dice')} here.`);
    }
    const side = face - shift;
    if (!Number.isInteger(side) || side < 1 || side > sides) {
      const shows = shift ? 'A Fate die shows −1, 0 or 1' : `A d${sides} shows 1 to ${sides}`;
      refuse(`${shows}, not ${number(face)}.`);
    }
    return side;
  });
  if (used < faces.length) {
    refuse(`${expression} takes ${count(used, 'die', 'dice')}, not ${faces.length}.`);
  }
  return roll;
}

export function rollFromTotal(expression: string, total: number): Roll {
  const tree = parse(expression);
  const isOneDie = tree.kind === 'pool' && tree.count === 1 && !tree.successes && !tree.reroll;
  if (isOneDie && !tree.explode) return rollFromFaces(expression, [total]);
  if (!Number.isSafeInteger(total)) refuse('A total is a whole number.');

  const spread = spreadOf(expression);
  if (spread && !spread.has(total)) {
    const { min, max } = summarise(spread);
    const open = isOpenEnded(expression);
    const range = open ? `${number(min)} or more` : `${number(min)} to ${number(max)}`;
    if (!(open && total > max)) {
      refuse(`${expression} cannot come to ${number(total)}. It gives ${range}.`);
    }
  }
  return { expression, value: total, faces: [] };
}
