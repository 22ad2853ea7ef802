import { describe, expect, test } from 'vitest';
import { openWounds, speedOf } from '#rules/abilities/powers';
import { attemptChances } from '#rules/characters/attempts';
import { DAY } from '#shared/clock';
import { hero, PLAIN_ATTEMPT } from '../../support/characters';
import { plain, playWith } from '../../support/dice';
import { duel, lost, SYSTEMS, setUp, strike } from '../../support/fight';

describe.each(SYSTEMS)('in %s', (system) => {
  const rules = { system };
  const is5mail = system === '5mail';

  function felled(belowZero, more) {
    const f = duel({ hits: 1 }, {}, { system, ...more });
    strike(f, f.orc, belowZero + 1);
    return f;
  }

  test.each([
    [1, 0, 'scar', [], null],
    [2, 0, 'scar', [], null],
    [3, 0, 'deep cut', [4], 4],
    [1, 3, 'deep cut', [1], 1],
    [5, 0, 'cracked ribs', [3, 4], 7],
    [6, 0, 'broken arm', [1, 2, 3], 16],
    [6, 1, 'broken leg', [1, 2, 3], 26],
    [4, 4, 'lost eye', [], null],
    [6, 3, 'lost arm', [], null],
    [5, 5, 'lost leg', [], null],
  ])('a %i with %i Hits below zero is a %s', (face, belowZero, name, dayFaces, days) => {
    const f = felled(belowZero);
    f.endPhase(face, ...dayFaces);
    const openAfter = (minutes) => openWounds({ now: f.play.now + minutes }, f.ada.creature);
    expect(f.ada.creature.dead).toBe(false);
    expect(openAfter((days ?? 9999) * DAY - 1)).toMatchObject([{ name }]);
    expect(openAfter((days ?? 9999) * DAY)).toHaveLength(days ? 0 : 1);
  });

  test('the log adds up the days that a wound lasts', () => {
    const f = felled(0);
    f.endPhase(5, 2, 3);
    expect(f.play.lines.flatMap(({ working }) => working.map(plain)).join()).toContain(
      'mends in 5 days',
    );
  });

  test('a total of 11 or more is death', () => {
    const [eleven, more] = [felled(5), felled(5)];
    eleven.endPhase(6);
    more.affect([more.ada], '30');
    more.endPhase(1);
    expect([eleven.ada.creature.dead, more.ada.creature.dead]).toEqual([true, true]);
  });

  test('the roll comes once, as the phase ends, however many blows fell', () => {
    const f = setUp({ party: [{ hits: 1 }], foes: [{ count: 2 }], rules });
    const [ada, first, second] = [...f.party, ...f.foes];
    strike(f, first, 3);
    f.aim(second, ada);
    strike(f, second, 4);
    expect(ada.creature.wounds).toEqual([]);
    f.endPhase(2);
    expect(ada.creature.wounds).toMatchObject([{ name: 'lost eye' }]);
  });

  test('someone lying down rolls again only in a phase in which they lose Hits', () => {
    const f = felled(0);
    f.endPhase(1);
    f.endPhase();
    f.affect([f.ada], '1');
    f.endPhase(1);
    expect(f.ada.creature.wounds).toHaveLength(2);
  });

  test('with the switch off, a character simply drops', () => {
    const f = felled(5, { criticalWounds: false });
    f.endPhase();
    expect(f.ada).toMatchObject({
      state: { standing: 'down' },
      creature: { dead: false, wounds: [] },
    });
  });

  test('a monster simply drops unless it is named', () => {
    const [plain, named] = [false, true].map((named) => duel({}, { hits: 1, named }, rules));
    for (const f of [plain, named]) strike(f, f.ada, 1);
    plain.endPhase();
    named.endPhase(2);
    expect([plain.orc.state.standing, plain.orc.creature.wounds]).toEqual(['down', []]);
    expect(named.orc.creature).toMatchObject({ dead: false, wounds: [{ name: 'scar' }] });
  });

  test('the campaign’s own table is used', () => {
    const row = {
      from: 1,
      name: 'bruise',
      abilities: [],
      days: '2',
      fatal: false,
    };
    const f = felled(5, { woundTable: [row] });
    f.endPhase(6);
    expect(f.ada.creature.wounds).toMatchObject([
      { name: 'bruise', healsAt: f.play.now + 2 * DAY },
    ]);
  });

  test.each([
    ['scar', 2],
    ['deep cut', 2],
    ['lost eye', 2],
    ['cracked ribs', 0],
  ])('with a %s, a blow that would only just hit does %i', (wound, harm) => {
    const f = duel({ wounds: [wound] }, {}, rules);
    f.declare(f.orc, 'defend');
    f.act(f.ada, ...(is5mail ? [3] : [3, 3]), ...(harm ? [harm] : []));
    expect(lost(f.orc)).toBe(harm);
  });

  test.each([
    ['cracked ribs', 2],
    ['lost eye', 0],
  ])('with a %s, a shot that would only just hit does %i', (wound, harm) => {
    const f = duel({ gear: 'bow', wounds: [wound] }, {}, rules);
    f.endPhase();
    f.act(f.ada, is5mail ? 3 : 5, ...(harm ? [harm] : []));
    expect(lost(f.orc)).toBe(harm);
  });

  describe.each(['broken arm', 'lost arm'])('a %s', (wound) => {
    test('allows no shield', () => {
      const f = duel({ gear: 'sword, shield', wounds: [wound] }, {}, rules);
      f.declare(f.ada, 'defend');
      f.act(f.orc, ...(is5mail ? [6] : [3, 3]), 5);
      expect(lost(f.ada)).toBe(5);
    });

    test('allows no two-handed weapon', () => {
      const f = duel(
        { gear: 'greatsword, knife', stats: { physique: 18 }, wounds: [wound] },
        {},
        rules,
      );
      expect(() => f.declare(f.ada, 'attack', 'greatsword')).toThrow('cannot use that weapon');
      strike(f, f.ada, 5);
      expect(lost(f.orc)).toBe(5);
    });
  });

  test.each(['broken leg', 'lost leg'])('a %s halves speed and allows no charge', (wound) => {
    const f = duel({ wounds: [wound] }, {}, rules);
    expect([speedOf(f.orc), speedOf(f.ada)]).toEqual([30, 15]);
    expect(() => f.declare(f.ada, 'charge')).toThrow(`cannot charge (${wound})`);
  });
});

describe('on the sheet', () => {
  const sixths = (character, task, stat = null, play = playWith()) =>
    Math.round(6 * attemptChances(play, character, { ...PLAIN_ATTEMPT, task, stat }).success);

  test.each([
    ['scar', [0, 0, 0, 0]],
    ['deep cut', [-1, 0, 0, 0]],
    ['cracked ribs', [0, 0, -1, 0]],
    ['lost eye', [0, 0, 0, -1]],
  ])(
    'a %s changes a Physique task, a Craft task, Toughness and Alertness by %j',
    (wound, changes) => {
      const rolls = [['Climbing', 'physique'], ['Forgery', 'craft'], ['Toughness'], ['Alertness']];
      const change = (roll) => sixths(hero({ wounds: [wound] }), ...roll) - sixths(hero(), ...roll);
      expect(rolls.map(change)).toEqual(changes);
    },
  );

  test('a wound’s effect ends by the campaign clock', () => {
    const ada = hero({ wounds: ['deep cut'] });
    ada.wounds[0].healsAt = 3 * DAY;
    const at = (now) => sixths(ada, 'Climbing', 'physique', playWith([], {}, { now }));
    expect([at(3 * DAY - 1), at(3 * DAY)]).toEqual([1, 2]);
  });
});
