import { describe, expect, test } from 'vitest';
import { paste } from './reading';

const WREN = { Name: 'Wren', Way: 'Fighter', Level: 2, PHY: 12, CRA: 10, SPI: 8, Hits: 9 };

/** Reads a roster of Wren alone, with some of her columns changed or added. */
function wren(changes) {
  const row = { ...WREN, ...changes };
  const { found, warnings } = paste(Object.keys(row).join('\t'), Object.values(row).join('\t'));
  return { ...found[0], warnings };
}

describe('rosters', () => {
  test('every known column reaches the sheet, and the others the notes', () => {
    const character = wren({
      Player: 'Sam',
      Armour: 'medium and shield',
      Thalers: '1,200',
      Accomplishments: 'Find the seal; Cross the fen (done)',
      Notes: 'Owes Odo',
      HOME_TOWN: 'Reedham',
    });
    expect(character).toMatchObject({
      kind: 'character',
      name: 'Wren',
      player: 'Sam',
      ways: { steel: 2, magic: 0, arts: 0 },
      stats: { physique: 12, craft: 10, spirit: 8 },
      hits: 9,
      maxHits: 9,
      gear: 'medium armour\nshield',
      thalers: 1200,
      accomplishments: [
        { text: 'Find the seal', state: 'open' },
        { text: 'Cross the fen', state: 'fulfilled' },
      ],
      notes: 'Owes Odo\nHome town: Reedham',
      warnings: [],
    });
  });

  test.each([
    ['Fighter 2/Caster 1', '', [2, 1, 0], 0],
    ['2 Steel + 1 Arts', 3, [2, 0, 1], 0],
    ['Fighter/Caster', '2/1', [2, 1, 0], 0],
    ['Fighter/Caster', 4, [2, 2, 0], 0],
    ['Way of Arts', '3rd', [0, 0, 3], 0],
    ['Magic-User', 3, [0, 3, 0], 1],
    ['Fighter 2', 5, [2, 0, 0], 1],
    ['Caster', '', [0, 1, 0], 1],
    ['Beekeeper', 2, [2, 0, 0], 1],
  ])('“%s” at level “%s” is %j, with %i warnings', (Way, Level, [steel, magic, arts], count) => {
    const { ways, warnings } = wren({ Way, Level });
    expect([ways, warnings.length]).toEqual([{ steel, magic, arts }, count]);
  });

  test.each(['5/7', '5 of 7', '7-May'])('Hits of “%s” are 5 of 7', (Hits) => {
    expect(wren({ Hits })).toMatchObject({ hits: 5, maxHits: 7 });
  });

  test.each(['1200', '1.200', '1 200 th', '1,200.00'])('“%s” is 1,200 thalers', (Thalers) => {
    expect(wren({ Thalers })).toMatchObject({ thalers: 1200, notes: '' });
  });

  test('words beside a number or a grade go to the notes', () => {
    expect(wren({ Armour: 'elven chain', Thalers: '12 and a ruby' })).toMatchObject({
      gear: 'medium armour',
      thalers: 12,
      notes: 'Armour: elven chain\nThalers: 12 and a ruby',
    });
  });

  test('a value that is no number is named with its row', () => {
    expect(wren({ PHY: 'high' }).warnings).toEqual([
      'Row 2, “Wren”: “high” is not a number, so it was not used for Physique.',
      'Row 2, “Wren”: 10 was assumed for Physique.',
    ]);
  });

  test('a missing column is one warning for the whole roster', () => {
    expect(paste('Character,Class,Lvl,HP', 'Wren,Fighter,2,9', 'Odo,Caster,1,3').warnings).toEqual([
      'In every row, 10 was assumed for Physique, Craft and Spirit.',
    ]);
  });

  test('a name alone is a character, but a group’s title and a total are not', () => {
    const { found, warnings } = paste(
      'Name,Way,Level,HP',
      'Ida',
      'Hirelings',
      'Tam,Fighter,1,3',
      'Total,,1,3',
    );
    expect(found.map(({ name }) => name)).toEqual(['Ida', 'Tam']);
    expect(warnings.slice(0, 2)).toEqual([
      'Row 3: “Hirelings” is not a character, and was left out.',
      'Row 5: “Total, 1, 3” is not a character, and was left out.',
    ]);
  });

  test('a roster may have a column for each character', () => {
    expect(paste('Name,Wren,Odo', 'Player,Sam,Kim', 'Hits,8,4').found).toMatchObject([
      { name: 'Wren', player: 'Sam', maxHits: 8 },
      { name: 'Odo', player: 'Kim', maxHits: 4 },
    ]);
  });

  test('a list of spells is no roster, and their ranges are no keys', () => {
    const { found } = paste('Name,Level,Range,Duration', 'Spark,1,30,instant', 'Veil,2,10,1 turn');
    expect(found).toMatchObject([
      { kind: 'spell', level: 1 },
      { kind: 'spell', level: 2 },
    ]);
  });
});
