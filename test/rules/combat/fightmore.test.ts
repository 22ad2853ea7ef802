import { describe, expect, test } from 'vitest';
import { duel, lost, setUp, strike } from '../../support/fight';

const rules = { system: 'fightmore' };
const trading = (ada, orc, more) => duel(ada, orc, rules, more);

function guarded(ada, orc) {
  const f = trading(ada, orc);
  f.declare(f.orc, 'defend');
  return f;
}

/** Only on a tie do both blows land, so this pins down the difference between the modifiers. */
function expectTie(f, adaFace, orcFace, adaDice = 1) {
  f.act(f.ada, adaFace, orcFace, ...Array(adaDice).fill(4), 4);
  expect([lost(f.ada) > 0, lost(f.orc) > 0]).toEqual([true, true]);
}

describe('melee', () => {
  test.each([
    [[4, 3, 2], 2],
    [[3, 3, 2], 2],
    [[2, 3], 0],
  ])(
    'if only one attacks, a tie or better hits, and the defender never does: %j',
    (faces, harm) => {
      const f = guarded();
      f.act(f.ada, ...faces);
      expect([lost(f.orc), lost(f.ada)]).toEqual([harm, 0]);
    },
  );

  test.each([
    ['the higher hits', [4, 3, 2], [0, 2]],
    ['the lower is hit', [3, 4, 2], [2, 0]],
    ['on a tie both hit', [3, 3, 2, 5], [5, 2]],
  ])('if they attack each other one pair of rolls settles both actions: %s', (_, faces, harm) => {
    const f = trading();
    f.act(f.ada, ...faces);
    expect([lost(f.ada), lost(f.orc)]).toEqual(harm);
    expect(() => f.act(f.orc)).toThrow('already acted');
  });

  test('both add FC and skill, and armour makes no difference to the roll', () => {
    expectTie(trading({ fc: 2, tasks: { Melee: 6 } }, { armour: 'heavy' }), 1, 4, 3);
  });

  test('a defender adds FC and skill, and rolls afresh against each attacker', () => {
    const f = setUp({ party: [{ fc: 1, tasks: { Melee: 6 } }], foes: [{ count: 2 }], rules });
    const [ada, first, second] = [...f.party, ...f.foes];
    f.declare(ada, 'defend');
    f.act(first, 3, 4);
    f.act(second, 2, 4, 5);
    expect(lost(ada)).toBe(5);
  });

  test('an enemy who has already acted only defends', () => {
    const f = trading();
    f.pass(f.orc);
    f.act(f.ada, 1, 6);
    expect(lost(f.ada)).toBe(0);
  });

  test('the switch for natural 1s and 6s does not touch an opposed roll', () => {
    const f = duel({}, { fc: 6, damage: 'd6' }, { ...rules, naturalsDecide: true });
    f.act(f.ada, 6, 1, 3);
    expect([lost(f.ada), lost(f.orc)]).toEqual([3, 0]);
  });

  test.each([
    ['a hit on a natural 5 earns', [5, 1, 2, 6], 1],
    ['a hit on a natural 4 does not earn', [4, 1, 2], 0],
    ['a lost exchange on a natural 5 does not earn', [5, 6, 2], 0],
  ])('%s an Experience Roll', (_, faces, tasks) => {
    const f = trading({}, {}, { scene: 1 });
    f.act(f.ada, ...faces);
    expect(f.ada.creature.tasks).toHaveLength(tasks);
  });
});

describe('Shield Block', () => {
  const gear = 'sword, shield';

  test('avoids the damage of a tie with no roll, and the bearer still hits', () => {
    const f = trading({ gear });
    f.act(f.ada, 3, 3, 4);
    expect([lost(f.ada), lost(f.orc)]).toEqual([0, 4]);
  });

  test('does nothing against a better roll, and avoids one tie a round', () => {
    const f = setUp({ party: [{ gear }], foes: [{ count: 3 }], rules });
    const [ada, first, second, third] = [...f.party, ...f.foes];
    f.declare(ada, 'defend');
    f.act(first, 3, 4, 1);
    f.act(second, 3, 3);
    f.act(third, 3, 3, 2);
    f.nextRound();
    f.act(third, 3, 3);
    expect(lost(ada)).toBe(3);
  });

  test('is lost by going beyond speed, until the next round’s Manoeuvre', () => {
    const f = trading({ gear });
    f.declare(f.ada, 'run');
    f.endPhase();
    f.act(f.ada);
    f.nextRound();
    f.act(f.ada, 3, 3, 1, 4);
    f.nextRound();
    f.act(f.ada, 3, 3, 1);
    expect(lost(f.ada)).toBe(4);
  });

  test('is kept by moving within speed', () => {
    const f = trading({ gear });
    f.declare(f.ada, 'move');
    f.endPhase();
    f.act(f.ada);
    f.nextRound();
    f.act(f.ada, 3, 3, 1);
    expect(lost(f.ada)).toBe(0);
  });
});

describe('unarmed and drawing', () => {
  test('unarmed is −1, for characters and monsters alike', () => {
    expectTie(trading({ gear: '' }), 4, 3);
    expectTie(trading({}, { melee: 'unarmed' }), 3, 4);
  });

  test('natural weapons have no penalty', () => {
    expectTie(trading({}, { melee: 'natural' }), 3, 3);
  });

  test.each([
    ['steel', 'medium', 3],
    ['steel', 'heavy', 3],
    ['steel', 'light', 4],
    ['arts', 'heavy', 4],
  ])('only a Fighter in medium or heavy armour is excused: %s, %s', (way, armour, face) => {
    expectTie(trading({ ways: { [way]: 1 }, fc: 0, gear: `${armour} armour` }), face, 3);
  });

  test('drawing a weapon and attacking is −1, in that round only', () => {
    const f = trading({ gear: 'bow, sword' });
    f.declare(f.ada, 'attack', 'sword');
    expectTie(f, 4, 3);
    f.nextRound();
    f.act(f.ada, 3, 3, 1, 1);
    expect([lost(f.ada), lost(f.orc)]).toEqual([5, 5]);
  });

  test('drawing and only defending has no penalty', () => {
    const f = trading({ gear: 'bow, sword' });
    f.declare(f.ada, 'defend', 'sword');
    f.act(f.orc, 4, 3);
    expect(lost(f.ada)).toBe(0);
  });
});

describe('a charge', () => {
  function charging(state, ada) {
    const f = guarded({ state, ...ada });
    f.declare(f.ada, 'charge');
    return f;
  }

  test('adds nothing to the roll', () => {
    const f = charging({ chargeFeet: 30 });
    f.act(f.ada, 2, 3);
    expect(lost(f.orc)).toBe(0);
  });

  test.each([
    [20, false, 1],
    [21, false, 2],
    [60, false, 2],
    [40, true, 2],
    [41, true, 3],
  ])('of %i ft, mounted %s, has %i damage dice', (chargeFeet, mounted, dice) => {
    const f = charging({ chargeFeet, mounted });
    strike(f, f.ada, ...Array(dice).fill(5));
    expect(lost(f.orc)).toBe(4 + dice);
  });

  test('on foot goes no further than twice speed', () => {
    const f = charging({ chargeFeet: 61 });
    expect(() => f.act(f.ada)).toThrow('can charge 60 ft');
  });

  test('is not open to the engaged', () => {
    const f = trading();
    f.act(f.ada, 4, 3, 1);
    f.nextRound();
    expect(() => f.declare(f.ada, 'charge')).toThrow('already engaged');
  });
});

describe('a shot', () => {
  function shoot(ada, orc, ...faces) {
    const f = trading({ gear: 'bow', ...ada }, orc);
    f.endPhase();
    f.act(f.ada, ...faces);
    return lost(f.orc);
  }

  test('hits on 5 or more, with no modifier for armour', () => {
    expect([shoot({}, {}, 4), shoot({}, { armour: 'heavy' }, 5, 6)]).toEqual([0, 3]);
  });

  test('adds FC and skill, less range, cover and shield', () => {
    const ada = { fc: 2, tasks: { Missile: 6 }, state: { range: 1 } };
    const orc = { shield: true, state: { cover: 2 } };
    expect([shoot(ada, orc, 5), shoot(ada, orc, 6, 1, 2, 3)]).toEqual([0, 3]);
  });

  test('is lost by someone damaged in this round’s Melee', () => {
    const f = trading({ gear: 'bow, light armour' });
    strike(f, f.orc, 2);
    expect(f.obstacle(f.ada)).toBe('hit in Melee');
  });

  test('is not lost to a hit that armour stopped', () => {
    const f = trading({ gear: 'bow, light armour' });
    strike(f, f.orc, 1);
    f.endPhase();
    expect(f.due()).toEqual(['Ada']);
  });
});

describe('damage', () => {
  test.each([
    [{ fc: 0 }, [4], 4],
    [{ fc: 2 }, [6, 5, 2], 7],
    [{ gear: 'greatsword', stats: { physique: 13 } }, [5, 5], 6],
    [{ gear: 'greatsword', stats: { physique: 12 } }, [5], 5],
    [{ gear: 'magic sword' }, [1, 3], 3],
    [{ fc: 1, gear: 'magic greatsword', stats: { physique: 18 } }, [6, 6, 5, 4], 8],
  ])('from %j is the pool %j', (ada, faces, harm) => {
    const f = trading(ada);
    strike(f, f.ada, ...faces);
    expect(lost(f.orc)).toBe(harm);
  });

  test.each([
    ['light', 5, 4],
    ['medium', 5, 3],
    ['heavy', 5, 2],
    ['heavy', 1, 0],
  ])('through %s armour, a %i does %i', (armour, face, harm) => {
    const f = trading({}, { armour });
    strike(f, f.ada, face);
    expect(lost(f.orc)).toBe(harm);
  });

  test('from a monster grows with its FC too', () => {
    const f = trading({}, { level: 7 });
    strike(f, f.orc, 5, 5, 5);
    expect(lost(f.ada)).toBe(7);
  });
});
