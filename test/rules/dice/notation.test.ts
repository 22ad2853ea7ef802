import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick } from '#rules/dice/dice';
import { evaluate } from '#rules/dice/evaluate';
import { parse } from '#rules/dice/notation';
import { rollFromFaces, rollFromTotal } from '#rules/dice/real-dice';
import { seededDice, seededThrower } from '#rules/dice/seeded';
import { spreadOf } from '#rules/dice/spread';
import { drawFrom, rollOn } from '#rules/tables/rolling';
import { Refusal } from '#shared/refusal';
import { rolling } from '../../support/dice';

const roll = (expression, faces) => rolling(faces, ({ dice }) => dice.roll(expression, {}));

describe('notation', () => {
  test.each([
    ['3d6', [1, 4, 6], 11],
    ['d20', [17], 17],
    ['d%', [100], 100],
    ['d66', [3, 5], 35],
    ['2d66', [1, 2, 6, 1], 73],
    ['d666', [6, 1, 2], 612],
    ['4dF+1', [1, 1, 2, 3], 0],
    ['2+3*d4', [4], 14],
    ['(2+3)*d4', [4], 20],
    ['10-d4-d4', [3, 2], 5],
    ['d8/2', [7], 3],
    ['(d4-8)/2', [1], -4],
    ['-d6+1', [1], 0],
    ['2d6kh1', [2, 5], 5],
    ['2d6kh', [5, 2], 5],
    ['3d6kl2', [6, 1, 3], 4],
    ['4d6dl1', [3, 1, 6, 3], 12],
    ['4d6dh1', [3, 1, 6, 3], 7],
    ['d6!', [6, 6, 2], 14],
    ['2d6!kh1', [5, 6, 1], 7],
    ['d6r1', [1, 1, 1, 4], 4],
    ['d6ro1', [1, 1], 1],
    ['4d6>=4', [3, 4, 5, 1], 2],
    ['4d6>4', [3, 4, 5, 1], 1],
    ['4d6<=3', [3, 4, 5, 1], 2],
    ['4d6<3', [3, 4, 5, 1], 1],
    ['4d6=4', [4, 4, 5, 1], 2],
    ['2d6!>=4', [6, 4, 1], 2],
    ['3d6taro', [2, 2, 3], 7],
    ['3d6taro', [2, 2, 2, 1, 1, 1, 4, 5, 6], 24],
    [' 2 D 6 + 1 ', [3, 4], 8],
    ['d6x10', [3], 30],
    ['d6 × 10 − 1', [3], 29],
  ])('%s showing %j comes to %i', (expression, faces, value) => {
    expect(roll(expression, faces).value).toBe(value);
  });

  test.each([
    [[6, 5, 2], 7],
    [[4, 4, 4], 4],
    [[5, 1, 1], 5],
    [[5, 5, 5], 7],
    [[6, 6, 6], 8],
  ])('a damage pool of %j is %i: the highest, and 1 for each other 5 or 6', (faces, value) => {
    expect(roll('3d6dmg', faces).value).toBe(value);
  });

  test('dropped and rerolled dice stay in the log, marked as not counting', () => {
    const counted = (...args) => roll(...args).faces.map((face) => face.counts);
    expect(counted('3d6dl1', [4, 2, 5])).toEqual([true, false, true]);
    expect(counted('d6r1', [1, 3])).toEqual([false, true]);
    expect(counted('3d6dmg', [2, 6, 5])).toEqual([false, true, true]);
  });

  test.each([
    ['', /Type a roll/],
    ['3d', /how many sides/],
    ['0d6', /at least one die/],
    ['d0', /1 to 100,000 sides/],
    ['1001d6', /at most 1,000 dice/],
    ['600d6+600d6', /at most 1,000 dice/],
    ['2d6+', /stops short/],
    ['(2d6', /never closed/],
    ['2d6)', /not dice notation/],
    ['fireball', /not dice notation/],
    ['3d6 10', /side by side/],
    ['2d6kh3', /can be kept/],
    ['2d6dl2', /can be kept/],
    ['d6r7', /never shows 7/],
    ['d6r', /needs a number/],
    ['d6>=', /needs a number/],
    ['d1!', /never end/],
    ['d1r1', /never end/],
    ['d2r1!', /never end/],
    ['3d1taro', /never end/],
    ['d6taro', /at least two dice/],
    ['3d8dmg', /made of d6/],
    ['3d6dmg!', /cannot be combined/],
    ['3d6kh2kl1', /twice/],
    ['99999999999', /at most 1,000,000,000/],
    ['1+'.repeat(100).concat('1'), /200 characters/],
  ])('“%.20s” is refused with a sentence', (expression, sentence) => {
    expect(() => parse(expression)).toThrow(Refusal);
    expect(() => parse(expression)).toThrow(sentence);
  });

  test('a roll that divides by zero or outgrows whole numbers is refused', () => {
    expect(() => roll('6/(d2-1)', [1])).toThrow(/divides by zero/);
    expect(() => roll('1000000000*1000000000', [])).toThrow(/too large/);
  });

  test('any text at all gives a whole number or a refusal', () => {
    const tokens =
      'd d6 d66 d% dF 0 1 2 3 10 + - * / ( ) ! kh kl dh dl r ro >= < = taro dmg x'.split(' ');
    const nearly = fc.array(fc.constantFrom(...tokens), { maxLength: 7 }).map((t) => t.join(''));
    const seen = { results: 0, refusals: 0 };
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearly, nearly), (text) => {
        try {
          const { value } = evaluate(text, seededThrower(text));
          seen.results++;
          return Number.isSafeInteger(value);
        } catch (error) {
          seen.refusals++;
          return error instanceof Refusal;
        }
      }),
      { seed: 1, numRuns: 10_000 },
    );
    expect(Math.min(seen.results, seen.refusals)).toBeGreaterThan(200);
  });
});

test.each(['(', '-', 'd', '1', '1d6+', 'd6!', ' ', '1 '])(
  'a long run of %j is refused with a sentence',
  (unit) => {
    for (const length of [200, 100_000])
      expect(() => parse(`${unit.repeat(length).slice(0, length - 1)}?`)).toThrow(Refusal);
  },
);

describe('Fate dice', () => {
  test('their odds are exact', () => {
    const ninths = [...spreadOf('2dF')].map(([value, chance]) => [value, Math.round(chance * 9)]);
    expect(Object.fromEntries(ninths)).toEqual({ '-2': 1, '-1': 2, 0: 3, 1: 2, 2: 1 });
  });

  test('real ones are entered as they show', () => {
    expect(rollFromFaces('3dF', [-1, 0, -1]).value).toBe(-2);
    expect(() => rollFromFaces('2dF', [1, 3])).toThrow('A Fate die shows −1, 0 or 1, not 3.');
    expect(() => rollFromTotal('2dF', 3)).toThrow(/cannot come to 3/);
  });
});

describe('seeded dice', () => {
  const faces = (seed) =>
    seededDice(seed)
      .roll('100d6', {})
      .faces.map((face) => face.value);

  test('the same seed throws the same faces, and another seed others', () => {
    expect(faces('a')).toEqual(faces('a'));
    expect(faces('a')).not.toEqual(faces('b'));
  });

  test('a d6 shows every face from 1 to 6 and no other', () => {
    expect(new Set(faces('a'))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });
});

describe('random tables', () => {
  const rows = [
    { low: 1, high: 2, text: 'rain' },
    { low: 6, high: 6, text: 'snow' },
  ];
  const table = { name: 'Weather', die: 'd6', rows };

  test.each([
    [2, 'rain'],
    [6, 'snow'],
    [3, 'rain'],
    [5, 'snow'],
  ])('a %i takes the row that holds it, or else the nearest: %s', (face, text) => {
    expect(rolling([face], ({ dice }) => rollOn(dice, table, {})).text).toBe(text);
  });

  test('a draw of several rolls again on a repeat', () => {
    expect(rolling([1, 2, 6], ({ dice }) => drawFrom(dice, table, 2))).toEqual(['rain', 'snow']);
  });

  test('a pick from 66 things is even, and not a digit die', () => {
    const things = Array.from({ length: 66 }, (_, i) => i + 1);
    expect(rolling([7], ({ dice }) => pick(dice, things))).toBe(7);
  });
});
