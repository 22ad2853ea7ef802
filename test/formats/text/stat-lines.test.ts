import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importItem } from '#shared/contract/imports';
import { Refusal } from '#shared/refusal';
import { linesOf, paste } from './reading';

const GRADES = [
  'heavy',
  'heavy',
  'heavy',
  'heavy',
  'medium',
  'medium',
  'light',
  'light',
  'none',
  'none',
];
const ROUTINES = [
  ['bite (1d6)', 1],
  ['2 × claw (1d4)', 2],
  ['2 claws (1d3), 1 bite (1d8)', 3],
  ['1d4/1d4/1d8', 3],
];
const POWERS = [
  'smells gold at sixty feet',
  'save or sleep for a week',
  'level 1 clerics flee it',
  'attacks on sight',
];

const statLine = fc
  .record({
    level: fc.integer({ min: 1, max: 20 }),
    armourClass: fc.nat(9),
    routine: fc.constantFrom(...ROUTINES),
    powers: fc.subarray(POWERS),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    gap: fc.constantFrom(' ', ': ', ''),
    comma: fc.constantFrom(', ', ',', '; ', ' · '),
    bold: fc.constantFrom('', '**'),
  })
  .map((monster) => {
    const { level, armourClass, routine, powers, order, gap, comma, bold } = monster;
    const stat = (label, value, space = gap) => `${bold}${label}${bold}${space}${value}`;
    const stats = [
      stat('AC', `${armourClass} [${19 - armourClass}]`),
      stat('HD', `${level}+1`),
      stat('Att', routine[0], gap || ' '),
      stat('MV', "90' (30')"),
      stat('ML', 9),
    ];
    const line = [`Fen beast: ${order.map((at) => stats[at]).join(comma)}`, ...powers].join('; ');
    return { ...monster, line };
  });

test('a stat line gives the same monster in any order and punctuation, with all its powers', () => {
  fc.assert(
    fc.property(statLine, ({ line, level, armourClass, routine, powers }) => {
      const [monster, other] = paste(line).found;
      expect({ attacks: 1, ...monster, other }).toMatchObject({
        name: 'Fen beast',
        level,
        armour: GRADES[armourClass],
        attacks: routine[1],
        other: undefined,
      });
      expect(linesOf(monster).slice(1)).toEqual(powers);
    }),
    { seed: 15, numRuns: 400 },
  );
});

test('any jumble of stats gives monsters that a campaign takes, or a sentence', () => {
  const piece = fc.constantFrom(
    ...'AC |HD |Att |LV |Dmg |Special: |hp |Armor |STR |Orc|2 claws|1d6|99|0|½|×|/|(|)|[|]|+| or |, |; |: |. | |\n'.split(
      '|',
    ),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
      try {
        for (const item of paste(`HD 2 ${pieces.join('')}`).found)
          outcomes.add(importItem.parse(item).kind);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add('refused');
      }
    }),
    { seed: 15, numRuns: 1000 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['monster', 'refused']));
});
