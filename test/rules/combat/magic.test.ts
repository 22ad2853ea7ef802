import { describe, expect, test } from 'vitest';
import { spell } from '../../support/characters';
import { duel, lost, SYSTEMS, setUp, strike } from '../../support/fight';

const bolt = (rounds) => spell('Bolt', rounds, 'd6');
const caster = (rounds, more) => ({ ways: { magic: 2 }, spells: [bolt(rounds)], ...more });

describe.each(SYSTEMS)('in %s', (system) => {
  const rules = { system };

  test('an instant spell works at once in Magic, whatever harm came before', () => {
    const f = duel(caster(0), {}, rules);
    strike(f, f.orc, 3);
    f.endPhase();
    f.act(f.ada, 4);
    expect([f.fight.phase, lost(f.orc), f.ada.creature.mana]).toEqual(['magic', 4, 1]);
  });

  test('a spell is not cast twice before dawn, nor without mana, nor in armour', () => {
    const f = duel(caster(0), {}, rules);
    f.endPhase();
    f.act(f.ada, 4);
    expect(() => f.declare(f.ada, 'cast', 'Bolt')).toThrow('until dawn');
    for (const [more, why] of [
      [{ mana: 0 }, 'no mana'],
      [{ gear: 'light armour' }, 'Steel level'],
    ]) {
      const g = duel(caster(0, more), {}, rules);
      expect(() => g.declare(g.ada, 'cast', 'Bolt')).toThrow(why);
    }
  });

  test('a spell is rolled once for all its targets, and each saves alone for half', () => {
    const spells = [spell('Fan', 0, '2d6, Alertness halves')];
    const f = setUp({ party: [caster(0, { spells })], foes: [{ count: 2 }, { level: 4 }], rules });
    f.aim(f.party[0], ...f.foes);
    f.endPhase();
    f.act(f.party[0], 3, 4, 6, 5, 5);
    expect(f.foes.map(lost)).toEqual([3, 7, 3]);
  });

  test('a caster dropped in Magic still casts in it', () => {
    const f = duel(caster(0, { hits: 1 }), { spells: [bolt(0)] }, rules);
    f.act(f.orc, 6);
    f.act(f.ada, 2);
    expect(lost(f.orc)).toBe(2);
  });

  test('a condition that stops its victim runs out by rounds, and a save avoids it', () => {
    const f = setUp({ foes: [{ count: 2 }], rules });
    const sleep = 'Stubbornness or asleep for 2 rounds';
    f.affect(f.foes, sleep, 5, 6);
    expect(f.foes.map(f.obstacle)).toEqual(['asleep', null]);
    f.nextRound();
    expect(f.obstacle(f.foes[0])).toBe('asleep');
    f.nextRound();
    expect(f.obstacle(f.foes[0])).toBeNull();
  });

  test('a condition’s modifier goes into attacks', () => {
    const f = duel({}, {}, rules);
    f.declare(f.orc, 'defend');
    f.affect([f.ada], 'bold (+2 to attack)');
    f.act(f.ada, ...(system === '5mail' ? [1] : [1, 3]), 4);
    expect(lost(f.orc)).toBe(4);
  });
});

describe('a long spell in 5mail', () => {
  function declared(rounds, orc) {
    const f = duel(caster(rounds), orc);
    if (f.fight.phase !== 'magic') f.endPhase();
    f.act(f.ada);
    return f;
  }

  test('is declared and paid for in Magic, and works in the next Magic phase', () => {
    const f = declared(1);
    expect([f.ada.creature.mana, lost(f.orc)]).toEqual([1, 0]);
    f.nextRound();
    expect(f.due()).toEqual(['Orc']);
    f.act(f.orc, 1);
    f.endPhase();
    f.act(f.ada, 5);
    expect([f.fight.round, f.fight.phase, lost(f.orc), f.ada.creature.mana]).toEqual([
      2,
      'magic',
      5,
      1,
    ]);
  });

  test('of two rounds is the caster’s action until it works', () => {
    const f = declared(2);
    f.nextRound();
    expect(() => f.act(f.ada)).toThrow('casting');
    f.nextRound();
    f.endPhase();
    f.act(f.ada, 5);
    expect([f.fight.round, lost(f.orc)]).toEqual([3, 5]);
  });

  test('is lost with its mana if the caster is wounded first', () => {
    const f = declared(1);
    f.nextRound();
    f.act(f.orc, 6, 1);
    expect(f.log()).toContain('Ada loses Bolt');
    expect(() => f.act(f.ada)).toThrow('already acted');
    expect([f.ada.state.casting, f.ada.creature.mana]).toEqual([null, 1]);
  });

  test('survives a hit that takes no Hits', () => {
    const f = declared(1, { damage: 'd6-1' });
    f.nextRound();
    f.act(f.orc, 6, 1);
    f.endPhase();
    f.act(f.ada, 5);
    expect(lost(f.orc)).toBe(5);
  });

  test('survives harm in the very phase where it works', () => {
    const f = declared(1, { spells: [bolt(0)] });
    f.nextRound();
    f.act(f.orc, 3);
    f.act(f.ada, 5);
    expect([lost(f.ada), lost(f.orc)]).toEqual([3, 5]);
  });
});

describe('a long spell in fightmore', () => {
  const rules = { system: 'fightmore' };
  function declared(rounds, ada, orc) {
    const f = duel(caster(rounds, ada), orc, rules);
    f.declare(f.ada, 'cast', 'Bolt');
    return f;
  }

  test.each([1, 2, 3])(
    'of %i rounds is paid for at the start, and works in its last round',
    (rounds) => {
      const f = declared(rounds);
      expect([f.fight.phase, f.ada.creature.mana]).toEqual(['melee', 1]);
      for (let round = 1; round < rounds; round++) f.nextRound();
      f.endPhase();
      f.act(f.ada, 5);
      expect([f.fight.round, f.fight.phase, lost(f.orc)]).toEqual([rounds, 'magic', 5]);
    },
  );

  test('is lost with its mana to damage before then', () => {
    const f = declared(1);
    strike(f, f.orc, 1);
    expect(f.log()).toContain('Ada loses Bolt');
    expect([f.ada.state.casting, f.ada.creature.mana]).toEqual([null, 1]);
  });

  test('survives a hit that armour stopped', () => {
    const f = declared(1, { ways: { magic: 1, steel: 1 }, gear: 'sword, light armour' });
    strike(f, f.orc, 1);
    f.endPhase();
    f.act(f.ada, 5);
    expect(lost(f.orc)).toBe(5);
  });

  test('survives harm in the very phase where it works', () => {
    const f = declared(1, {}, { spells: [bolt(0)] });
    f.endPhase();
    f.act(f.orc, 3);
    f.act(f.ada, 5);
    expect([lost(f.ada), lost(f.orc)]).toEqual([3, 5]);
  });

  test('is begun before any blow, wherever its caster stands in the list', () => {
    const f = duel({}, { spells: [spell('Bolt', 1, '3d6')] }, rules);
    expect(f.due()).toEqual(['Orc', 'Ada']);
    f.act(f.orc);
    strike(f, f.ada, 1);
    expect(f.log()).toContain('Orc loses Bolt');
  });

  test('is begun even before the spears strike', () => {
    const f = duel(caster(1), { melee: 'spear' }, { ...rules, weaponEffects: true });
    expect(f.due()).toEqual(['Ada', 'Orc']);
  });

  test('can be declared late, with a warning', () => {
    const f = duel(caster(1), {}, rules);
    f.act(f.orc, 6, 1);
    f.declare(f.ada, 'cast', 'Bolt');
    expect(f.play.lines.at(-1).working.flat().join()).toMatch('Declared late');
  });
});

test('a caster who drops while casting does not get up still meaning to cast the spent spell', () => {
  const party = [caster(3, { hits: 1 }), { name: 'Bo' }];
  const f = setUp({ party, rules: { phaseOrder: 'magic-first', criticalWounds: false } });
  const [ada] = f.party;
  f.declare(ada, 'cast', 'Bolt');
  f.act(ada);
  f.affect([ada], '1');
  f.endPhase();
  f.affect([ada], 'heals 1');
  f.nextRound();
  expect(ada.state).toMatchObject({ standing: 'up', intent: { action: 'attack' } });
});
