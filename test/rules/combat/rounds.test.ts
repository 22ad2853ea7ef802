import { describe, expect, test } from 'vitest';
import { stepOut } from '#rules/combat/fight';
import { reorder } from '#rules/combat/order';
import { readOutcome } from '#rules/combat/outcome-text';
import { grantSurprise } from '#rules/combat/surprise';
import { nextOfGroup } from '#rules/combat/turn';
import { duel, lost, SYSTEMS, setUp, strike } from '../../support/fight';

const named = (...names) => names.map((name) => ({ name }));
const targetOf = (f, c) => f.fight.combatants.get(c.state.intent.targetIds[0])?.creature.name;

describe.each(SYSTEMS)('in %s', (system) => {
  const rules = { system };

  test('each combatant acts in one phase a round', () => {
    const f = duel({ gear: 'sword, bow' }, {}, rules);
    strike(f, f.ada, 1);
    f.declare(f.ada, 'shoot');
    expect(() => f.act(f.ada)).toThrow('already acted');
  });

  test('nobody acts before their phase', () => {
    const f = duel({ gear: 'bow' }, {}, rules);
    expect(() => f.act(f.ada)).toThrow('acts in Missile');
  });

  test('someone who let Melee go by may choose a later phase as it opens', () => {
    const f = duel({ gear: 'sword, bow' }, { missile: 'bow' }, rules);
    f.endPhase();
    f.declare(f.ada, 'shoot');
    f.act(f.ada, 6, 2);
    expect([f.fight.round, f.fight.phase, lost(f.orc)]).toEqual([1, 'missile', 2]);
  });

  test('Hits fall at once, but whoever drops still completes their action in the phase', () => {
    const f = duel({ gear: 'bow' }, { missile: 'bow', hits: 2 }, rules);
    f.act(f.ada, 6, 5);
    expect([f.orc.creature.hits, f.due(), f.verdict()]).toEqual([-3, ['Orc'], null]);
    f.act(f.orc, 6, 4);
    f.endPhase();
    expect([lost(f.ada), f.verdict()]).toEqual([4, { kind: 'won', camp: 0 }]);
  });

  test('whoever drops does not act in a later phase', () => {
    const f = setUp({
      foes: [
        { missile: 'bow', hits: 1 },
        { name: 'Imp', missile: 'bow' },
      ],
      rules,
    });
    f.affect([f.foes[0]], '1');
    f.endPhase();
    expect(f.due()).toEqual(['Imp']);
  });

  test('someone healed to 1 or more stands from the next phase', () => {
    const f = setUp({ party: [{ hits: -3, maxHits: 8, gear: 'bow' }, { name: 'Bo' }], rules });
    const [ada] = f.party;
    f.affect([ada], 'heals 2');
    expect([ada.creature.hits, ada.state.standing]).toEqual([2, 'down']);
    f.endPhase();
    expect([f.fight.phase, f.due()]).toEqual(['missile', ['Ada']]);
  });

  test('attacking in melee engages both, even on a miss', () => {
    const f = duel({}, {}, rules);
    f.declare(f.orc, 'defend');
    f.report(f.ada, null);
    expect([f.ada.state.engaged, f.orc.state.engaged]).toEqual([[f.orc.id], [f.ada.id]]);
  });

  test('intentions and targets carry over from round to round', () => {
    const f = setUp({ party: [{ gear: 'sword, bow' }], foes: named('Orc', 'Imp'), rules });
    const [ada] = f.party;
    f.declare(ada, 'shoot');
    f.aim(ada, f.foes[1]);
    f.nextRound();
    expect([ada.state.intent.action, targetOf(f, ada)]).toEqual(['shoot', 'Imp']);
  });

  test('a group spreads its targets', () => {
    const f = setUp({ party: named('Ada', 'Bo'), foes: [{ count: 6 }], rules });
    expect(f.foes.filter((c) => targetOf(f, c) === 'Ada')).toHaveLength(3);
  });

  describe('a monster with two attacks', () => {
    const bear = () => duel({}, { attacks: 2, missile: 'sling' }, rules);
    function afterOneBlow() {
      const f = bear();
      f.declare(f.orc, 'attack');
      strike(f, f.orc, 1);
      return f;
    }

    test('makes both in Melee, and no third', () => {
      const f = afterOneBlow();
      strike(f, f.orc, 2);
      expect(lost(f.ada)).toBe(3);
      expect(() => f.act(f.orc)).toThrow('already acted');
    });

    test('cannot strike once and then shoot', () => {
      const f = afterOneBlow();
      f.declare(f.orc, 'shoot');
      expect(() => f.act(f.orc)).toThrow('already acted');
    });

    test('has spent its turn if Melee ends after one', () => {
      const f = afterOneBlow();
      f.endPhase();
      f.declare(f.orc, 'attack');
      expect(() => f.act(f.orc)).toThrow('already acted');
    });
  });

  test('a surprised side cannot act for one round', () => {
    const f = duel({}, {}, rules);
    grantSurprise(f.play, f.fight, f.orc.side);
    expect([f.due(), f.obstacle(f.ada)]).toEqual([['Orc'], 'surprised']);
    f.nextRound();
    expect(f.obstacle(f.ada)).toBeNull();
  });

  test('the hidden neither act nor are targeted', () => {
    const f = setUp({ foes: [{ name: 'Imp', state: { hidden: true } }, {}], rules });
    expect([f.obstacle(f.foes[0]), targetOf(f, f.party[0])]).toEqual(['hidden', 'Orc']);
  });

  test('twenty rounds with no Hits lost are a stalemate', () => {
    const f = duel({}, {}, rules);
    f.nextRound();
    strike(f, f.ada, 1);
    while (f.fight.round < 22) f.nextRound();
    expect(f.verdict()).toBeNull();
    f.nextRound();
    expect(f.verdict()).toEqual({ kind: 'stalemate' });
  });

  test('the GM can skip the dice and enter the outcome', () => {
    const f = duel({}, { armour: 'heavy', shield: true }, rules);
    f.report(f.ada, 4);
    expect(lost(f.orc)).toBe(4);
  });
});

describe.each([false, true])(
  'two unarmoured fighters on 1 Hit, with foes first %s',
  (foesFirst) => {
    const pair = (gear, melee, rules) =>
      duel(
        { gear, hits: 1 },
        { melee, hits: 1 },
        { criticalWounds: false, ...rules },
        { foesFirst },
      );
    const standing = (f) => [f.ada.state.standing, f.orc.state.standing];

    test.each(['ada', 'orc'])(
      'tie in a mutual attack and both fall, when %s is taken first',
      (first) => {
        const f = pair('sword', 'sword', { system: 'fightmore' });
        f.act(f[first], 3, 3, 1, 1);
        f.endPhase();
        expect([standing(f), f.verdict()]).toEqual([['down', 'down'], { kind: 'nobody' }]);
      },
    );

    test('both hit in 5mail and both fall', () => {
      const f = pair('sword', 'sword');
      for (const c of f.fight.combatants.values()) f.act(c, 6, 1);
      f.endPhase();
      expect(standing(f)).toEqual(['down', 'down']);
    });

    test.each([
      ['spear', 'sword', ['up', 'down']],
      ['sword', 'spear', ['down', 'up']],
    ])(
      'tie with %s against %s and weapon effects on, and the spear survives',
      (gear, melee, after) => {
        const f = pair(gear, melee, { system: 'fightmore', weaponEffects: true });
        f.act(f.ada, 3, 3, 1);
        f.endPhase();
        expect(standing(f)).toEqual(after);
      },
    );
  },
);

describe('removing a combatant', () => {
  const archers = (...names) => names.map((name) => ({ name, missile: 'bow' }));
  const remove = (f, c) => f.step([], () => stepOut(f.fight, c, 'removed'));

  function playOn(f) {
    const turns = [];
    while (f.fight.round === 1) {
      const [name] = f.due();
      if (name) turns.push(name);
      if (name)
        f.act(
          [...f.party, ...f.foes].find((c) => c.creature.name === name),
          1,
        );
      else f.endPhase();
    }
    return turns.join(' ');
  }

  test.each([
    ['first', 0, 'B C D Ada'],
    ['acting', 1, 'C D Ada'],
    ['last', 3, 'B C Ada'],
  ])('who is the %s of a phase skips nobody and repeats nobody', (_, index, turns) => {
    const f = setUp({ party: [{ gear: 'bow' }], foes: named('A', 'B', 'C', 'D') });
    f.act(f.foes[0], 1);
    remove(f, f.foes[index]);
    expect(playOn(f)).toBe(turns);
  });

  test('who is the only one of a phase lets the round go on', () => {
    const f = setUp({ party: [{ gear: 'bow' }], foes: [{ name: 'A' }, ...archers('B', 'C')] });
    remove(f, f.foes[0]);
    expect(playOn(f)).toBe('Ada B C');
  });

  test.each(SYSTEMS)('in %s gives whoever targeted them a new target', (system) => {
    const f = setUp({ party: named('Ada', 'Bo'), foes: named('Orc', 'Imp'), rules: { system } });
    for (const c of f.party) f.aim(c, f.foes[0]);
    remove(f, f.foes[0]);
    expect(f.party.map((c) => targetOf(f, c))).toEqual(['Imp', 'Imp']);
  });
});

test('the GM can change the order within a phase', () => {
  const f = setUp({ party: named('Ada', 'Bo'), foes: [{ count: 2 }] });
  reorder(f.play, f.fight, [f.party[1]], 1);
  expect(f.due()).toEqual(['Ada', 'Orc #1', 'Orc #2', 'Bo']);
  reorder(f.play, f.fight, f.foes, -1);
  expect(f.due()).toEqual(['Orc #1', 'Orc #2', 'Ada', 'Bo']);
});

test('resolving a group leaves its mutual attacks for the character’s own turn', () => {
  const f = setUp({ foes: [{ count: 2 }], rules: { system: 'fightmore' } });
  const [first, second] = f.foes;
  expect([targetOf(f, f.party[0]), nextOfGroup(f.play, f.fight, first)]).toEqual([
    'Orc #1',
    second,
  ]);
  f.act(second, 6, 1);
  expect([nextOfGroup(f.play, f.fight, first), f.due()]).toEqual([undefined, ['Ada']]);
});

test.each([
  ['hit for 4', 4, null],
  ['4', 4, null],
  ['Miss', null, null],
  ['takes 2', null, 2],
  ['hit for 4, takes 2', 4, 2],
])('the outcome “%s” is understood', (text, dealt, taken) => {
  expect(readOutcome(text)).toEqual({ dealt, taken });
});

test.each(['', 'ouch', 'hit for -4', '4, 5'])('the outcome “%s” is refused', (text) => {
  expect(() => readOutcome(text)).toThrow('Type the outcome');
});

test('blows fall on the front line before the archers behind it', () => {
  const f = setUp({
    party: [{ name: 'Archer', gear: 'bow' }, { name: 'Guard' }],
    foes: [{ count: 3 }],
  });
  const [archer, guard] = f.party;
  expect(f.foes.map(({ state }) => state.intent.targetIds)).toEqual([
    [guard.id],
    [guard.id],
    [guard.id],
  ]);
  const reserves = f.step([], () => f.addFoes({ count: 2, name: 'Imp' }));
  expect(reserves.flatMap(({ state }) => state.intent.targetIds)).toContain(archer.id);
});

test('high Physique adds no die to a bow, though it takes two hands', () => {
  const f = setUp({ party: [{ gear: 'bow', stats: { physique: 15 } }] });
  f.endPhase();
  f.act(f.party[0], 4, 2);
  expect(f.thrown()).toEqual(['d6', 'd6']);
});
