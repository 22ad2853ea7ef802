import { describe, expect, test } from 'vitest';
import { rollFromFaces, rollFromTotal, rollQuestion } from '#rules/dice/real-dice';
import { NeedsAnswer, TableDice } from '#rules/dice/table-dice';

const by = (roller) => ({ who: 'Ada', why: 'a test', roller });
const table = (options) =>
  new TableDice({ seed: 's', counter: 0, mode: 'everyone', hands: {}, answers: [], ...options });

function needs(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof NeedsAnswer) return error;
    throw error;
  }
  return null;
}

describe('typed faces', () => {
  test('go through the same notation as rolled ones', () => {
    expect(rollFromFaces('3d6dmg+1', [6, 5, 2]).value).toBe(8);
  });

  test.each([
    ['d6', [7], 'A d6 shows 1 to 6, not 7.'],
    ['d6', [0], 'A d6 shows 1 to 6, not 0.'],
    ['d6', [2.5], 'A d6 shows 1 to 6, not 2.5.'],
    ['3d6', [1, 2], 'needs more than 2 dice'],
    ['d6!', [6], 'needs more than 1 die'],
    ['2d6', [1, 2, 3], 'takes 2 dice, not 3'],
  ])('%s showing %j is refused', (expression, faces, sentence) => {
    expect(() => rollFromFaces(expression, faces)).toThrow(sentence);
  });
});

describe('a typed total', () => {
  test.each([
    ['3d6', 3],
    ['3d6', 18],
    ['3d6+10', 28],
    ['2d6dmg', 7],
    ['d6!', 601],
    ['d66', 61],
  ])('of %s can be %i', (expression, total) => {
    expect(rollFromTotal(expression, total)).toEqual({ expression, value: total, faces: [] });
  });

  test.each([
    ['3d6', 2],
    ['3d6', 19],
    ['3d6*10', 35],
    ['2d6dmg', 8],
    ['d6!', 6],
    ['d66', 17],
    ['3d6taro', 3],
  ])('of %s cannot be %i', (expression, total) => {
    expect(() => rollFromTotal(expression, total)).toThrow(`cannot come to ${total}`);
  });

  test('of one die is its face', () => {
    expect(rollFromTotal('d6', 5).faces).toEqual([{ value: 5, sides: 6, counts: true }]);
  });

  test('is a whole number', () => {
    expect(() => rollFromTotal('2d6', 7.5)).toThrow('whole number');
  });
});

test.each([
  ['3d6+10', { count: 3, sides: 6 }],
  ['d66', { count: 2, sides: 6 }],
  ['d20', null],
  ['d6!', null],
  ['d6+d4', null],
])('%s is typed a key per die only if its dice are fixed and of one digit', (dice, keypad) => {
  expect(rollQuestion(dice, by('gm')).keypad).toEqual(keypad);
});

test.each([
  ['3d6+2', undefined],
  ['1d6dmg', undefined],
  ['2d6kh1', 'Only the highest die counts.'],
  ['4d6kl3', 'Only the lowest 3 dice count.'],
  ['3d6dmg+1', 'The highest die counts, and each other 5 or 6 adds 1.'],
  ['3d6taro', 'If they are all alike, roll again and add.'],
])('the question for %s says how to read dice that are not simply added', (dice, reading) => {
  expect(rollQuestion(dice, by('gm')).reading).toBe(reading);
});

describe('the dice of a game night', () => {
  test.each([
    ['app', {}, []],
    ['players', {}, ['player']],
    ['everyone', {}, ['player', 'gm']],
    ['app', { gm: true }, ['gm']],
    ['everyone', { player: false }, ['gm']],
  ])('in mode %s with hands %j ask %j', (mode, hands, asked) => {
    const asks = (roller) => needs(() => table({ mode, hands }).roll('d6', by(roller)));
    expect(['player', 'gm', 'app'].filter(asks)).toEqual(asked);
  });

  test('take answers in order, and then ask for the next', () => {
    const dice = table({
      answers: [
        { kind: 'faces', faces: [2, 3] },
        { kind: 'total', total: 11 },
      ],
    });
    expect([dice.roll('2d6', by('gm')).value, dice.roll('2d6', by('gm')).value]).toEqual([5, 11]);
    expect(needs(() => dice.roll('d8', by('player')))).toMatchObject({
      accepted: 2,
      problem: null,
      question: { kind: 'roll', who: 'Ada', why: 'a test', expression: 'd8' },
    });
  });

  test('ask again after an impossible answer, saying why', () => {
    const dice = table({ answers: [{ kind: 'faces', faces: [7] }] });
    expect(needs(() => dice.roll('d6', by('gm')))).toMatchObject({
      accepted: 0,
      problem: 'A d6 shows 1 to 6, not 7.',
    });
  });

  test('“roll for me” throws what the app would have, for that roll only', () => {
    const dice = table({ answers: [{ kind: 'roll' }] });
    expect(dice.roll('9d6', by('gm'))).toEqual(table({ mode: 'app' }).roll('9d6', by('gm')));
    expect(needs(() => dice.roll('d6', by('gm')))).not.toBeNull();
  });

  test('“roll the rest” asks for nothing more, and takes each default', () => {
    const dice = table({ answers: [{ kind: 'roll-rest' }] });
    dice.roll('d6', by('gm'));
    dice.roll('d6', by('player'));
    expect([dice.counter, dice.choose('Which?', ['a', 'b'])]).toEqual([2, 0]);
  });

  test('ask nobody to roll a plain number', () => {
    expect(table().roll('4', by('gm')).value).toBe(4);
  });

  test('ask for a choice, and accept only one that is offered', () => {
    const choose = (index) =>
      table({ answers: [{ kind: 'choice', index }] }).choose('?', ['a', 'b']);
    expect(choose(1)).toBe(1);
    expect(needs(() => choose(2)).question).toEqual({
      kind: 'choice',
      prompt: '?',
      options: ['a', 'b'],
    });
  });
});
