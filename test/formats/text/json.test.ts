import { describe, expect, test } from 'vitest';
import { monsters, paste, pasteJson, tables } from './reading';

describe('Foundry roll tables', () => {
  const loot = (results, more) => pasteJson({ name: 'Loot', formula: '1d4', results, ...more });

  test.each([
    [{ text: '<p>Rope &amp; hook</p>' }, 'Rope & hook'],
    [{ name: 'Rope', description: '' }, 'Rope'],
    [{ name: '', description: '<p>Frayed</p>' }, 'Frayed'],
    [{ name: 'Rope', description: '<p>Frayed</p>' }, 'Rope: Frayed'],
    [{ text: 'A @UUID[Item.a1]{lamp}' }, 'A lamp'],
    [{ name: 'Gems', documentUuid: 'RollTable.a1' }, '[[Gems]]'],
  ])('the result %j reads “%s”', (result, text) => {
    expect(tables(loot([{ ...result, range: [1, 4] }]))).toEqual([`Loot (1d4): 1-4 ${text}`]);
  });

  test('results are put in order, and what is left out is listed', () => {
    const results = [
      { text: 'Tar', range: [3, 4] },
      { text: 'Lost' },
      { text: 'Rope', range: [1, 2] },
    ];
    const reading = loot(results, { description: '<p>Roll twice</p>' });
    expect(tables(reading)).toEqual(['Loot (1d4): 1-2 Rope | 3-4 Tar']);
    expect(reading.warnings).toEqual([
      'The table’s description, “Roll twice”, was left out.',
      'Result 2 of “Loot” has no range, and was left out.',
    ]);
  });

  test('a pack has a table on each line', () => {
    const line = (name) => JSON.stringify({ name, results: [{ text: 'Tar', range: [1, 4] }] });
    expect(paste(line('A'), line('B')).found.map(({ name }) => name)).toEqual(['A', 'B']);
  });
});

describe('JSON lists', () => {
  const wolf = { 'Hit Dice': '2+2', armor_class: '7 [12]' };
  const hag = { HD: 4, armourClass: '5 [14]' };
  const list = [
    { name: 'Wolf', ...wolf },
    { Name: 'Hag', stats: hag },
  ];

  test.each([
    ['an array', JSON.stringify(list)],
    ['an object keyed by name', JSON.stringify({ wolf, Hag: hag })],
    ['a wrapper', JSON.stringify({ version: 2, data: { monsters: list } })],
    ['a list with a stray comma', `${JSON.stringify(list).slice(0, -1)},\n]`],
    ['a list from Python', JSON.stringify(list).replace('{', '{"xp": NaN, ')],
    ['a list with a comment', `// Mine\n${JSON.stringify(list)}`],
    ['stat lines', JSON.stringify(['Wolf: AC 7 [12], HD 2', 'Hag: AC 5 [14], HD 4'])],
  ])('monsters are the same in %s', (_, text) => {
    const reading = paste(text);
    expect([monsters(reading), reading.warnings]).toEqual([['Wolf 2 light', 'Hag 4 medium'], []]);
  });

  test.each([
    [{ omens: ['Crow', 'Fog'] }],
    [{ name: 'Omens', entries: { 1: 'Crow', 2: 'Fog' } }],
    [
      {
        title: 'Omens',
        rows: [
          { roll: 1, result: 'Crow' },
          { roll: 2, result: 'Fog' },
        ],
      },
    ],
  ])('%j is a table', (value) => {
    expect(tables(pasteJson(value))).toEqual(['Omens (1d2): 1 Crow | 2 Fog']);
  });

  test('entries and lists of other things are listed', () => {
    expect(pasteJson({ monsters: [...list, 5], spells: [{ name: 'Spark' }] }).warnings).toEqual([
      'Entry 3 of “Monsters” is not like the others, and was left out.',
      '“spells” holds nothing to import, and was left out.',
    ]);
  });

  test.each([
    ['[{"name": "Wolf", "hd": 2', /stops short/],
    ['[\n{"name": "Wolf" "hd": 2}]', /breaks on line 2/],
    ['['.repeat(50_000), /nested too deeply/],
    [
      '{"volume": 3, "plugins": ["a", "b"]}',
      /holds no random table, monster, character, item or spell/,
    ],
  ])('%j is refused with its cause', (text, cause) => expect(() => paste(text)).toThrow(cause));
});
