import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '#rules/dice/seeded';
import { rollOn } from '#rules/tables/rolling';
import { importItem } from '#shared/contract/imports';
import { Refusal } from '#shared/refusal';
import { file, paste, pasteJson, tables } from './reading';

/** All that the first table gives in 300 seeded rolls. */
function resultsOf({ found }) {
  const find = (wanted) => found.find(({ name }) => name === wanted);
  const dice = seededDice('calls');
  const roll = () => rollOn(dice, { ...found[0], find }, {}).text;
  return [...new Set(Array.from({ length: 300 }, roll))].sort();
}

describe('Obsidian', () => {
  const row = (text) =>
    paste('|d1|Road|', '|-|-|', `|1|${text}|`, '', '## Wild beasts', '- Otter', '- Bear', '^b-1');

  test.each([
    ['`dice: 2d6|nodice` rats', '2d6 rats'],
    ['`dice:1d4 + 1\\|noform\\|avg` (`1d4 + 1`) rats', '1d4+1 rats'],
    ['`dice-mod: (1d4+1)*10|text(some)`', '[[(1d4+1)*10]]'],
    ['`dice: 1d[3,8]` and `dice: 1d66%`', '1d6+2 and 1d66'],
    ['`dice: [[Fen#^b-1]]|nodice`', '[[Wild beasts]]'],
    ['`dice: 2[[Places/Fen^B-1]]\\|Result`', '[[Wild beasts]], [[Wild beasts]]'],
    ['`dice: [[Fen#Wild beasts]]`', '[[Wild beasts]]'],
    ['[[Birds|A heron]] by the [[Fen#Weir]]', 'A heron by the Fen: Weir'],
  ])('%s is “%s”', (written, text) => {
    const { found, warnings } = row(written);
    expect([found[0].rows[0].text, warnings]).toEqual([text, []]);
  });

  test.each([
    ['`dice: [[Hills#^hill-folk]]`', '[[Hill folk]]', 'which is not in this file'],
    ['`dice: 1d4[[Fen^b-1]]`', '1d4 × [[Wild beasts]]', 'here rolls once'],
    ['`dice: [[Fen^b-1]]|Size`', '[[Wild beasts]]', 'will get the whole row'],
    ['`dice: 1d6 + level`', '`1d6 + level`', 'cannot be rolled here'],
  ])('%s is “%s”, with a warning', (written, text, warning) => {
    const { found, warnings } = row(written);
    expect([found[0].rows[0].text, warnings]).toEqual([text, [expect.stringContaining(warning)]]);
  });

  test('tables under one heading are named by their ids', () => {
    const table = (id) => ['|`dice: 1d2|nodice`|Foe|', '|-|-|', '|1|Rat|', '|2|Bat|', '', id, ''];
    const reading = paste('# Foes', ...table('^easy-foes'), ...table('^hardFoes'));
    expect([tables(reading), reading.warnings]).toEqual([
      ['Easy foes (1d2): 1 Rat | 2 Bat', 'Hard foes (1d2): 1 Rat | 2 Bat'],
      [],
    ]);
  });

  test.each([
    ['> [!my-table|wide]+ Omens', '> | d2 | Sign |', '> |-|-|', '> | 1 | Crow |', '> | 2 | Fog |'],
    ['>\u00a0[!info] Omens (d2)', '>1. Crow', '>2. Fog'],
    ['> [!note]', '> > [!tip]- **Omens**', '> > - Crow', '> > - Fog', '> > ^omens'],
  ])('a callout names its table: %s', (...lines) => {
    const reading = paste('# Fen', '', ...lines);
    expect([tables(reading), reading.warnings]).toEqual([['Omens (1d2): 1 Crow | 2 Fog'], []]);
  });
});

describe('Abulafia', () => {
  test('its lists are weighted tables that call each other, and the file names the main one', async () => {
    const page = `A page of boats.\n<sgtable>\n;main\n65,A [BoatKind][dog]\n1,[Dice.1d4] '''[[Raft|rafts]]'''
\n;BoatKind\n1,{{lc:barge}}, low\n;dog\n2,\n1,, with {{ia|old}} dog\n</sgtable>`;
    const reading = await file(page, 'boats');
    expect(tables(reading)).toEqual([
      'Boats (1d066): 1-65 A [[Boat kind]][[Dog]] | 66 1d4 rafts',
      'Boat kind (1d1): 1 barge, low',
      'Dog (1d3): 1-2 (nothing) | 3 , with an old dog',
    ]);
    expect(reading.warnings).toEqual([expect.stringContaining('“A page of boats.”')]);
    expect(resultsOf(reading)).toContain('A barge, low');
  });

  test('a sheet whose first column is empty is not one', () => {
    expect(tables(paste(';d2;Omens', ';1;Crow', ';2;Fog'))).toEqual([
      'Omens (1d2): 1 Crow | 2 Fog',
    ]);
  });
});

describe('Perchance', () => {
  const LISTS = ['name', '\tAda', '\tBo', 'beast', '\tbird', '\t\towl', '\tfish', '\t\teel'];
  const output = (line) => paste('output', `\t${line}`, ...LISTS);

  test.each([
    ['[name.titleCase] // who', ['Ada', 'Bo']],
    ['[beast] or [beast.fish]', ['eel or eel', 'owl or eel']],
    ['{a} egg, {2-3} hen{s}', ['an egg, 2 hen(s)', 'an egg, 3 hen(s)']],
    ['{old {[name]|Cy}|new^2}', ['new', 'old Ada', 'old Bo', 'old Cy']],
    ['<b>\\[{x-y}\\]</b>', ['[x]', '[y]']],
  ])('the line %s gives %j', (line, results) => {
    const reading = output(line);
    expect([resultsOf(reading), reading.warnings]).toEqual([results, []]);
  });

  test.each([
    ['[n = name.selectOne] and [n]', 'is rolled afresh'],
    ['[name.pluralForm]', '“pluralForm” cannot be done here'],
    ['[if (a) {b} else {c}]', 'cannot be run here'],
    ['Ada ^[a == 1]', 'a weight of 1 was assumed'],
    ['{import:noun}', 'not in this file'],
  ])('the line %s is kept with a warning', (line, warning) => {
    expect(output(line).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test('fractions of a weight keep their proportions, and a title names the output', () => {
    const reading = paste('title', '  Finds', 'output', '  Mud^1.5', '  Tin', '  Gold ^1/4');
    expect(tables(reading)).toEqual(['Finds (1d11): 1-6 Mud | 7-10 Tin | 11 Gold']);
  });

  test('the settings of its page are listed as left out', () => {
    const reading = paste('title = Finds', 'fontSize = 200', 'metal = Tin', 'find', '  [metal]');
    expect(tables(reading)).toEqual(['Metal (1d1): 1 Tin', 'Finds (1d1): 1 [[Metal]]']);
    expect(reading.warnings).toEqual([expect.stringContaining('“fontSize = 200”')]);
  });

  test('an indented stat block is not one', () => {
    expect(paste('Goblin', '  HD: 1', '  AC: 6').found).toMatchObject([{ kind: 'monster' }]);
  });
});

test.each([
  {
    title: 'Omens',
    headers: ['d4', 'Sign'],
    rows: [
      ['1-3', 'Crow'],
      [4, 'Fog'],
    ],
  },
  {
    columns: ['Omens', 'd4'],
    data: [
      { d4: [1, 3], omens: 'Crow' },
      { d4: 4, omens: 'Fog' },
    ],
  },
  {
    table: [
      {
        caption: 'Omens',
        colLabels: ['{@dice d4}', 'Sign'],
        colStyles: ['narrow', 'wide'],
        rows: [
          [{ roll: { min: 1, max: 3 } }, '{@creature raven|MM|Crow}'],
          [{ roll: { exact: 4 } }, 'Fog'],
        ],
      },
    ],
  },
])('JSON of headers and rows is one table: %j', (value) => {
  const reading = pasteJson(value);
  expect([tables(reading), reading.warnings]).toEqual([['Omens (1d4): 1-3 Crow | 4 Fog'], []]);
});

describe('any text in a generator or a call gives tables that a campaign takes, or a sentence', () => {
  const FRAMES = [
    (text) => `output\n  ${text}\na\n  b\n    c`,
    (text) => `;main\n1,${text}\n;a\n2,b`,
    (text) => `|d1|Road|\n|-|-|\n|1|${text}|\n^a`,
  ];
  const TOKENS = [
    ...'[]{}|^`\\a.=,09 ',
    '[[',
    ']]',
    '{{',
    '`dice: ',
    '\n',
    '\n  ',
    '\n;',
    '1-3',
    '@UUID[',
  ];

  function expectToBeRead(text) {
    try {
      const { found, warnings } = paste(text);
      for (const item of found) importItem.parse(item);
      expect(JSON.stringify([found, warnings])).not.toMatch(/undefined|NaN/);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  test('in any order', () => {
    const texts = fc
      .array(fc.constantFrom(...TOKENS), { maxLength: 14 })
      .map((all) => all.join(''));
    const property = fc.property(fc.constantFrom(...FRAMES), texts, (frame, text) =>
      expectToBeRead(frame(text)),
    );
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  // A pattern that backtracks without bound never gets through these.
  test.each(['[', '{', '{a|', '{{a:', '^[', '^1', '`dice: ', '[a.', '@UUID[', '{a^99|b}'])(
    'in a long run of %j',
    (unit) => {
      for (const frame of FRAMES) expectToBeRead(frame(unit.repeat(40_000 / unit.length)));
    },
  );
});
