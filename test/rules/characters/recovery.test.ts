import { describe, expect, test } from 'vitest';
import { byHand } from '#rules/abilities/effects';
import { affect, asBearer, outsideFights } from '#rules/characters/effects';
import { endOfRest, giveAid, heal, restFor } from '#rules/characters/recovery';
import { armourBarsCasting, castRefusal, payFor } from '#rules/characters/spells';
import { DAY, HOUR } from '#shared/clock';
import { hero, spell } from '../../support/characters';
import { playWith, rolling } from '../../support/dice';
import { effectsOf } from '../../support/effects';

const at = (now) => playWith([], {}, { now });

describe('healing', () => {
  test.each([
    [-4, 3, 3],
    [2, 3, 5],
    [7, 3, 8],
  ])('from %i Hits by %i leaves %i of 8: it counts up from 0', (hits, amount, after) => {
    const ada = hero({ hits, maxHits: 8 });
    heal(ada, amount);
    expect(ada.hits).toBe(after);
  });

  test('does nothing for the dead', () => {
    expect(heal({ ...hero({ hits: 0, maxHits: 8 }), dead: true }, 5)).toBe(0);
  });

  test('a night’s rest restores Hits equal to level, and all mana', () => {
    const ada = hero({ ways: { magic: 2, steel: 1 }, hits: -2, maxHits: 12, mana: 0 });
    restFor(playWith(), ada);
    expect(ada).toMatchObject({ hits: 3, mana: 2 });
  });

  test('a night’s rest lasts until dawn, and at least six hours', () => {
    expect(endOfRest(at(21 * HOUR))).toBe(DAY + 6 * HOUR);
    expect(endOfRest(at(3 * HOUR))).toBe(9 * HOUR);
  });

  test.each([
    ['rope', 1],
    ['doctor’s bag', 2],
  ])('aid from a friend with a %s brings a downed survivor to %i', (gear, hits) => {
    const ada = hero({ hits: -3, maxHits: 8 });
    giveAid(playWith(), [ada], [ada, hero({ gear })]);
    expect(ada.hits).toBe(hits);
  });
});

describe('a spell', () => {
  const caster = (mana) =>
    hero({ ways: { magic: 2 }, mana, spells: [spell('Bolt'), spell('Ward')] });

  test('costs 1 mana and cannot be cast again until dawn, at 06:00', () => {
    const ada = caster(2);
    const [bolt, ward] = ada.spells;
    payFor(at(23 * HOUR), ada, bolt);
    expect(ada.mana).toBe(1);
    expect(castRefusal(at(23 * HOUR), ada, ward)).toBeNull();
    expect(castRefusal(at(DAY + 6 * HOUR - 1), ada, bolt)).toMatch(/until dawn/);
    expect(castRefusal(at(DAY + 6 * HOUR), ada, bolt)).toBeNull();
  });

  test.each([
    [5 * HOUR, 6 * HOUR],
    [6 * HOUR, DAY + 6 * HOUR],
  ])('cast at minute %i is ready at minute %i', (now, readyAt) => {
    const ada = caster(2);
    payFor(at(now), ada, ada.spells[0]);
    expect(ada.spells[0].readyAt).toBe(readyAt);
  });

  test('cannot be cast without mana', () => {
    const ada = caster(0);
    expect(castRefusal(playWith(), ada, ada.spells[0])).toMatch(/no mana/);
  });

  test.each([
    ['light', 1],
    ['medium', 2],
    ['heavy', 3],
  ])('in %s armour takes %i Steel levels', (grade, needed) => {
    const bar = (steel) =>
      armourBarsCasting(playWith(), hero({ ways: { magic: 1, steel }, gear: `${grade} armour` }));
    expect(bar(needed - 1)).toMatch(`${needed} Steel level`);
    expect(bar(needed)).toBeNull();
  });
});

describe('harm outside a fight', () => {
  function suffer(effect, faces, rules) {
    const ada = hero({ hits: 10 });
    rolling(
      faces,
      (play) =>
        affect(play, outsideFights(play), effectsOf(effect), [asBearer(play, ada)], byHand()),
      rules,
      {
        scene: null,
      },
    );
    return ada;
  }
  const trap = '7, Alertness halves';

  test('is halved by a save, rounded in the saver’s favour', () => {
    expect([suffer(trap, [6]).hits, suffer(trap, [5]).hits]).toEqual([7, 3]);
  });

  test('is avoided by a save when the effect says all', () => {
    expect(suffer('Alertness or 7', [6]).hits).toBe(10);
  });

  test('allows its save even while the Saves switch is off', () => {
    expect(suffer(trap, [6], { saves: false }).hits).toBe(7);
  });

  test('never falls below 0', () => {
    expect(suffer('d6-4', [1]).hits).toBe(10);
  });

  test('can take Hits below 0, and brings its critical wound at once', () => {
    expect(suffer('12', [6])).toMatchObject({ hits: -2, wounds: [{ name: 'lost eye' }] });
  });
});
