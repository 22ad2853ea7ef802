import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dieFor, readDie } from '#formats/text/tables/die';
import { readKey } from '#formats/text/tables/keys';
import { spreadOf, summarise } from '#rules/dice/spread';
import { paste, pasteJson, tables } from './reading';

const keyed = (header, keys) => paste(`${header}\tResult`, ...keys.map((key) => `${key}\tThing`));
const texts = (...lines) =>
  paste(...lines).found.flatMap(({ rows }) => rows.map((row) => row.text));

describe('the die', () => {
  test.each([
    ['W20', '1-11 12+', '1d20'],
    ['2W6', '2-8 9+', '2d6'],
    ['Wurf (W%)', '1-50 51+', '1d100'],
    ['k12', '1-4 5+', '1d12'],
    ['T20', '1-4 5+', '1d20'],
    ['к8', '1-4 5+', '1d8'],
    ['4dF', '-4--3 −2–0 +1-+2 +3+', '4dF'],
    ['1dF', '+1 0 -1', '1dF'],
  ])('that the header %s names wins over the keys %s', (header, keys, die) => {
    expect(keyed(header, keys.split(' '))).toMatchObject({ found: [{ die }], warnings: [] });
  });

  test.each([
    ['2-5 6-8 9+', '2d6'],
    ['2-6 7-12 13+', '2d6'],
    ['2-8 9-14 15+', '2d8'],
    ['3-8 9-12 13+', '3d6'],
    ['6- 7-9 10+', '2d6'],
    ['1-2 3-4 5+', '1d6'],
    ['1-10 11-15 16+', '1d20'],
    ['1-10 11-20 21+', '1d20'],
    ['1-50 51+', '1d100'],
    ['1 2 3 4 5 6 7+', '1d6'],
    ['-2 -1 0 +1 +2', '2dF'],
  ])('of the keys %s is assumed to be %s, and a warning says so', (keys, die) => {
    const { found, warnings } = keyed('Roll', keys.split(' '));
    expect(found[0].die).toBe(die);
    expect(warnings[0]).toContain(`it names no die, so ${die} was assumed.`);
  });

  test('is not the number of a room', () => {
    expect(tables(paste('Room K20', '1-2 Bats', '3-4 Rats'))).toEqual([
      'Room K20 (1d4): 1-2 Bats | 3-4 Rats',
    ]);
  });
});

describe('prose that mentions dice', () => {
  test.each([
    'Roll 1d6 each morning.\nOn a 1 the party strays.\nA road makes it needless.\nSay nothing.',
    '# Death\nAt 0 hits, roll a d20\nIf you beat 10 you live, but scarred.\nElse you die.\nA friend may roll again.',
    '# Travel\n\n- Roll 1d6 each morning.\n- On a 1 the party strays.\n- Say nothing.',
    '# Combat\n\n1. Each side rolls 1d6.\n2. The winners act.\n3. Check morale on 2d6.',
    'Session 4\n\nWe fought an ogre and lost 12 hp. Wren fell.\nNext time roll 2d6 for the weather.',
    'They went north. They rolled 1d6 and it rained.\nThen they met a troll, and ran.\nOdo paid.\nNobody died.',
  ])('is no table: %j', (text) => expect(() => paste(text)).toThrow(/holds no random table/));

  test('has lists beside its table that are not tables', () => {
    const page = [
      '# Omens',
      `Roll on the d2 table. ${'It is old. '.repeat(12)}`,
      '',
      '|d2|Sign|',
      '|-|-|',
      '|1|Crow|',
      '|2|Fog|',
    ];
    expect(paste(...page, '## Sources', '- A book', '- A blog').found).toHaveLength(1);
  });

  test('may still give the die of the sentences under it', () => {
    expect(tables(paste('## Omens', 'Roll 1d3 at dawn.', 'A crow.', 'A fog.', 'A bell.'))).toEqual([
      'Omens (1d3): 1 A crow. | 2 A fog. | 3 A bell.',
    ]);
  });
});

test.each([
  'Name;Trefferwürfel;Rüstung\nOrk;1;6\nOger;4;5',
  'Game night,Holder,Thalers,Balance\n1,Wren,20,20\n1,Odo,5,5\n2,Wren,-4,16',
])('columns of figures are no table: %j', (text) => {
  expect(() => paste(text)).toThrow(/a log or a tally rather than random tables/);
});

test('dice among the values of a sheet do not head a table', () => {
  const roster = 'Name,Wren,Odo\nClass,Fighter,Thief\nHD,2d8,1d4\nHP,8,4\nLevel,2,1';
  expect(paste(roster).found.map(({ kind }) => kind)).toEqual(['character', 'character']);
});

test('a bonus is no key', () => {
  expect(texts('+1 sword', '+2 shield', '+3 mace')).toEqual(['+1 sword', '+2 shield', '+3 mace']);
});

describe('rows that a PDF has wrapped', () => {
  const ROWS = [
    'A lamp that burns for 2 hours and then gives off 1d6 sparks.',
    'A map of the road to Old Tarn, drawn by 7 monks in 3 colours.',
    'A purse that holds 4 teeth, 12 buttons and a letter to the Baron.',
    'A bell which is heard by 5 people within 1 mile of it.',
  ];
  const wrapped = (line, width) => line.match(new RegExp(`\\S.{0,${width}}(?= |$)`, 'g'));

  test.each(['', '.'])('are whole at any width, with %j after their keys', (mark) => {
    for (let width = 18; width < 66; width++) {
      const lines = ROWS.flatMap((row, at) => wrapped(`${at + 1}${mark} ${row}`, width));
      expect(texts('Curios (d4)', ...lines), lines.join('\n')).toEqual(ROWS);
    }
  });

  test.each([
    [['Curios (d2)'], ['1', '2'], '1d2'],
    [['Curios (d6)'], ['1-5', '6'], '1d6'],
    [['Curios (d6)'], ['1', '2–6'], '1d6'],
    [['Curios (2d6)'], ['2-7', '8+'], '2d6'],
    [['Curios (d3)'], ['1', '2', '3'], '1d3'],
    [['Curios'], ['1', '2'], '1d2'],
    [[], ['1', '2'], '1d2'],
    [[], ['1.', '2.'], '1d2'],
    [[], ['1-3', '4'], '1d4'],
    [[], ['01-50', '51-00'], '1d100'],
  ])('keep their keys however few they are: %j, %j', (title, keys, die) => {
    for (const rows of [ROWS.slice(0, keys.length), ROWS.slice(-keys.length)])
      for (let width = 26; width < 66; width++) {
        const lines = rows.flatMap((row, at) => wrapped(`${keys[at]} ${row}`, width));
        const { found } = paste(...title, ...lines);
        expect(found, lines.join('\n')).toMatchObject([
          { die, rows: rows.map((text) => ({ text })) },
        ]);
      }
  });

  test('are not made of a list in which two things are counted', () => {
    const list = ['1 coil of rope, somewhat frayed', 'A lamp', '2 sacks', 'A pole', 'Chalk'];
    expect(texts(...list)).toEqual(list);
  });

  test('keep their hyphens, and leave out the number of the page', () => {
    const reading = paste('1 A two-', 'handed axe', '2 A cup', '37', '3 A net', '4 A hat');
    expect(tables(reading)).toEqual([
      'Pasted table (1d4): 1 A two-handed axe | 2 A cup | 3 A net | 4 A hat',
    ]);
    expect(reading.warnings).toEqual([expect.stringContaining('“37”')]);
  });

  test('are not taken for rows that share a number', () => {
    expect(texts('1 Crow', '2 Fog', '2 Comet', '3 Bell')).toEqual(['Crow', 'Fog', 'Comet', 'Bell']);
  });
});

test.each([
  [{ text: '@UUID[Compendium.ose.gear.Item.aB3dE5gH7jK9mN1p]{Rope} (50 ft)' }, 'Rope (50 ft)'],
  [{ text: '<p>@Compendium[ose.gear.aB3dE5gH7jK9mN1p]{Rope}</p>' }, 'Rope'],
  [{ text: '@UUID[Compendium.ose.gear.Item.aB3dE5gH7jK9mN1p]' }, '(a link in Foundry)'],
  [{ text: 'Takes @Damage[2d6[fire]]{fire damage}' }, 'Takes fire damage'],
  [{ text: '@UUID[Compendium.ose.loot.RollTable.aB3dE5gH7jK9mN1p]{Gems}' }, '[[Gems]]'],
  [{ text: '[[/r 1d6 # rats]]{1d6} rats' }, '[[/r 1d6]] rats'],
  [{ type: 'pack', documentCollection: 'ose.gear', text: 'Rope' }, 'Rope'],
  [{ type: 'pack', documentCollection: 'ose.treasure-tables', text: 'Gems' }, '[[Gems]]'],
  [{ name: 'Rope', documentUuid: 'Compendium.ose.gear.Item.aB3dE5gH7jK9mN1p' }, 'Rope'],
])('the Foundry result %j is “%s”', (result, text) => {
  const { found } = pasteJson({ formula: '1d1', results: [{ ...result, range: [1, 1] }] });
  expect(found[0].rows[0].text).toBe(text);
});

describe('any text', () => {
  const madeOf = (tokens) =>
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(fc.constantFrom(...tokens), { maxLength: 5 }).map((parts) => parts.join('')),
    );

  test('is a key that runs upwards, or none', () => {
    const tokens = [...'0129-–−+<>≤.,/ ', '00', '99999', ' or less', ' to ', 'Jan'];
    const outcomes = new Set();
    const isSound = (text) => {
      const key = readKey(text);
      outcomes.add(key === null);
      return (
        !key || (Number.isInteger(key.low) && Number.isInteger(key.high) && key.low <= key.high)
      );
    };
    fc.assert(fc.property(madeOf(tokens), isSound), { seed: 2, numRuns: 5000 });
    expect(outcomes.size).toBe(2);
  });

  const expectToRollAsSaid = (die) =>
    expect(summarise(spreadOf(die.text)), die.text).toMatchObject({ min: die.min, max: die.max });

  test('is a die that the app rolls between the same bounds, or none', () => {
    const dice = fc
      .sample(madeOf(['d', 'W', '2d', 'dF', 'd6', 'd%', ...'0126+- ']), { seed: 3, numRuns: 5000 })
      .map(readDie)
      .filter((die) => die && die.max < 700);
    expect(dice.length).toBeGreaterThan(50);
    dice.forEach(expectToRollAsSaid);
  });

  test('among the keys leaves a die that the app rolls', () => {
    const key = fc
      .tuple(
        fc.integer({ min: -5, max: 70 }),
        fc.nat(9),
        fc.constantFrom(undefined, 'above', 'below'),
      )
      .map(([low, more, open]) => ({ low, high: open ? low : low + more, open }));
    const lists = fc.sample(fc.array(key, { minLength: 1, maxLength: 4 }), {
      seed: 4,
      numRuns: 500,
    });
    lists.map(dieFor).forEach(expectToRollAsSaid);
  });
});
