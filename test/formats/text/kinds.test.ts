import { describe, expect, test } from 'vitest';
import { fieldOf } from '#formats/text/headers';
import { MEANING_NAMES, MEANINGS } from '#shared/import-choices';
import { chosen, monsters, paste, tables } from './reading';

const kindsOf = ({ found }) => found.map(({ kind }) => kind);

describe('the best account wins', () => {
  test.each([
    ['character', 'Name,Class,Level,HD,HP,AC\nOdo,Fighter,3,3d8,17,4'],
    ['character', 'Name,Class,Level,HP,AC,Attack,Damage\nOdo,Thief,2,7,6,+1,1d6'],
    ['character', 'Name,Level,HP\nOdo,3,17'],
    ['monster', 'Name,Class,HD,AC\nGhoul,Undead,2,6'],
    ['monster', 'Name,Cost,HD,AC,Attacks,Morale\nWar dog,25,2,7,1,11'],
    ['monster', 'Name,Level,FC,Hits,Armour,Attacks,Abilities\nOgre,4,3,18,light,1,flies'],
    ['monster', '{"monsters": [{"name": "Orc", "hp": 4, "ac": 15}]}'],
    ['item', 'Armour,AC,Cost\nChain,5,40'],
    ['item', 'Name,Rarity,Description\nTin owl,Rare,It hoots'],
    ['spell', 'Name,Class,Level,Duration\nVeil,Wizard,2,1 turn'],
    ['spell', 'Name,Level,Description\nVeil,2,Hides you'],
    ['table', 'd6,Item,Price\n1-3,Ring,50 gp\n4-6,Cup,20 gp'],
    ['table', 'Name,Description\nCrow,Black\nFog,Grey'],
    ['table', 'd6 Encounters\n1. Rat: AC 9, HD 1\n2. Bear: AC 6, HD 4\n3-6. Nothing'],
  ])('a %s is found in %j', (kind, text) => expect(kindsOf(paste(text))).toEqual([kind]));

  test('each part of a page goes to its own reader', () => {
    const reading = paste(
      '# Hag\nAC 5 [14], HD 4\nd4 Wants\n1-2 Teeth\n3-4 Hair',
      '# Her wares\n| Item | Cost |\n|--|--|\n| Eel | 2 |',
      '# Veil\nRange: 10 ft\nDuration: 1 turn',
    );
    expect([kindsOf(reading), reading.warnings]).toEqual([
      ['monster', 'table', 'item', 'spell'],
      [],
    ]);
  });

  test.each([
    ['Name,Level,HP,AC\nOgre,4,19,5', ['monster', 'character']],
    ['Name,Notes\nOrlo,Baron\nIda,Spy', ['character', 'table']],
  ])('%j is put to the GM, who can have either', (text, kinds) => {
    expect(() => paste(text)).toThrow(expect.objectContaining({ kinds }));
    for (const as of kinds) expect(kindsOf(chosen({ as }, text))).toContain(as);
  });

  test.each([
    '# Ogres\nAn ogre has HD 4 and an AC of 5, which is plenty.',
    '# Turning\nAgainst a HD 5 brute, a level 2 hero rolls at 3 worse.',
  ])('the sentence %j is no monster, but may be a note', (text) => {
    expect(() => paste(text)).toThrow(expect.objectContaining({ kinds: ['note'] }));
  });
});

describe('the GM’s choices', () => {
  const GERMAN = 'Name;Würfel;Rüstung;Heimat\nOrk;1;6 [13];Wald\nOger;4;5 [14];Berg';

  test('a kind is believed, and what is of another is listed', () => {
    const reading = chosen(
      { as: 'table' },
      'Hag: AC 5 [14], HD 4\n\n# Wants (d4)\n1-2 Teeth\n3-4 Hair',
    );
    expect([kindsOf(reading), reading.warnings]).toEqual([
      ['table'],
      ['The text on line 1 was left out.'],
    ]);
    expect(chosen({ as: 'spell' }, 'Veil: hides you\nSpark').found).toMatchObject([
      { name: 'Veil', text: 'hides you' },
      { name: 'Spark' },
    ]);
    expect(() => chosen({ as: 'character' }, 'Crow\nFog')).toThrow('can be read as characters');
  });

  test('columns mean what they are said to, and the source is shown as it was', () => {
    const columns = [
      ['Würfel', 'hitDice'],
      ['Rüstung', 'armourClass'],
      ['Heimat', 'nothing'],
    ];
    const reading = chosen({ as: 'monster', columns }, GERMAN);
    expect(monsters(reading)).toEqual(['Ork 1 light', 'Oger 4 medium']);
    expect(reading.found[1].source).not.toContain('Berg');
    expect(reading.excerpts[1]).toEqual({
      at: 'Row 3',
      columns: [['Name', 'name'], ...columns].map(([name, meaning]) => ({ name, meaning })),
      rows: [['Oger', '4', '5 [14]', 'Berg']],
    });
  });

  test('a column gives way to the one that is given its meaning, and is kept', () => {
    const { found } = chosen({ columns: [['Sell', 'name']] }, 'Name,Sell,Cost\nR1,Rope,1');
    expect(found).toMatchObject([{ name: 'Rope', text: 'Name: R1' }]);
  });

  test('a sheet with no header can be given one', () => {
    const columns = [
      ['Column 1', 'result'],
      ['Column 2', 'weight'],
    ];
    expect(tables(chosen({ as: 'table', columns }, 'Mud\t3\nGold\t1'))).toEqual([
      'Pasted table (1d4): 1-3 Mud | 4 Gold',
    ]);
  });

  test('a table’s first column is shown as its rolls, whatever heads it', () => {
    const [{ columns }] = paste('No.,Omen', '1,Crow', '2,Fog').excerpts;
    expect(columns.map(({ meaning }) => meaning)).toEqual(['roll', 'result']);
  });

  test('every meaning that is offered is one that the readers know', () => {
    const { table, ...lists } = MEANINGS;
    for (const meaning of Object.values(lists).flat())
      expect(fieldOf(MEANING_NAMES[meaning]) ?? 'nothing').toBe(meaning);
  });
});
