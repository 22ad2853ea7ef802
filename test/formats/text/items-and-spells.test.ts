import { describe, expect, test } from 'vitest';
import { linesOf, paste } from './reading';

describe('price lists', () => {
  test.each([
    ['Cost', '12', 12],
    ['Cost', '1,200 gp', 1200],
    ['Cost', '2 gp, 300 cp', 5],
    ['Price (sp)', '250', 25],
    ['Value', '3 gold', 3],
    ['Cost', 'Free', 0],
  ])('under “%s”, “%s” is %d thalers', (header, written, price) => {
    expect(paste(`Name\t${header}`, `Rope\t${written}`)).toMatchObject({
      found: [{ kind: 'item', name: 'Rope', price, text: '' }],
      warnings: [],
    });
  });

  test('small change is rounded up to a thaler, and kept as it was written', () => {
    expect(paste('Name,Cost', 'Torch,5 cp')).toMatchObject({
      found: [{ price: 1, text: 'Cost: 5 cp' }],
      warnings: ['Prices were rounded up to whole thalers for “Torch”.'],
    });
  });

  test.each(['varies', '1d6 gp', '2 gp a day'])(
    '“%s” is no price, and is kept as words',
    (written) => {
      expect(paste('Name\tCost', `Rope\t${written}`)).toMatchObject({
        found: [{ price: null, text: `Cost: ${written}` }],
        warnings: [expect.stringContaining('is not one sum')],
      });
    },
  );

  test.each([
    ['lines', 'Rope, 50 ft ..... 1 gp\nLantern (10 gp): burns blue'],
    ['a sheet with no header', '"Rope, 50 ft",1 gp\nLantern,10 gp'],
    ['JSON', '{"Rope, 50 ft": {"cost": 1}, "Lantern": {"cost": {"quantity": 10, "unit": "gp"}}}'],
  ])('items are the same in %s', (_, text) => {
    expect(paste(text).found).toMatchObject([
      { name: 'Rope, 50 ft', price: 1 },
      { name: 'Lantern', price: 10 },
    ]);
  });

  test('a list in the library’s own words gives each item its kind and abilities', () => {
    const [ring] = paste(
      'Name,Kind,Price,Abilities,Description',
      'Ring,Great Item,900,immune to fire,Warm',
    ).found;
    expect(ring).toMatchObject({ role: 'great-items', price: 900, text: 'Warm' });
    expect(linesOf(ring)).toEqual(['immune to fire']);
  });
});

describe('spell lists', () => {
  test.each([
    [
      'a sheet',
      'Spell,Level,Range,Duration,Effect\nVeil,2,10 ft,1 turn,Hides all who stand still.',
    ],
    [
      'a page',
      '# Level 2\n## Veil\n**Duration:** 1 turn\n**Range:** 10 ft\n\nHides all who stand still.',
    ],
    ['a book’s column', 'Veil\nTier 2\nRange: 10 ft Duration: 1 turn\nHides all who\nstand still.'],
  ])('a spell is the same in %s', (_, text) => {
    expect(paste(text).found).toMatchObject([
      {
        kind: 'spell',
        name: 'Veil',
        level: 2,
        range: '10 ft',
        text: 'Hides all who stand still.\nDuration: 1 turn',
      },
    ]);
  });

  test('a list in the library’s own words gives each spell its casting time and abilities', () => {
    const [spark] = paste('Name,Level,Casting time,Abilities', 'Spark,1,2,2d6 fire').found;
    expect(spark).toMatchObject({
      rounds: 2,
      abilities: [{ type: 'trigger', moment: 'as an action' }],
    });
  });
});
