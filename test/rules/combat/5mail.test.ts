import { describe, expect, test } from 'vitest';
import { duel, lost, setUp } from '../../support/fight';

/** Shows that a face one lower misses, and that this one hits. */
function expectToNeed(face, make) {
  const [low, enough] = [make(), make()];
  low.act(low.ada, face - 1);
  enough.act(enough.ada, face, 2);
  expect([lost(low.orc), lost(enough.orc)]).toEqual([0, 2]);
}

function shooting(ada = {}, orc = {}, rules = {}) {
  const f = duel({ gear: 'bow', ...ada }, orc, rules);
  f.endPhase();
  return f;
}

describe('melee', () => {
  test.each([
    ['none', 3],
    ['light', 4],
    ['medium', 5],
    ['heavy', 6],
  ])('against armour %s hits on a %i, and the armour takes nothing off', (armour, face) => {
    expectToNeed(face, () => duel({}, { armour }));
  });

  test('adds FC, which adds no damage dice', () => {
    expectToNeed(3, () => duel({ fc: 2 }, { armour: 'medium' }));
  });

  test('adds the Melee skill', () => {
    expectToNeed(4, () => duel({ tasks: { Melee: 6 } }, { armour: 'medium' }));
    expectToNeed(3, () => duel({ tasks: { Melee: 'MASTER', Missile: 6 } }, { armour: 'medium' }));
  });

  test('takes the GM’s modifier but no stat', () => {
    expectToNeed(6, () => {
      const f = duel({ stats: { physique: 18, craft: 18 } }, { armour: 'medium' });
      f.ada.state.round.modifier = -1;
      return f;
    });
  });

  test('has no penalty for being unarmed or for drawing', () => {
    expectToNeed(3, () => duel({ gear: '' }));
    expectToNeed(3, () => {
      const f = duel({ gear: 'sword, axe' });
      f.declare(f.ada, 'attack', 'axe');
      return f;
    });
  });

  test('follows the switch for natural 1s and 6s', () => {
    expectToNeed(2, () => duel({ fc: 9 }, {}, { naturalsDecide: true }));
    expectToNeed(6, () => duel({ fc: -5 }, {}, { naturalsDecide: true }));
  });

  test('on a natural 5 or 6 earns an Experience Roll in Melee, but not for a monster', () => {
    const f = duel({}, {}, {}, { scene: 1 });
    f.act(f.ada, 5, 1, 6);
    f.act(f.orc, 6, 1);
    expect(f.ada.creature.tasks).toMatchObject([{ name: 'Melee', letters: 1 }]);
  });
});

describe('a charge', () => {
  test('adds 1 to hit, and no dice to damage', () => {
    expectToNeed(4, () => {
      const f = duel({ state: { chargeFeet: 50, mounted: true } }, { armour: 'medium' });
      f.declare(f.ada, 'charge');
      return f;
    });
  });

  test('is open only to someone not yet engaged', () => {
    const f = duel();
    f.act(f.orc, 1);
    f.nextRound();
    expect(() => f.declare(f.ada, 'charge')).toThrow('already engaged');
  });

  test('is followed by ordinary blows', () => {
    expectToNeed(3, () => {
      const f = duel();
      f.declare(f.ada, 'charge');
      f.act(f.ada, 1);
      f.nextRound();
      return f;
    });
  });

  test('meant for the next round is an ordinary blow if the enemy has closed by then', () => {
    expectToNeed(3, () => {
      const f = duel();
      f.declare(f.orc, 'close');
      f.pass(f.ada);
      f.declare(f.ada, 'charge');
      f.endPhase();
      f.act(f.orc);
      f.nextRound();
      return f;
    });
  });
});

describe('Shield Block', () => {
  const twoOnOne = (ada, more) => {
    const f = setUp({ party: [{ gear: 'sword, shield', ...ada }], foes: [{ count: 2 }], ...more });
    return [f, ...f.party, ...f.foes];
  };

  test('cancels a hit on 5 or more, and costs no action', () => {
    const [f, ada, first] = twoOnOne();
    f.act(first, 4, 5);
    expect(lost(ada)).toBe(0);
    expect(f.due()).toContain('Ada');
  });

  test('adds the Shield Block skill and nothing else', () => {
    const [f, ada, first] = twoOnOne({ fc: 5, stats: { physique: 18 }, tasks: { Melee: 6 } });
    f.act(first, 4, 4, 3);
    const [g, expert, orc] = twoOnOne({ tasks: { 'Shield Block': 6 } });
    g.act(orc, 4, 4);
    expect([lost(ada), lost(expert)]).toEqual([3, 0]);
  });

  test.each([
    ['holds', [4, 6], 2],
    ['fails', [4, 1, 3], 5],
  ])('is spent for the round when it %s, and ready in the next', (_, faces, harm) => {
    const [f, ada, first, second] = twoOnOne();
    f.act(first, ...faces);
    f.act(second, 4, 2);
    f.nextRound();
    f.act(second, 4, 6);
    expect(lost(ada)).toBe(harm);
  });

  test('is not spent on a miss', () => {
    const [f, ada, first, second] = twoOnOne();
    f.act(first, 1);
    f.act(second, 4, 6);
    expect(lost(ada)).toBe(0);
  });

  test('is a task, and earns letters', () => {
    const [f, ada, first] = twoOnOne({}, { scene: 1 });
    f.act(first, 4, 5, 5);
    expect(ada.creature.tasks).toMatchObject([{ name: 'Shield Block', letters: 1 }]);
  });

  test('needs a free hand', () => {
    const [f, ada, first] = twoOnOne({ gear: 'greatsword, shield' });
    f.act(first, 4, 6);
    expect(lost(ada)).toBe(6);
  });
});

describe('a shot', () => {
  test('is rolled as melee is, with the Missile skill', () => {
    expectToNeed(4, () =>
      shooting({ fc: 1, tasks: { Missile: 6, Melee: 'MASTER' } }, { armour: 'heavy' }),
    );
  });

  test.each([1, 2, 3])('takes −%i for range', (range) => {
    expectToNeed(3 + range, () => shooting({ state: { range } }));
  });

  test('takes −1 for a shield, which cannot block it', () => {
    expectToNeed(4, () => shooting({}, { shield: true }));
  });

  test.each([
    [2, false, 3],
    [3, true, 5],
    [4, true, 5],
  ])('takes at most −4 for cover %i and shield %s together', (cover, shield, face) => {
    expectToNeed(face, () => shooting({ fc: 2 }, { shield, state: { cover } }));
  });

  test('is lost by someone hit in this round’s Melee, for that round only', () => {
    const f = duel({ gear: 'bow' });
    f.act(f.orc, 6, 1);
    expect(f.obstacle(f.ada)).toBe('hit in Melee');
    expect(f.log()).toContain('Ada loses the shot');
    f.nextRound();
    expect(f.obstacle(f.ada)).toBeNull();
  });

  test('is lost to a hit even if it did no harm', () => {
    const f = duel({ gear: 'bow' }, { damage: 'd6-1' });
    f.act(f.orc, 6, 1);
    expect([lost(f.ada), f.obstacle(f.ada)]).toEqual([0, 'hit in Melee']);
  });

  test.each([
    ['a miss', [1]],
    ['a blocked hit', [6, 6]],
  ])('is not lost to %s', (_, faces) => {
    const f = duel({ gear: 'sling, shield' });
    f.act(f.orc, ...faces);
    f.endPhase();
    expect([f.fight.phase, f.due()]).toEqual(['missile', ['Ada']]);
  });

  test('is not lost to another shot', () => {
    const f = duel({ gear: 'bow' }, { missile: 'bow' });
    f.act(f.orc, 6, 3);
    expect(f.due()).toEqual(['Ada']);
  });

  test('engages nobody', () => {
    const f = shooting();
    f.act(f.ada, 6, 1);
    expect([f.ada.state.engaged, f.orc.state.engaged]).toEqual([[], []]);
  });
});

describe('damage', () => {
  test.each([
    ['greatsword', 12, [4], 4],
    ['sword', 13, [4], 4],
    ['greatsword', 13, [5, 6], 7],
    ['magic sword', 10, [2, 4], 4],
    ['magic greatsword', 13, [6, 5, 2], 7],
  ])('from a %s with Physique %i is the pool %j', (gear, physique, faces, harm) => {
    const f = duel({ gear, stats: { physique } });
    f.act(f.ada, 6, ...faces);
    expect(lost(f.orc)).toBe(harm);
  });

  test('from a monster is 1d6 unless set by hand', () => {
    const [plain, brute] = [duel({}, { level: 12 }), duel({}, { damage: '2d8+1' })];
    plain.act(plain.orc, 6, 4);
    brute.act(brute.orc, 6, 8, 2);
    expect([lost(plain.ada), lost(brute.ada)]).toEqual([4, 11]);
  });
});

describe('a manoeuvre', () => {
  test('closes to melee without a blow, and a later one leaves it', () => {
    const f = duel();
    f.declare(f.ada, 'close');
    f.endPhase();
    f.act(f.ada);
    expect([f.fight.phase, f.orc.state.engaged]).toEqual(['manoeuvre', [f.ada.id]]);
    f.nextRound();
    f.declare(f.ada, 'leave');
    f.endPhase();
    f.act(f.ada);
    expect([f.ada.state.engaged, f.orc.state.engaged]).toEqual([[], []]);
  });

  test('at a run does not cost the shield', () => {
    const f = duel({ gear: 'sword, shield' });
    f.declare(f.ada, 'run');
    f.endPhase();
    f.act(f.ada);
    f.nextRound();
    f.act(f.orc, 6, 6);
    expect(lost(f.ada)).toBe(0);
  });
});
