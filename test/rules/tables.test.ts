import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '#rules/dice/seeded';
import { tellSteps } from '#rules/log/table-rolls';
import { chanceOf, coverageOf, describeCoverage } from '#rules/tables/coverage';
import { endlessLoop } from '#rules/tables/loops';
import { rollOn } from '#rules/tables/rolling';
import { piecesOf, redirect } from '#rules/tables/text';
import { Refusal } from '#shared/refusal';
import { sameName } from '#shared/words';
import { plain, rolling } from '../support/dice';

/** Even tables from their rows, able to call each other. Returns the first. */
function tables(rowsByName, role = null) {
  const all = Object.entries(rowsByName).map(([name, texts]) => ({
    name,
    role,
    die: `d${texts.length}`,
    rows: texts.map((text, i) => ({ low: i + 1, high: i + 1, text })),
    find: (wanted) => all.find((table) => sameName(table.name, wanted)),
  }));
  return all[0];
}

function roll(table, ...faces) {
  const { text, steps } = rolling(faces, ({ dice }) => rollOn(dice, table, {}));
  return { text, working: tellSteps(steps).map(plain) };
}

test('a called row that says “(nothing)” adds no words', () => {
  const table = tables({ Guard: ['A guard[[Dog]].'], Dog: ['(nothing)', ' and a dog'] });
  expect(roll(table, 1, 1).text).toBe('A guard.');
});

describe('dice in a row', () => {
  test.each([
    ['2d6 wolves', [3, 4], '7 wolves'],
    ['d4+1 torches and 1D6 flasks', [2, 5], '3 torches and 5 flasks'],
    ['1d6 × 1,000 thalers', [4], '4000 thalers'],
    ['2d6x10gp', [1, 2], '30gp'],
    ['1d4-1 rats', [3], '2 rats'],
    ['1d6 - 2 of them asleep', [6], '6 - 2 of them asleep'],
    ['Take 1d6!', [6], 'Take 6!'],
    ['2W6 Wölfe in W6, 1k4 wilki, mood 2dF', [3, 4, 2, 3, 3], '7 Wölfe in W6, 2 wilki, mood 2'],
    ['{One|{Two|1d4}} {rats}', [2, 2, 3], '3 {rats}'],
    ['(1d8), d% chance', [8, 42], '(8), 42 chance'],
    ['[[/r 1d6]] and [[(d4+1)*2]]', [1, 2], '1 and 6'],
    ['takes `2d6` damage', [], 'takes 2d6 damage'],
    [
      'Model R2d2, a d20s hoard, 5000d6, AC 7 [12]',
      [],
      'Model R2d2, a d20s hoard, 5000d6, AC 7 [12]',
    ],
  ])('“%s” on %j gives “%s”', (written, faces, text) => {
    expect(roll(tables({ One: [written] }), 1, ...faces).text).toBe(text);
  });

  test('are rolled in an item’s name, and left in its description', () => {
    const items = tables({ Items: ['1d4 flasks: each heals 1d6, [[1d8]] times'] }, 'magic-items');
    expect(roll(items, 1, 3, 7).text).toBe('3 flasks: each heals 1d6, 7 times');
  });
});

describe('a call', () => {
  test('rolls on the other table, whatever the case, and shows each step', () => {
    const camp = tables({ Camp: ['[[ foes ]] by a fire'], Foes: ['a bear', '1d4 wolves'] });
    const { text, working } = roll(camp, 1, 2, 3);
    expect(text).toBe('3 wolves by a fire');
    expect(working).toEqual([
      expect.stringContaining('Foes: 1d4 wolves'),
      expect.stringContaining('for 1d4'),
    ]);
  });

  test('to a missing table says so, and the rest is still rolled', () => {
    const { text, working } = roll(tables({ Camp: ['[[Foes]] and d6 tents'] }), 1, 4);
    expect(text).toBe('[Foes] and 4 tents');
    expect(working[0]).toBe('“Camp” calls “Foes”, but no table has that name.');
  });

  const chain = (calls) =>
    tables(
      Object.fromEntries(
        Array.from({ length: calls + 1 }, (_, i) => [
          `T${i}`,
          [i < calls ? `[[T${i + 1}]]` : 'end'],
        ]),
      ),
    );

  test('can lead to 20 nested rolls, and stops at the 21st', () => {
    expect(roll(chain(20), ...Array(21).fill(1)).text).toBe('end');
    const { text, working } = roll(chain(21), ...Array(21).fill(1));
    expect(text).toBe('[T21]');
    expect(working.at(-1)).toBe('Stopped at “T21”: tables can call each other at most 20 deep.');
  });

  test('side by side with others is no deeper, up to 200 in all', () => {
    const crowd = (size) => tables({ Crowd: ['[[Face]]'.repeat(size)], Face: ['o'] });
    expect(roll(crowd(200), ...Array(201).fill(1)).text).toBe('o'.repeat(200));
    const { text, working } = roll(crowd(202), ...Array(201).fill(1));
    expect(text).toBe(`${'o'.repeat(200)}[Face][Face]`);
    expect(working.filter((line) => line.startsWith('Stopped'))).toEqual([
      'Stopped at “Face”: one roll can lead to at most 200 others.',
    ]);
  });

  test('may be to its own table, as in “roll twice more”', () => {
    const loot = tables({ Loot: ['gold', 'gems', '[[Loot]] and [[Loot]]'] });
    expect(roll(loot, 3, 1, 2).text).toBe('gold and gems');
  });

  test('into a loop with no way out is refused before any die is asked for', () => {
    const hen = tables({
      Hen: ['[[Egg]]', '[[Straw]] [[Egg]]'],
      Egg: ['[[Hen]]'],
      Straw: ['straw'],
    });
    expect(() => roll(hen)).toThrow(
      '“Hen” calls “Egg”, which calls “Hen” again, and no row leads out of the loop.',
    );
  });

  test('is no endless loop when a table further on has a way out', () => {
    const a = tables({ A: ['[[B]]'], B: ['[[A]]', '[[C]]'], C: ['[[A]]', 'out'] });
    expect(endlessLoop(a, a.find)).toBeNull();
  });

  test('is redirected without touching dice or other calls', () => {
    const renamed = (name) => (name === 'Old' ? '$& New' : undefined);
    expect(redirect('[[Old]], [[Older]], [[d6]], Old', renamed)).toBe(
      '[[$& New]], [[Older]], [[d6]], Old',
    );
  });

  test('any text gives a result or a refusal, and loses no plain words', () => {
    const bit = fc.constantFrom(
      ...'[[ ]] [ ` d 6 0 2 + - / x % ! A B : ,'.split(' '),
      ' ',
      '[[A]]',
      '[[B]]',
    );
    const row = fc.array(bit, { maxLength: 14 }).map((bits) => bits.join(''));
    const rows = fc.array(row, { minLength: 1, maxLength: 3 });
    const property = fc.property(rows, rows, (A, B) => {
      const pieces = piecesOf(A[0]);
      if (!A[0].includes('`') && pieces.every(({ kind }) => kind === 'words'))
        expect(pieces.map(({ text }) => text).join('')).toBe(A[0]);
      try {
        expect(rollOn(seededDice('fuzz'), tables({ A, B }), {}).text).toBeTypeOf('string');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    });
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });
});

describe('the rows of a table', () => {
  const problems = (die, ...ranges) =>
    describeCoverage(
      die,
      coverageOf(
        die,
        ranges.map(([low, high = low]) => ({ low, high })),
      ),
    );

  test('have no problem when each roll has one row, though a row may run past the die', () => {
    expect(problems('2d6', [7], [-9, 6], [8, 99])).toEqual([]);
    expect(problems('d66', [11, 36], [41, 66])).toEqual([]);
  });

  test('have their gaps, overlaps and unreachable rows pointed out', () => {
    expect(problems('d12', [2, 5], [4, 6], [10], [13, 14])).toEqual([
      'No row has 1, 7–9 and 11–12. Such a roll takes the nearest row.',
      'More than one row has 4–5. The first counts.',
      'd12 never comes to 13–14.',
    ]);
  });

  test('on a d66 are not blamed for the numbers that it skips', () => {
    expect(problems('d66', [11, 16], [17, 20], [31, 66])).toEqual([
      'No row has 21–26. Such a roll takes the nearest row.',
      'd66 never comes to 17–20.',
    ]);
  });

  test('have the chance that the die gives their range', () => {
    expect(chanceOf('2d6', { low: 6, high: 8 })).toBeCloseTo(16 / 36);
    expect(chanceOf('d20', { low: 19, high: 99 })).toBeCloseTo(0.1);
  });

  test('say so when a roll falls in a gap', () => {
    const gappy = { name: 'Gappy', die: 'd6', rows: [{ low: 1, high: 2, text: 'rain' }] };
    expect(roll(gappy, 5).working).toEqual(['“Gappy” has no row for 5, so it takes the nearest.']);
  });
});
