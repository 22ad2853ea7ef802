import { describe, expect, test } from 'vitest';
import { spell } from '../../support/characters';
import { duel, lost, SYSTEMS, setUp, strike } from '../../support/fight';

const caster = (rounds) => ({
  ways: { magic: 1 },
  spells: [spell('Bolt', rounds, 'd6')],
});

describe('FC per extra damage die', () => {
  test.each([
    [1, 3, 4],
    [2, 1, 1],
    [2, 2, 2],
    [2, 3, 2],
    [2, 4, 3],
  ])('of %i gives FC %i a fightmore pool of %i', (fcPerDamageDie, fc, dice) => {
    const f = duel({ fc }, {}, { system: 'fightmore', fcPerDamageDie });
    strike(f, f.ada, ...Array(dice).fill(5));
    expect(lost(f.orc)).toBe(4 + dice);
  });

  test('changes nothing in 5mail', () => {
    const f = duel({ fc: 4 }, {}, { fcPerDamageDie: 2 });
    strike(f, f.ada, 5);
    expect(lost(f.orc)).toBe(5);
  });
});

describe.each([
  ['a divisor of 1', { fcDivisor: 1 }, 2],
  ['maximum Hits', { fcFormula: 'maximum-hits' }, 3],
])('the FC formula with %s', (_, formula, fc) => {
  const fighter = { ways: { steel: 1 }, hits: 32 };

  test('sets a character’s roll in 5mail', () => {
    const [low, enough] = [0, 1].map(() => duel(fighter, { armour: 'heavy' }, formula));
    low.act(low.ada, 5 - fc);
    enough.act(enough.ada, 6 - fc, 4);
    expect([lost(low.orc), lost(enough.orc)]).toEqual([0, 4]);
  });

  test('sets a character’s roll and pool in fightmore, and not a monster’s', () => {
    const f = duel(fighter, { hits: 50 }, { system: 'fightmore', ...formula });
    f.act(f.ada, 1, 1 + fc, ...Array(1 + fc).fill(5), 2);
    expect([lost(f.orc), lost(f.ada)]).toEqual([5 + fc, 2]);
  });
});

describe.each([
  ['3d6', [6, 3, 1], [5, 4, 3]],
  ['d20', [6], [8]],
])('an opposed roll of %s', (opposedRoll, adaFaces, orcFaces) => {
  test('adds level instead of FC, while damage dice still follow FC and no letter is earned', () => {
    const f = duel(
      { ways: { arts: 4 } },
      { level: 2 },
      { system: 'fightmore', opposedRoll },
      { scene: 1 },
    );
    f.act(f.ada, ...adaFaces, ...orcFaces, 5, 5, 3);
    expect(f.thrown()).toEqual([opposedRoll, opposedRoll, '2d6dmg', 'd6']);
    expect([lost(f.orc), lost(f.ada)]).toEqual([6, 3]);
  });

  test.each(SYSTEMS)('leaves a shot in %s on a d6', (system) => {
    const f = duel({ gear: 'bow' }, { missile: 'bow' }, { system, opposedRoll });
    f.act(f.ada, 5, 2);
    expect(f.thrown()).toEqual(['d6', 'd6']);
  });
});

describe.each(SYSTEMS)('phase order in %s', (system) => {
  test.each([
    ['standard', ['melee', 'missile', 'manoeuvre', 'magic']],
    ['magic-first', ['magic', 'melee', 'missile', 'manoeuvre']],
    ['missile-first', ['missile', 'melee', 'manoeuvre', 'magic']],
  ])('%s runs %j', (phaseOrder, phases) => {
    const f = setUp({ party: [{}, { gear: 'bow' }, {}, caster(0)], rules: { system, phaseOrder } });
    f.declare(f.party[2], 'move');
    const seen = [];
    for (; f.fight.round === 1; f.endPhase()) seen.push(f.fight.phase);
    expect([...seen, f.fight.phase]).toEqual([...phases, phases[0]]);
  });

  test('with Magic first, a one-round spell works in the phase where it is declared', () => {
    const f = duel(caster(1), {}, { system, phaseOrder: 'magic-first' });
    f.act(f.ada, 4);
    expect([f.fight.round, f.fight.phase, lost(f.orc)]).toEqual([1, 'magic', 4]);
  });

  test('with Magic first, a longer spell is never lost to harm', () => {
    const f = duel(caster(2), {}, { system, phaseOrder: 'magic-first' });
    f.act(f.ada);
    f.endPhase();
    strike(f, f.orc, 3);
    f.nextRound();
    f.act(f.ada, 4);
    expect([lost(f.ada), lost(f.orc)]).toEqual([3, 4]);
  });

  test('with Magic first, a hit in Melee still prevents the shot', () => {
    const f = duel({ gear: 'bow' }, {}, { system, phaseOrder: 'magic-first' });
    strike(f, f.orc, 3);
    expect(f.obstacle(f.ada)).toBe('hit in Melee');
  });

  test('with Missile first, nothing in Melee can prevent the shot', () => {
    const f = duel({ gear: 'bow' }, {}, { system, phaseOrder: 'missile-first' });
    for (const round of [1, 2]) {
      f.declare(f.ada, 'shoot');
      expect([f.fight.round, f.due()]).toEqual([round, ['Ada']]);
      f.act(f.ada, 6, 2);
      f.endPhase();
      strike(f, f.orc, 3);
      f.nextRound();
    }
    expect([lost(f.orc), lost(f.ada)]).toEqual([4, 6]);
  });
});
