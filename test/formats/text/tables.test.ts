import { describe, expect, test } from 'vitest';
import { file, numbered, paste, tables } from './reading';

const keyed = (keys, header = 'Roll') =>
  paste(`${header}\tResult`, ...keys.map((key) => `${key}\tThing`));

describe('the die', () => {
  test.each([
    ['d20', ['1-10', '11-20'], '1d20'],
    ['d%', ['01-50', '51-00'], '1d100'],
    ['dice: 1d100', ['1-50', '51-100'], '1d100'],
    ['D8 + D12', ['2-10', '11-20'], '1d8+1d12'],
    ['Roll', ['1-3', '4-6'], '1d6'],
    ['Roll', ['2-6', '7', '8-12'], '2d6'],
    ['Roll', ['3-10', '11-18'], '3d6'],
    ['Roll', ['01-10', '11-20'], '1d20'],
    ['Roll', ['11-16', '21-36', '41-66'], 'd66'],
    ['Roll', ['111-366', '411-666'], 'd666'],
  ])('under “%s”, the keys %j roll %s', (header, keys, die) => {
    expect(keyed(keys, header)).toMatchObject({ found: [{ die }], warnings: [] });
  });

  test.each(['d4 Omens', 'Omens (d4)', 'Omens: 1d4', '## Omens [1d4]'])(
    'the title “%s” gives the name and the die',
    (title) => {
      expect(tables(paste(title, '1-2 Crow', '3 Fog'))).toEqual(['Omens (1d4): 1-2 Crow | 3 Fog']);
    },
  );

  test('with no keys the rows are counted, and “1d12 Spears” is no key', () => {
    expect(tables(paste('1d12 Spears', '25 thalers', 'A goat'))).toEqual([
      'Pasted table (1d3): 1 1d12 Spears | 2 25 thalers | 3 A goat',
    ]);
  });

  test('a list of 66 things does not get the digit die', () => {
    expect(paste(numbered(66, (n) => `Thing ${n}`)).found[0].die).toBe('1d066');
  });

  test('a list that is shorter than its die says so', () => {
    expect(paste('d6 Omens', 'Crow', 'Fog', 'Comet').warnings).toEqual([
      '“Omens”: it names 1d6 but has 3 rows, so it rolls 1d3.',
    ]);
  });
});

describe('keys', () => {
  test.each([
    ['7', 7, 7],
    ['1-7', 1, 7],
    ['01–10', 1, 10],
    ['3 - 5', 3, 5],
    ['3 to 5', 3, 5],
    ['96–00', 96, 100],
    ['00', 100, 100],
    ['2 or less', 1, 2],
    ['12+', 12, 100],
    ['5, 6', 5, 6],
    ['2-Jan', 1, 2],
    ['Mar-04', 3, 4],
    ['1/2/2024', 1, 2],
    ['04.03.2024', 3, 4],
    ['2024-05-06', 5, 6],
    ['Nov-20', 11, 20],
  ])('on a d100, “%s” is %i to %i', (key, low, high) => {
    expect(keyed([key], 'd100').found[0].rows).toEqual([{ low, high, text: 'Thing' }]);
  });

  test('00 may come first, and the 0 of a d10 last', () => {
    expect(tables(paste('00 Gold', '01-50 Mud', '51-99 Sand'))).toEqual([
      'Pasted table (1d100): 100 Gold | 1-50 Mud | 51-99 Sand',
    ]);
    expect(tables(paste('1-5 Mud', '6-9 Sand', '0 Gold'))[0]).toMatch(/1d10.*\| 10 Gold$/);
  });

  test('gaps, overlaps and rows beyond the die are imported with a warning each', () => {
    const { found, warnings } = keyed(['1-3', '3-4', '7', '9'], 'd8');
    expect(found[0].rows).toHaveLength(4);
    expect(warnings).toEqual([
      'Row 3 overlaps row 2 on 3.',
      'Row 5: 1d8 never rolls 9.',
      '“Pasted table”: no row has 5–6 and 8, so such a roll takes the nearest row.',
    ]);
  });
});

describe('layouts', () => {
  const OMENS = ['Omens (1d4): 1 Crow | 2 Fog | 3 Comet | 4 Bell'];

  test.each([
    ['a numbered list', 'Omens\n1. Crow\n2. Fog\n3. Comet\n4. Bell'],
    ['bullets', '# Omens\n- Crow\n- **Fog**\n- [Comet](sky.md)\n- Bell'],
    ['a list numbered all 1', '# Omens\n1. Crow\n1. Fog\n1. Comet\n1. Bell'],
    ['a pipe table', '| d4 | Omens |\n|:-:|--|\n|1|Crow|\n|2|Fog|\n|3|Comet|\n|4|Bell|'],
    ['a code fence', '```\nd4,Omens\n1,Crow\n2,Fog\n3,Comet\n4,Bell\n```'],
    ['keys on lines of their own', 'd4 Omens\n1\nCrow\n2\nFog\n3\nComet\n4\nBell'],
    ['keys on the right', 'Omens,d4\nCrow,1\nFog,2\nComet,3\nBell,4'],
    ['keys along the top', 'd4,1,2,3,4\nOmens,Crow,Fog,Comet,Bell'],
    ['one line', 'Omens (d4): 1. Crow 2. Fog 3. Comet 4. Bell'],
    ['one line with semicolons', 'Omens: 1 Crow; 2 Fog; 3 Comet; 4 Bell'],
    ['one line with no keys', 'Omens: Crow, Fog, Comet, Bell'],
    ['folded columns', 'd4,Omens,d4,Omens\n1,Crow,3,Comet\n2,Fog,4,Bell'],
    [
      'HTML',
      '<table><tr><th>d4<th>Omens<tr><td>1<td>Crow<tr><td>2<td><b>Fog</b></td></tr>\n<tr><td>3<td>Comet<tr><td>4<td>Bell</table>',
    ],
  ])('a table is the same as %s', (_, text) => {
    const reading = paste(text);
    expect([tables(reading), reading.warnings]).toEqual([OMENS, []]);
  });

  test('columns copied from a PDF are taken apart, and other numbers are not', () => {
    expect(
      tables(paste('1 Ada 4 Dirk 7 Gil', '2 Bram 5 Edda 8 Hal', '3 Cora 6 Finn 9 Ivo')),
    ).toEqual([
      'Pasted table (1d9): 1 Ada | 2 Bram | 3 Cora | 4 Dirk | 5 Edda | 6 Finn | 7 Gil | 8 Hal | 9 Ivo',
    ]);
    expect(paste('1 Bag of 4 nails', '2 Rope', '3 Box of 6 eggs').found[0].rows).toHaveLength(3);
  });

  test('wrapped lines and nested lists stay with their row', () => {
    const text =
      '1. A pilgrim who has\nlost her way\n2. Knight\n   1. poor\n   2. proud\n3. Witch\n   - with a cat';
    expect(paste(text).found[0].rows.map((row) => row.text)).toEqual([
      'A pilgrim who has lost her way',
      'Knight 1. poor 2. proud',
      'Witch with a cat',
    ]);
  });

  test.each([
    ['commas', 'd2,Trade,Mood\n1,Cooper,Very sour\n2,Smith,Glad'],
    ['spaces', 'd2  Trade    Mood\n1   Cooper   Very sour\n2   Smith    Glad'],
  ])('result columns parted by %s are joined under their headers', (_, text) => {
    expect(tables(paste(text))).toEqual([
      'Pasted table (1d2): 1 Trade: Cooper · Mood: Very sour | 2 Trade: Smith · Mood: Glad',
    ]);
  });

  test.each([
    ['headings', '# Rain\n1-2 Dry\n3-4 Wet\n# Wind\n1-3 Calm\n4-6 Gale'],
    ['title rows', 'Rain,\nd4,Result\n1-2,Dry\n3-4,Wet\n,\nWind,\nd6,Result\n1-3,Calm\n4-6,Gale'],
    ['an empty column', 'd4,Rain,,d6,Wind\n1-2,Dry,,1-3,Calm\n3-4,Wet,,4-6,Gale'],
  ])('%s can part several tables', (_, text) => {
    expect(tables(paste(text))).toEqual([
      'Rain (1d4): 1-2 Dry | 3-4 Wet',
      'Wind (1d6): 1-3 Calm | 4-6 Gale',
    ]);
  });

  test('a column of keys for each place makes a table for each', () => {
    expect(tables(paste('Encounter,Wood,Fen', 'Wolf,1-4,-', 'Hag,5,1-2', 'Troll,6,3-4'))).toEqual([
      'Wood (1d6): 1-4 Wolf | 5 Hag | 6 Troll',
      'Fen (1d4): 1-2 Hag | 3-4 Troll',
    ]);
  });

  test('a square of six by six is a d66', () => {
    const square = numbered(6, (row) => [row, ...[...'abcdef'].map((c) => c + row)].join());
    const { found, warnings } = paste('d66,1,2,3,4,5,6', square);
    expect([found[0].die, found[0].rows.length, warnings]).toEqual(['d66', 36, []]);
    expect(found[0].rows[8]).toEqual({ low: 23, high: 23, text: 'c2' });
  });

  test.each(['Min,Max,Result\n1,3,Mud\n4,4,Gold', 'Result,Weight\nMud,3\nGold,1'])(
    'bounds and weights stand in for keys: %j',
    (text) => expect(tables(paste(text))).toEqual(['Pasted table (1d4): 1-3 Mud | 4 Gold']),
  );

  test('a table with no title takes the name of its file', async () => {
    expect((await file('1,Crow\n2,Fog', 'marsh_omens')).found[0].name).toBe('Marsh omens');
  });

  test('the notation of Obsidian and Foundry becomes the app’s', () => {
    expect(
      tables(paste('1. `dice: 2d6` rats', '2. [[Birds|A heron]]', '3. Rope ### Frayed')),
    ).toEqual(['Pasted table (1d3): 1 2d6 rats | 2 A heron | 3 Rope: Frayed']);
  });

  test.each([
    ['1d6*10 gp and 1d4*100 sp', '1d6*10 gp and 1d4*100 sp'],
    ['**Cost:**5 for *Potion*s', 'Cost:5 for Potions'],
    ['[Orc](My monsters.md) &amp; AD&D', 'Orc & AD&D'],
    ['1. *Mud*<br>and <sand>', '1. Mud\nand <sand>'],
  ])('the Markdown cell “%s” loses only its markup', (cell, text) => {
    expect(paste('|d2|Result|', '|--|--|', `|1|${cell}|`, '|2|Fog|').found[0].rows[0].text).toBe(
      text,
    );
  });

  test.each([
    ['"The Baron\'s omens"', "The Baron's omens"],
    ['Omens: bad', 'Omens: bad'],
  ])('the title %s in front matter names the table', (title, name) => {
    expect(paste('---', `title: ${title}`, '---', '1. Crow', '2. Fog').found[0].name).toBe(name);
  });

  test('front matter may have stray spaces', () => {
    expect(paste('--- ', 'title:\u00a0Omens ', '--- ', '1. Crow', '2. Fog').found[0].name).toBe(
      'Omens',
    );
  });

  test('imported text stays text', () => {
    const texts = ['<img src=x onerror=alert(1)>', 'O\'Brien "the Bold"', '../x', '=1+1'];
    const { found } = paste('d4\tResult', ...texts.map((text, at) => `${at + 1}\t${text}`));
    expect(found[0].rows.map((row) => row.text)).toEqual(texts);
  });
});

describe('nothing is dropped in silence', () => {
  test.each([
    ['Row 3: “see below, Fog” has no number', 'd2,Result\n1,Crow\nsee below,Fog\n2,Bell'],
    ['Line 1: the note “Roll at dusk.”', 'Roll at dusk.\n1. Crow\n2. Fog'],
    ['Line 1: the note “Roll at dawn.”', 'Roll at dawn.\n- Crow\n- Fog'],
    ['Row 3: “Ida” was left out', 'Name,Way\nWren,Fighter\nIda\nName,HD,AC\nRat,1,9'],
    ['Row 3 has no result', 'd3,Result\n1,Crow\n2,\n3,Bell'],
    ['Row 2 opens a quotation mark', 'd3,Result\n1,"Crow\n2,Fog\n3,Bell'],
    ['Line 4: “Thanks for reading!”', '1. Crow\n2. Fog\n\nThanks for reading!'],
    ['Row 3: the note “Keep secret”', 'Omens\nBy Sam\nKeep secret\nd2,Result\n1,Crow\n2,Fog'],
    ['The text on line 2 was left out', '# Fen\nIt is wet.\n\n## Omens (d2)\n1. Crow\n2. Fog'],
    ['Row 3: the result was cut to 2,000', `d2,Result\n1,Crow\n2,${'o'.repeat(2001)}`],
  ])('the warnings say: %s', (warning, text) => {
    expect(paste(text).warnings).toContainEqual(expect.stringContaining(warning));
  });

  test('a short table above a roster is not taken for its title', () => {
    const { found } = paste('1,Rain', '2,Sun', 'Name,Way', 'Wren,Fighter');
    expect(found.map(({ kind }) => kind)).toEqual(['table', 'character']);
  });
});

test.each([
  ['d4,Result', '1,', '2,', '3,', '4,'],
  ['| d4 | Result |', '|--|--|', '| 1-2 | |', '| 3 | |', '| 4 | |'],
])('a table whose results are all empty is refused: %s', (...lines) => {
  expect(() => paste(...lines)).toThrow(/numbers to roll but no results/);
});

test('a list of amounts is still a table', () => {
  expect(paste('2', '5', '10', '50').found).toMatchObject([{ die: '1d4' }]);
});
