import { describe, expect, test } from 'vitest';
import { chosen, linesOf, monsters, paste, pasteJson, tables } from './reading';

const prices = ({ found }) => found.map(({ name, price }) => `${name} ${price}`);
const asks = (...kinds) => expect.objectContaining({ kinds });

describe('prose', () => {
  test.each([
    'On orcs\n\nAn orc has one attack, which makes it dull. Give it two and it is another beast.\n\nA dragon once killed everybody at the table in a round. So damage is now halved.',
    '# Tuesday\n\nWe met a troll (HD 6, AC 4) in the marsh and ran away.\n\nNobody paid.',
    '# Tuesday\n\nThe party fought an ogre (4 HD, AC 5) at the bridge.',
  ])('%j is offered as a note', (text) => expect(() => paste(text)).toThrow(asks('note')));

  test.each([
    ['table', '# House rules\n1. Shields splinter.\n2. Fighters cleave.\n3. Elves are rare.'],
    [
      'table',
      '# Ours\n1. Roll 3d6 in order.\n2. Shields splinter.\n3. XP for gold.\n4. No elves.\n5. Hit Dice are d6.\n6. Be kind.',
    ],
    [
      'table',
      'Wren lost her lantern in the marsh, and Odo swore that he would go back for it.\n\nRemember:\n1. The curse\n2. The mule\n3. Pizza',
    ],
    ['monster', 'A troll (HD 6, AC 4) sleeps under the bridge.'],
  ])('a %s or a note is for the GM to say of %j', (as, text) => {
    expect(() => paste(text)).toThrow(asks('note', as));
    expect(chosen({ as }, text).found[0].kind).toBe(as);
  });
});

describe('lists', () => {
  test.each([
    ['Item,GP\nRope,1\nTent,10', ['Rope 1', 'Tent 10']],
    ['Weapon,GP,SP,CP\nAxe,,50,\nBow,10,20,-', ['Axe 5', 'Bow 12']],
    ['Item|Cost|Item|Cost\nRope|1|Tent|10\nSack|2', ['Rope 1', 'Sack 2', 'Tent 10']],
    ['Weapon,Cost,,Armour,Cost\nAxe,4,,Mail,40', ['Axe 4', 'Mail 40']],
    ['Sack 2 gp\nQuiver of 20 100 sp', ['Sack 2', 'Quiver of 20 10']],
    ['Cog 5 000 gp\nBarge 1 500 gp', ['Cog 5000', 'Barge 1500']],
  ])('%j has the prices %j', (text, expected) => expect(prices(paste(text))).toEqual(expected));

  test('a number that may be a count or thousands is listed as assumed', () => {
    expect(paste('Sack 2 gp', 'Arrows 20 100 sp').warnings).toEqual([
      expect.stringContaining('assumed to be 100 sp'),
    ]);
  });

  test('plain goods are equipment, which no Trove holds, whatever their list calls them', () => {
    const { found } = paste(
      'Name,Category,Rarity,Cost',
      'Salt,Goods,Common,1',
      'Bead,Trinket,None,1',
      'Lens,Non-magical,Rare,20',
      'Owl,Wondrous item,Rare,900',
    );
    expect(found.map(({ role }) => role)).toEqual([
      'equipment',
      'equipment',
      'equipment',
      'magic-items',
    ]);
  });

  test.each([
    ['Weapon,Damage,Range\nBow,1d6,50/100\nSling,1d4,40/80', ['item', 'table']],
    ['Name,Gold\nPike,5\nRose,12', ['character', 'item']],
  ])('%j is put to the GM', (text, kinds) => expect(() => paste(text)).toThrow(asks(...kinds)));

  test('a question shows the first rows, and its answer leaves the rest of the file as it was', () => {
    const text = '|Item|Cost|\n|-|-|\n|Bow|25|\n\n|Name|Level|HP|AC|\n|-|-|-|-|\n|Ogre|4|19|5|';
    expect(() => paste(text)).toThrow('“Ogre, 4, 19, 5”');
    for (const as of ['monster', 'character'])
      expect(chosen({ as }, text).found.map(({ kind }) => kind)).toEqual(['item', as]);
  });

  test('a roster’s Hit Dice are its levels, where it gives no others', () => {
    const { found } = paste('Name,Class,HD,HP', 'Bors,Fighter,3d8,9', 'Tib,Fighter,d8,3');
    expect(found.map(({ ways }) => ways.steel)).toEqual([3, 1]);
  });

  test('damage that became a date is a range again', () => {
    const { found, warnings } = paste('Name,HD,AC,Damage', 'Orc,1,6 [13],2024-01-06');
    expect([linesOf(found[0]), warnings.length]).toEqual([['Damage: 1-6'], 1]);
  });
});

describe('monsters', () => {
  test.each([
    ['Mud man 3 HD, AC 13, 2 fists 1d6', 'Mud man 3 light'],
    ['Mud man 3 HD 12 HP AC 13 2 fists 1d6', 'Mud man 3 light'],
    ['Giant rats (12) AC 7 1/2 HD bite 1d3', 'Giant rat 1 light'],
    ['Guard 2 HD 1 AC 7', 'Guard 2 1 light'],
  ])('“%s” is a monster of its own', (line, expected) => {
    expect(monsters(paste('Orc: AC 6, HD 1', line))).toEqual(['Orc 1 light', expected]);
  });

  test.each([
    ['quoted cells', 'Wolf,"AC 7, HD 2","Att 2 claws, ML 8"\n"Hag: AC 5","HD 4"'],
    ['a column of stat lines', 'Name,Stats\nWolf,"AC 7, HD 2, Att 2 claws"\nHag,"AC 5, HD 4"'],
  ])('stat lines are the same in %s', (_, text) => {
    const reading = paste(text);
    expect([monsters(reading), reading.found[0].attacks]).toEqual([
      ['Wolf 2 light', 'Hag 4 medium'],
      2,
    ]);
  });

  test('JSON may give each monster’s stats as one line', () => {
    const reading = pasteJson([
      { name: 'Newt', stats: '4 HP, 14 STR, bite (d8)' },
      { name: 'Golem', stats: '9 HP, 3 Armor, 18 STR', description: '- Immune to fire.' },
    ]);
    expect([monsters(reading), linesOf(reading.found[1])]).toEqual([
      ['Newt 1 none', 'Golem 2 heavy'],
      ['immune to fire'],
    ]);
  });

  test.each(['', '## '])(
    'The Black Hack’s blocks are monsters under the title “%sName - HD2”',
    (mark) => {
      const { found } = paste(
        `${mark}Fen ghoul - HD2\nClaws - STR (2 Close) 2 dmg\nBite - DEX (1 Close) 4 dmg\n`,
        `${mark}Troll - HD7\nRend - STR (1 Close) 8 dmg`,
      );
      expect(found).toMatchObject([
        { name: 'Fen ghoul', level: 2, attacks: 2 },
        { name: 'Troll', level: 7 },
      ]);
      expect(linesOf(found[0])).toHaveLength(2);
    },
  );

  test('a trait goes on to its full stop, however its next line begins', () => {
    const [ghost] = paste(
      'GHOST\nAC 13, HP 27, LV 6\nCold. Immune to fire\nDuring the night only.\nChill. Numb for\n1d4 rounds.',
    ).found;
    expect(linesOf(ghost)).toEqual([
      'Cold. Immune to fire During the night only.',
      'Chill. Numb for 1d4 rounds.',
    ]);
  });

  test.each(['layout: Shadowdark\nlevel: 2', 'hit_dice: 2d8\ncr: 1'])(
    'armour ascends in a statblock with %j',
    (more) => {
      const reading = paste(`\`\`\`statblock\nname: Ooze\nac: 6\nhp: 9\n${more}\n\`\`\``);
      expect([monsters(reading), reading.warnings]).toEqual([['Ooze 2 none'], []]);
    },
  );
});

test.each([
  [
    'd4 Pit\n1-2 A troll.\n3 Mud.\n4 Spikes that deal\n1d6 damage.',
    'Pit (1d4): 1-2 A troll. | 3 Mud. | 4 Spikes that deal 1d6 damage.',
  ],
  ['2dF\tSky\n−1, −2\tRain\n0\tGrey\n+1, +2\tFair', 'Sky (2dF): -2--1 Rain | 0 Grey | 1-2 Fair'],
  ['Sky (2dF)\n−2, −1 Rain\n0 Grey\n+1, +2 Fair', 'Sky (2dF): -2--1 Rain | 0 Grey | 1-2 Fair'],
])('no row of %j is lost', (text, expected) => expect(tables(paste(text))).toEqual([expected]));
