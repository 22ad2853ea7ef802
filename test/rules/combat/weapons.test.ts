import { describe, expect, test } from 'vitest';
import { duel, lost, SYSTEMS, setUp, strike } from '../../support/fight';

const on = (system, more) => ({ system, weaponEffects: true, ...more });

/** Ada's turn has come, in Melee or in Missile. */
function armed(rules, gear, orc = {}, ada = {}) {
  const f = duel({ gear, ...ada }, orc, rules);
  if (f.due()[0] !== 'Ada') f.endPhase();
  return f;
}

function harm(f, ...faces) {
  f.act(f.ada, ...faces);
  return lost(f.orc);
}

function sureHarm(f, ...faces) {
  strike(f, f.ada, ...faces);
  return lost(f.orc);
}

describe.each(SYSTEMS)('in %s', (system) => {
  const rules = on(system);
  const is5mail = system === '5mail';

  describe('a sword', () => {
    function surrounded(gear, other, houseRules = rules) {
      const f = setUp({
        party: [{ gear }],
        foes: [{}, { name: 'Troll', ...other }, { name: 'Imp' }],
        rules: houseRules,
      });
      const [ada, orc, troll] = [...f.party, ...f.foes];
      f.report(troll, null);
      f.choose(1);
      return { ...f, ada, orc, troll };
    }

    test('may deal its hit to any engaged enemy', () => {
      const f = surrounded('sword');
      strike(f, f.ada, 4);
      expect(f.foes.map(lost)).toEqual([0, 4, 0]);
    });

    test('meets the new target’s shield and armour', () => {
      const f = surrounded('sword', { shield: true, armour: 'medium' });
      strike(f, f.ada, ...(is5mail ? [4, 5] : [5]));
      expect(lost(f.troll)).toBe(is5mail ? 5 : 3);
    });

    test('is the only weapon that may, and only with weapon effects on', () => {
      expect(sureHarm(surrounded('axe'), 4)).toBe(4);
      expect(sureHarm(surrounded('sword', {}, { system }), 4)).toBe(4);
    });
  });

  test('a flail cannot be blocked, and does not spend the shield', () => {
    const f = armed(rules, 'flail', { shield: true });
    f.declare(f.orc, 'defend');
    expect(harm(f, ...(is5mail ? [6] : [3, 3]), 4)).toBe(4);
    expect(f.orc.state.round.blocked).toBe(false);
  });

  test.each([
    ['charge', true, 2],
    ['charge', false, 1],
    ['attack', true, 1],
  ])('a lance used to %s, mounted %s, has %i damage dice', (action, mounted, dice) => {
    const f = armed(rules, 'lance', {}, { state: { mounted, chargeFeet: 20 } });
    f.declare(f.ada, action);
    expect(sureHarm(f, ...Array(dice).fill(5))).toBe(4 + dice);
  });

  test('a spear strikes first, and whoever it drops does not strike at all', () => {
    const f = setUp({ party: [{ hits: 3 }], foes: [{}, { name: 'Guard', melee: 'spear' }], rules });
    const [ada, , guard] = [...f.party, ...f.foes];
    expect(f.due()).toEqual(['Guard']);
    expect(() => f.act(ada)).toThrow('Others strike first');
    f.act(guard, ...(is5mail ? [6] : [1, 6]), 3);
    expect(() => f.act(ada)).toThrow('out of the fight');
  });

  test('spears strike together', () => {
    const f = duel({ gear: 'spear', hits: 1 }, { melee: 'spear', hits: 1 }, rules);
    if (is5mail) for (const c of [f.ada, f.orc]) f.act(c, 6, 1);
    else f.act(f.ada, 3, 3, 1, 1);
    expect([f.ada.state.standing, f.orc.state.standing]).toEqual(['down', 'down']);
  });

  test('a knife has one more die against the unarmed, and only them', () => {
    expect(sureHarm(armed(rules, 'knife', { melee: 'unarmed' }), 5, 5)).toBe(6);
    expect(sureHarm(armed(rules, 'knife', { melee: 'natural' }), 5)).toBe(5);
    expect(sureHarm(armed(rules, 'knife', { melee: 'axe' }), 5)).toBe(5);
  });

  test('a staff blocks as a shield does', () => {
    const f = armed(rules, 'axe', { melee: 'staff' });
    f.declare(f.orc, 'defend');
    expect(harm(f, ...(is5mail ? [6, 5] : [3, 3]))).toBe(0);
    expect(f.log()).toContain('Orc blocks Ada with a staff');
  });

  test('a staff is no cover against a shot', () => {
    expect(harm(armed(rules, 'sling', { melee: 'staff' }), is5mail ? 3 : 5, 4)).toBe(4);
  });

  test('a bow is −1 FC to hit, and its pool keeps one die', () => {
    const needed = is5mail ? 4 : 6;
    expect(harm(armed(rules, 'bow'), needed - 1)).toBe(0);
    expect(harm(armed(rules, 'bow'), needed, 4)).toBe(4);
  });

  test('a sling does 1 less against any armour', () => {
    const through = (armour) => sureHarm(armed(rules, 'sling', { armour }), 6);
    expect(['none', 'light', 'heavy'].map(through)).toEqual(is5mail ? [6, 5, 5] : [6, 4, 2]);
  });

  test('a firearm has one more die', () => {
    expect(sureHarm(armed(rules, 'musket'), 5, 6)).toBe(7);
  });

  test.each([
    ['crossbow', 1],
    ['musket', 3],
  ])('a %s takes %i full rounds to reload', (gear, rounds) => {
    const f = armed(rules, gear);
    f.act(f.ada, 1);
    for (let left = rounds; left > 0; left--) {
      f.nextRound();
      expect(f.obstacle(f.ada)).toMatch(`reloading, ${left} round`);
    }
    f.nextRound();
    f.endPhase();
    expect([f.fight.round, f.due()]).toEqual([rounds + 2, ['Ada']]);
  });

  test('a round spent on something else reloads nothing', () => {
    const f = armed(rules, 'crossbow');
    f.act(f.ada, 1);
    f.nextRound();
    f.declare(f.ada, 'move');
    f.endPhase();
    f.act(f.ada);
    f.nextRound();
    expect(f.obstacle(f.ada)).toBe('reloading, 1 round');
  });

  test.each(['flail', 'knife', 'bow', 'sling', 'crossbow', 'musket', 'axe'])(
    'with weapon effects off, the %s is like any other weapon',
    (gear) => {
      const f = armed({ system }, gear, { armour: 'light', melee: 'unarmed' });
      expect(sureHarm(f, 5)).toBe(is5mail ? 5 : 4);
      f.nextRound();
      expect(f.obstacle(f.ada)).toBeNull();
    },
  );
});

describe.each([
  ['axe', []],
  ['crossbow', []],
  ['musket', [1]],
])(
  'against a weapon like the %s, armour counts one grade worse and never worse than none',
  (gear, extraDie) => {
    test.each([
      ['heavy', 5],
      ['medium', 4],
      ['light', 3],
      ['none', 3],
    ])('in 5mail, armour %s is hit on a %i', (armour, face) => {
      const make = () => armed(on('5mail'), gear, { armour });
      expect([harm(make(), face - 1), harm(make(), face, 4, ...extraDie)]).toEqual([0, 4]);
    });

    test('in fightmore, it takes 1 less off', () => {
      const through = (armour) =>
        sureHarm(armed(on('fightmore'), gear, { armour }), 4, ...extraDie);
      expect(['heavy', 'medium', 'light', 'none'].map(through)).toEqual([2, 3, 4, 4]);
    });
  },
);

describe('in fightmore alone', () => {
  const rules = on('fightmore');

  test('a bow’s −1 FC costs a damage die', () => {
    expect(sureHarm(armed(rules, 'bow', {}, { fc: 2 }), 5, 5)).toBe(6);
  });

  test('a knife has no penalty to draw', () => {
    const f = duel({ gear: 'axe, knife' }, {}, rules);
    f.declare(f.ada, 'attack', 'knife');
    expect(harm(f, 4, 3, 2)).toBe(2);
    expect(lost(f.ada)).toBe(0);
  });

  test('a pair with one spear rolls once, and the other’s blow lands after the spears', () => {
    const f = setUp({ party: [{ gear: 'spear' }, { name: 'Bo', gear: 'spear' }], rules });
    const [ada, bo, orc] = [...f.party, ...f.foes];
    f.act(ada, 2, 5);
    expect(lost(ada)).toBe(0);
    f.act(bo, 6, 1, 2, 4);
    expect([lost(orc), lost(ada), f.due()]).toEqual([2, 4, []]);
  });

  test('that blow never lands if another spear drops whoever won it', () => {
    const f = setUp({
      party: [{ gear: 'spear' }, { name: 'Bo', gear: 'spear' }],
      foes: [{ hits: 2 }],
      rules,
    });
    f.act(f.party[0], 2, 5);
    f.act(f.party[1], 6, 1, 2);
    f.endPhase();
    expect(f.party.map(lost)).toEqual([0, 0]);
  });

  test('a monster with two attacks lands both blows that it wins against a spear', () => {
    const guard = { name: 'Guard', melee: 'spear', attacks: 2, allied: true };
    const f = setUp({ party: [], foes: [guard, { name: 'Bear', attacks: 2 }], rules });
    const [spear, bear] = f.foes;
    f.act(spear, 1, 6);
    f.act(spear, 1, 6, 2);
    f.act(bear, 6, 1, 3);
    expect([lost(spear), f.due()]).toEqual([5, []]);
  });
});

describe.each(SYSTEMS)('shield smashing in %s', (system) => {
  const blocked = system === '5mail' ? [6, 5] : [3, 3];
  function block(gear, faces, shieldSmashing = true) {
    const f = duel({ gear }, { damage: '2d6' }, { system, shieldSmashing });
    f.declare(f.ada, 'defend');
    f.act(f.orc, ...blocked, ...faces);
    return f;
  }

  test('7 or more on a blocked hit disables the shield as the phase ends', () => {
    const f = block('sword, shield, heavy armour', [3, 4]);
    expect([lost(f.ada), f.ada.shield.smashed]).toEqual([0, false]);
    f.nextRound();
    expect(f.ada.shield.smashed).toBe(true);
    f.act(f.orc, ...(system === '5mail' ? [6] : [3, 3]), 3, 3);
    expect(lost(f.ada)).toBeGreaterThan(0);
  });

  test.each([
    ['6 does not', 'sword, shield', [3, 3], true],
    ['a magic shield is immune', 'sword, magic shield', [], true],
    ['nothing is rolled with the switch off', 'sword, shield', [], false],
  ])('%s', (_, gear, faces, switched) => {
    const f = block(gear, faces, switched);
    f.nextRound();
    expect(f.ada.shield.smashed).toBe(false);
  });
});
