import { describe, expect, test } from 'vitest';
import { linesOf, monsters, numbered, paste, tables } from './reading';

describe('stat lines', () => {
  test('a line gives the name, level, armour and attacks, and is kept', () => {
    const source = "Ditch ghoul: AC 6 [13], HD 2*, Att 2 × claw (1d3), MV 90' (30'), ML 12";
    expect(paste(source)).toMatchObject({
      found: [{ name: 'Ditch ghoul', level: 2, armour: 'light', attacks: 2, source }],
      warnings: [],
    });
    expect(linesOf(paste(source).found[0])).toEqual(['Attacks: 2 × claw (1d3)', 'fearless']);
  });

  test.each(['12', '12.0', '12,0'])('a sheet’s morale of %s is fearless', (morale) => {
    const { found } = paste('Name;HD;AC;Morale', `Wight;5;3;${morale}`);
    expect(linesOf(found[0])).toEqual(['fearless']);
  });

  test.each([
    ['4 Toll wardens: HD 3; AC 4[15]; Atk halberd (1d10); Move 9', ['Toll warden 3 medium']],
    ['**AC** 7 [12] · **HD** ½ (hp 2, 3) · **Att** 1 × bite', ['Unnamed monster 1 light']],
    ['Skeleton HD1 AC8 hp4', ['Skeleton 1 none']],
    ['Zombie – AC: 8, HD: 2, #At: 1, Dam: 1d8', ['Zombie 2 none']],
    ["Cultist: Armor 14, Move 120', 2 Hit Dice, Morale 10.", ['Cultist 2 medium']],
    ['Knight: HD 3, AC as plate', ['Knight 3 heavy']],
    ['Slime: HD 2 AC unarmoured', ['Slime 2 none']],
    ['Orc: AC 6, HD 1. Ogre: AC 5, HD 4+1.', ['Orc 1 light', 'Ogre 4 medium']],
    ['Bandit: AC 7, HD 1, led by a chief (AC 4, HD 3).', ['Bandit 1 light', 'Chief 3 medium']],
    [
      '12. Gate. Six orcs (AC 6; HD 1) dice with a captain of the guard (AC 2;\nHD 4; hp 21).',
      ['Orc 1 light', 'Captain of the guard 4 heavy'],
    ],
  ])('%s', (text, expected) => expect(monsters(paste(text))).toEqual(expected));

  test.each([
    ['2 claws (1d3), 1 bite (1d4)', 3],
    ['2 × claw + 1 × bite or 1 × breath', 3],
    ['2 claws +4 melee (1d6)', 2],
    ['vine +4 melee (1d6)', undefined],
  ])('the attacks “%s” count as %s', (text, attacks) => {
    expect(paste(`Beast: AC 7, HD 2, Att ${text}`).found[0].attacks).toBe(attacks);
  });
});

describe('conversion', () => {
  const listed = (dice, armour) => paste('Name\tHD\tAC', `Beast\t${dice}\t${armour}`);

  test.each([
    ['3+1', 3],
    ['1-1', 1],
    ['2*', 2],
    ['½', 1],
    ['1/2', 1],
    ['0', 1],
    ['1 hp', 1],
    ['45 hp', 10],
    ['5 to 7', 5],
    ['12* (54hp)', 12],
    ['3d8+2', 3],
  ])('Hit Dice %s are level %i', (dice, level) => {
    expect(listed(dice, '7 [12]')).toMatchObject({ found: [{ level }], warnings: [] });
  });

  test.each([
    [9, 'none'],
    [8, 'none'],
    [7, 'light'],
    [6, 'light'],
    [5, 'medium'],
    [4, 'medium'],
    [3, 'heavy'],
    [-2, 'heavy'],
  ])('descending %i is %s, and so is 19 minus that ascending', (value, armour) => {
    for (const written of [value, 19 - value, `${value} [${19 - value}]`]) {
      expect(listed(1, written).found[0].armour).toBe(armour);
    }
  });

  test.each([
    ['7[13]', 'light', []],
    ['15 (11)', 'medium', [expect.stringContaining('assumed to be ascending')]],
    ['7', 'light', [expect.stringContaining('assumed to be descending')]],
    ['varies', 'none', [expect.stringContaining('“varies” is no armour class')]],
    ['', 'none', ['No armour class is given for “Beast”, so none is worn.']],
  ])('armour class “%s” is %s, with any assumption stated', (written, armour, warnings) => {
    expect(listed(1, written)).toMatchObject({ found: [{ armour }], warnings });
  });

  test('a low class in a list that plainly ascends is ascending too', () => {
    const list = paste(
      'Name,HD,AC',
      'Ooze,3,7',
      numbered(10, (n) => `Orc ${n},1,14`),
    );
    expect(monsters(list)[0]).toBe('Ooze 3 none');
  });

  test.each([
    ['Special', 1, 'is no number of Hit Dice'],
    ['7-May', 5, 'have become the date'],
    ['99', 40, 'level 99 became 40'],
  ])('Hit Dice “%s” give level %i and a warning', (dice, level, warning) => {
    expect(listed(dice, '7 [12]')).toMatchObject({
      found: [{ level }],
      warnings: [expect.stringContaining(warning)],
    });
  });
});

describe('pages and lists', () => {
  test.each([
    ['lines under headings', '## Wolf\nAC 7 [12], HD 2\n## Hag\n**AC** 5 [14] **HD** 4'],
    ['bullets', '- **Wolf**: AC 7 [12], HD 2\n- **Hag**: AC 5 [14], HD 4'],
    [
      'two-column tables',
      '# Wolf\n| AC | 7 [12] |\n|--|--|\n| HD | 2 |\n# Hag\n|Stat|Value|\n|--|--|\n|**Armour Class**|5 [14]|\n|Hit Dice|4|',
    ],
    ['one-row tables', '# Wolf\n|AC|HD|\n|--|--|\n|7 [12]|2|\n# Hag\n|AC|HD|\n|--|--|\n|5 [14]|4|'],
    [
      'a line for each stat',
      'Wolf\nArmour Class 7 [12]\nHit Dice 2\n\nHag\nARMOR CLASS: 5 [14]\nHIT DICE: 4',
    ],
    [
      'tables copied from a web page',
      'Wolf\nArmor Class:\t7 [12]\nHit Dice:\t2\n\nHag\nArmor Class:\t5 [14]\nHit Dice:\t4',
    ],
    ['a list', 'Monster Name;hit_dice;Armor Class\nWolf;2;7 [12]\nHag;4;5 [14]'],
    ['a list lined up with spaces', 'Name  HD  AC\nWolf  2   7 [12]\nHag   4   5 [14]'],
    ['a column for each', 'Name,Wolf,Hag\nHD,2,4\nAC,7 [12],5 [14]'],
  ])('monsters are the same as %s', (_, text) => {
    const reading = paste(text);
    expect([monsters(reading), reading.warnings]).toEqual([['Wolf 2 light', 'Hag 4 medium'], []]);
  });

  test('the text around the stats is kept with the monster', () => {
    const [hag] = paste(
      '# Hag',
      'Drowns travellers.',
      '',
      'AC 5 [14], HD 4',
      '',
      '- **Mimic:** Voices.',
    ).found;
    for (const text of [[hag.description, ...linesOf(hag)].join(), hag.source]) {
      expect(text).toContain('Drowns travellers.');
      expect(text).toContain('Mimic: Voices.');
    }
  });

  test('a line of size and alignment is not the name', () => {
    const block =
      'Mire brute\nLarge giant, chaotic evil\nArmor Class 13\nHit Points 59 (7d10 + 21)';
    expect(monsters(paste(block))).toEqual(['Mire brute 7 light']);
  });

  test('a list with a die is a table and its monsters', () => {
    const reading = paste('d4,Monster,HD,AC', '1-3,Rat,1,9', '4,Bear,4,6');
    expect(tables(reading)).toHaveLength(1);
    expect(monsters(reading)).toEqual(['Rat 1 none', 'Bear 4 light']);
  });

  test('what is no monster is listed', () => {
    expect(paste('Name,HD,AC', 'Undead,,', 'Ghoul,2,6 [13]', ',3,5').warnings).toEqual([
      'Row 2: “Undead” is not a monster, and was left out.',
      'Row 4 has no name, and was left out.',
    ]);
    expect(paste('Ghoul: AC 6 [13], HD 2', 'Wisp: AC unknown').warnings).toEqual([
      'Line 2: “Wisp: AC unknown” was left out.',
    ]);
  });
});

describe('stat lines with no Hit Dice and no armour class', () => {
  test('Cairn’s become monsters, with a warning that the level is a guess', () => {
    const reading = paste(
      'Footpad: 4 HP, 1 Armor, 12 STR, 12 DEX, 9 WIL, cudgel (d6)',
      'Bog troll: 13 HP, 2 Armour, 16 STR, claws (d8+d8)',
      'Cur: STR 7, DEX 12, 3hp, bite (d4)',
    );
    expect(monsters(reading)).toEqual(['Footpad 1 light', 'Bog troll 3 medium', 'Cur 1 none']);
    expect(linesOf(reading.found[0])).toEqual(['cudgel (d6)']);
    expect(reading.warnings).toEqual([expect.stringMatching(/read as Cairn.*a guess/)]);
  });

  test.each([
    [['Footpad', '4 HP, 1 Armor'], 'Footpad 1 light'],
    [['# Footpad', '9 HP, 8 STR, 14 DEX, spear (d6)', '- Runs.', '- Lies.'], 'Footpad 2 none'],
    [['Hill giant  SKILL 9  STAMINA 14'], 'Hill giant 3 none'],
    [['Gravedigger', 'HP 8 Morale 7 Mail -d4 Spade d6'], 'Gravedigger 2 medium'],
  ])('%j is one monster and no table', (lines, expected) => {
    const reading = paste(...lines);
    expect([monsters(reading), reading.found.length]).toEqual([[expected], 1]);
  });

  test('this game’s own keep their level, FC and Hits', () => {
    const { found, warnings } = paste('Ogre: Level 4, FC 3, 18 Hits, light armour, eats ponies');
    expect(found).toMatchObject([
      {
        name: 'Ogre',
        level: 4,
        fc: 3,
        hitDice: '18',
        armour: 'light',
        abilities: [{ text: 'eats ponies' }],
      },
    ]);
    expect(warnings).toEqual([]);
  });

  test('a table that only speaks of hit points stays a table', () => {
    const { found } = paste('1. Heals 4 HP', '2. Lose 1 Armor', '3. Gain 2 STR');
    expect(found).toMatchObject([{ kind: 'table', die: '1d3' }]);
  });
});
