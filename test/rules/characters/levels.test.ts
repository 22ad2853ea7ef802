import { describe, expect, test } from 'vitest';
import { grimoire } from '#records/library/entries';
import { fcOf, levelOf, maxMana } from '#rules/characters/levels';
import { monsterFc, rollMonsterHits } from '#rules/characters/monsters';
import { choiceRefusal, knows, learn, levelOwed } from '#rules/characters/spells';
import { previewLevel } from '#rules/growth/level-preview';
import { earnLevel, placeLetter, takeLevel } from '#rules/growth/level-up';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { tierOf } from '#rules/tiers';
import { PLAIN_MONSTER } from '#shared/blanks';
import { hero, LIBRARY } from '../../support/characters';
import { playWith, rolling } from '../../support/dice';
import { openCopy } from '../../support/safety';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const fc = (details, rules) => fcOf({ ...HOUSE_DEFAULTS, ...rules }, hero(details));

function rise(character, way, faces, spells = LIBRARY.spells) {
  rolling(faces, (play) => {
    earnLevel(play, character, 'gm', '');
    takeLevel(play, character, way, spells);
  });
  return character;
}

test('Tier is 1 at levels 1–3, 2 at 4–6, 3 at 7–9 and 4 from 10', () => {
  expect([...LEVELS, 13].map(tierOf)).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4]);
});

test('Ways mix freely, and level is their sum, 12 at most', () => {
  expect(levelOf(hero({ ways: { steel: 2, magic: 3, arts: 1 } }))).toBe(6);
  expect(() => hero({ ways: { steel: 7, magic: 6 } })).toThrow('the highest is 12');
  expect(() => rise(hero({ ways: { steel: 6, arts: 6 } }), 'arts', [])).toThrow('the highest');
});

describe('Fighting Capability', () => {
  test('a pure Fighter’s runs 1 1 2 3 4 4 6 6 7 8 9 9', () => {
    const byLevel = LEVELS.map((steel) => fc({ ways: { steel } }));
    expect(byLevel).toEqual([1, 1, 2, 3, 4, 4, 6, 6, 7, 8, 9, 9]);
  });

  test.each(['magic', 'arts'])('in the Way of %s it is Tier − 1', (way) => {
    expect([1, 3, 4, 7, 12].map((level) => fc({ ways: { [way]: level } }))).toEqual([
      0, 0, 1, 2, 3,
    ]);
  });

  test('mixed Ways take Tier from all levels and Additional Hits from Steel', () => {
    expect(fc({ ways: { steel: 1, magic: 3 } })).toBe(2);
  });

  test('a lower divisor makes Additional Hits count for more', () => {
    const withDivisor = (fcDivisor) => fc({ ways: { steel: 4 } }, { fcDivisor });
    expect([4, 3, 2, 1].map(withDivisor)).toEqual([3, 4, 5, 9]);
  });

  test('the other formula is a tenth of maximum Hits less Additional Hits, rounded down', () => {
    const withHits = (hits) => fc({ ways: { steel: 5 }, hits }, { fcFormula: 'maximum-hits' });
    expect([19, 20, 29, 30].map(withHits)).toEqual([0, 1, 1, 2]);
  });
});

describe('a new level', () => {
  test('rolls one d6 per level and adds all Additional Hits', () => {
    expect(rise(hero({ ways: { steel: 2 }, hits: 10 }), 'steel', [3, 4, 5]).maxHits).toBe(18);
    expect(rise(hero({ ways: { steel: 2 }, hits: 10 }), 'arts', [3, 4, 5]).maxHits).toBe(16);
  });

  test('gives at least the old maximum + 1', () => {
    expect(rise(hero({ hits: 6 }), 'arts', [1, 2]).maxHits).toBe(7);
  });

  test('raises current Hits by as much as the maximum', () => {
    expect(rise(hero({ hits: 2, maxHits: 6 }), 'arts', [5, 5])).toMatchObject({
      hits: 6,
      maxHits: 10,
    });
  });

  test('in Magic first gives 1 mana, Unveil Arcana and two more spells to choose', () => {
    const ada = rise(hero(), 'magic', [1, 1]);
    expect(ada).toMatchObject({ mana: 1, spellsOwed: 2, spells: [{ name: 'Unveil Arcana' }] });
  });

  describe('in Magic first gives the spell that identifies', () => {
    const [unveil, ...others] = LIBRARY.spells;
    const begin = (library) => rise(hero(), 'magic', [1, 1], library);

    test('whatever it is called, and wherever it stands', () => {
      const namesake = { ...others[0], name: unveil.name };
      const ada = begin([namesake, ...others, { ...unveil, name: 'Second Sight' }]);
      expect(ada).toMatchObject({ spellsOwed: 2, spells: [{ name: 'Second Sight' }] });
      expect([levelOwed(ada), choiceRefusal(ada, namesake)]).toEqual([0, null]);
      learn(ada, namesake);
      expect(levelOwed(ada)).toBe(1);
      expect(choiceRefusal(ada, others[1])).toContain('another of level 0');
    });

    test('or a third choice, where the library has none', () => {
      const ada = begin(others);
      expect(ada).toMatchObject({ spellsOwed: 3, spells: [] });
      for (const level of [0, 0, 1]) {
        const spell = others.find((one) => one.level === level && !knows(ada, one.name));
        expect([levelOwed(ada), choiceRefusal(ada, spell)]).toEqual([level, null]);
        learn(ada, spell);
      }
    });

    test('also in a campaign from before abilities, where that is only its description', () => {
      const library = grimoire.all(openCopy('format-1.trove').campaign.db);
      expect(begin(library).spells).toMatchObject([{ name: 'Unveil Arcana', abilities: [] }]);
    });
  });

  test('in Magic later gives 1 mana and one spell', () => {
    const ada = rise(hero({ ways: { magic: 1 } }), 'magic', [1, 1]);
    expect([ada.mana, maxMana(ada), ada.spellsOwed]).toEqual([2, 2, 1]);
  });

  test('in Arts gives 5 letters, placed freely but not beyond EXPERT', () => {
    const ada = rise(hero({ tasks: { Sneaking: 5 } }), 'arts', [1, 1]);
    placeLetter(ada, 'Sneaking');
    expect(() => placeLetter(ada, 'Sneaking')).toThrow('already EXPERT');
    for (const task of ['Melee', 'Melee', 'Riding', 'Morale']) placeLetter(ada, task);
    expect(ada.tasks.map((task) => task.letters)).toEqual([6, 2, 1, 1]);
    expect(() => placeLetter(ada, 'Riding')).toThrow('no letters left');
  });

  test('waits for its Way and Hits, and until then counts for nothing', () => {
    const ada = hero({ ways: { steel: 3 } });
    earnLevel(playWith(), ada, 'gm', '');
    expect([levelOf(ada), fcOf(HOUSE_DEFAULTS, ada), ada.maxHits]).toEqual([3, 2, 20]);
  });

  test('cannot be taken before it is earned', () => {
    expect(() => takeLevel(playWith(), hero(), 'steel', [])).toThrow('no level waiting');
  });

  test('can be previewed exactly, without touching the character', () => {
    const ada = hero({ ways: { steel: 1 }, hits: 8 });
    const before = structuredClone(ada);
    const { chances, ...preview } = previewLevel(playWith(), ada, 'steel');
    expect(preview).toMatchObject({ level: [1, 2], fc: [1, 1], hitDice: '2d6 + 4' });
    expect(chances.map(({ total }) => total)).toEqual([9, 10, 11, 12, 13, 14, 15, 16]);
    expect(chances[0].chance).toBeCloseTo(10 / 36, 12);
    expect(ada).toEqual(before);
  });
});

describe('a monster', () => {
  const ogre = (stats) => ({ ...PLAIN_MONSTER, name: 'Ogre', plural: 'Ogres', level: 4, ...stats });
  const hits = (block, faces) => rolling(faces, (play) => rollMonsterHits(play, block, '')).hits;

  test('has one d6 of Hits per level', () => {
    expect(hits(ogre(), [1, 2, 3, 4])).toBe(10);
  });

  test('has FC of Tier − 1, or of Tier with the switch on', () => {
    const byLevel = (rules) => [1, 4, 9, 10].map((level) => monsterFc(rules, ogre({ level })));
    expect(byLevel(HOUSE_DEFAULTS)).toEqual([0, 1, 2, 3]);
    expect(byLevel({ ...HOUSE_DEFAULTS, monsterFcIsTier: true })).toEqual([1, 2, 3, 4]);
  });

  test('can have its Hits and FC set by hand', () => {
    expect(hits(ogre({ hitDice: '25' }), [])).toBe(25);
    expect(monsterFc(HOUSE_DEFAULTS, ogre({ fc: 0 }))).toBe(0);
  });
});
