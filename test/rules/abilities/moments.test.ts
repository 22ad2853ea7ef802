import { describe, expect, test } from 'vitest';
import { beginFight } from '#rules/combat/rounds';
import { grantSurprise } from '#rules/combat/surprise';
import { spell } from '../../support/characters';
import { duel, lost, SYSTEMS, setUp, strike } from '../../support/fight';

const conditionsOf = ({ creature }) => creature.conditions.map(({ name }) => name);

describe.each(SYSTEMS)('in %s', (system) => {
  const rules = { system, criticalWounds: false };
  const against = (abilities, ada = {}, orc = {}) => duel(ada, { abilities, ...orc }, rules);
  const GHOUL = 'on hit: Toughness or paralysed for 1 round (Numbing touch)';

  test('a condition takes hold as the phase ends, and takes its victim’s next turn', () => {
    const f = against(GHOUL, { gear: 'sword' });
    strike(f, f.orc, 2, 5);
    expect(f.log().at(-1)).toBe('Numbing touch (Orc): Ada fails, is paralysed for 1 round');
    expect(f.obstacle(f.ada)).toBeNull();
    f.nextRound();
    expect(f.obstacle(f.ada)).toBe('paralysed');
    f.nextRound();
    expect(f.obstacle(f.ada)).toBeNull();
  });

  test('a save avoids it, the immune are not asked to roll, and a harmless blow sets off nothing', () => {
    for (const [ada, faces] of [
      [{}, [2, 6]],
      [{ abilities: 'immune to paralysis' }, [2]],
      [{ abilities: 'half from melee' }, [1]],
    ]) {
      const f = against(GHOUL, ada);
      strike(f, f.orc, ...faces);
      f.nextRound();
      expect(conditionsOf(f.ada)).toEqual([]);
    }
  });

  test('added harm has only its own kind, ignores armour and sets off no further blow', () => {
    const f = duel(
      { abilities: 'on hit: 3 fire' },
      { armour: 'light', abilities: 'half from melee\ndouble from fire\nwhen hit: 1 acid' },
      rules,
    );
    strike(f, f.ada, 5);
    expect([lost(f.orc), lost(f.ada)]).toEqual([8, 1]);
  });

  test('a natural 6 is the attack die’s', () => {
    const blinds = (face) => {
      const f = against('on a natural 6: blinded');
      f.declare(f.ada, 'defend');
      f.act(f.orc, ...(system === '5mail' ? [face] : [1, face]), 6);
      f.endPhase();
      return conditionsOf(f.ada);
    };
    expect([blinds(5), blinds(6)]).toEqual([[], ['blinded']]);
  });

  test('both attacks must wound one victim in one round', () => {
    const f = against('if both attacks hit: 10', {}, { attacks: 2 });
    strike(f, f.orc, 1);
    f.nextRound();
    strike(f, f.orc, 1);
    expect(lost(f.ada)).toBe(2);
    strike(f, f.orc, 1);
    expect(lost(f.ada)).toBe(13);
  });

  test('it regains the whole harm as the phase ends, if it then has a Hit, up to its maximum', () => {
    const hitsFrom = (hits) => {
      const f = against('on hit: regains the harm', { hits: 2 });
      strike(f, f.orc, 6);
      f.orc.creature.hits = hits;
      f.endPhase();
      return f.orc.creature.hits;
    };
    expect([3, 18, 0].map(hitsFrom)).toEqual([9, 20, 0]);
  });

  test('it regenerates as the round closes, unless that round brought its bane', () => {
    const f = against('each round, unless harmed by fire: regains 2');
    f.affect([f.orc], '6 fire');
    f.nextRound();
    expect(lost(f.orc)).toBe(6);
    f.affect([f.orc], '1 cold');
    f.nextRound();
    expect(lost(f.orc)).toBe(5);
  });

  test('death and drained Hits wait for the phase’s end', () => {
    const f = against('on hit: loses 5 maximum Hits; Toughness or dies');
    strike(f, f.orc, 1, 1);
    expect(f.ada.creature).toMatchObject({ dead: false, maxHits: 20 });
    f.endPhase();
    expect(f.ada.creature).toMatchObject({ dead: true, maxHits: 15, hits: 0 });
  });

  test('one fall can bring on another', () => {
    const bomb = { hits: 3, abilities: 'when it drops: 4 fire to all enemies' };
    const f = setUp({ party: [bomb, { name: 'Bo' }], foes: [bomb, { name: 'Ogre' }], rules });
    f.affect([f.foes[0]], '3');
    f.endPhase();
    expect([...f.party, ...f.foes].map(lost)).toEqual([4, 4, 3, 4]);
    expect(f.party[0].state.standing).toBe('down');
  });

  test('one that heals as it drops gets up again, as often as its limit allows', () => {
    const f = against('when it drops, once a fight: heals 5', {}, { hits: 9 });
    f.affect([f.orc], '12');
    f.endPhase();
    expect([f.orc.creature.hits, f.orc.state.standing]).toEqual([5, 'up']);
    f.affect([f.orc], '5');
    f.nextRound();
    expect(f.orc.creature.dead).toBe(true);
  });

  test('what happens at the start of a fight takes the first round’s turn, and happens once', () => {
    const abilities =
      'at the start of a fight: Stubbornness −1 or stunned for 1 round to all enemies';
    const f = duel({}, { abilities }, rules, { unbegun: true });
    f.step([6], () => beginFight(f.play, f.fight));
    expect(f.obstacle(f.ada)).toBe('stunned');
    f.nextRound();
    expect(f.obstacle(f.ada)).toBeNull();
  });

  test('a breath is used at the first chance, on as many as it can reach, and then it fights', () => {
    const party = ['Ada', 'Bo', 'Cy'].map((name) => ({ name }));
    party[1].abilities = 'double from fire';
    const abilities =
      'as an action, once a fight: 2d6 fire to up to 2 enemies, Alertness halves (Breath)';
    const f = setUp({ party, foes: [{ abilities }], rules });
    f.endPhase();
    expect([f.fight.phase, f.due()]).toEqual(['magic', ['Orc']]);
    f.act(f.foes[0], 3, 4, 1, 6);
    expect(f.party.map(lost)).toEqual([7, 6, 0]);
    f.nextRound();
    expect(f.foes[0].state.intent.action).toBe('attack');
    expect(() => f.declare(f.foes[0], 'use', 'Breath')).toThrow('Breath has been used up');
  });

  test('it recharges on its die, and an action with a chance comes up by the round', () => {
    const f = against('as an action, recharges on 5–6: 1');
    f.endPhase();
    f.act(f.orc);
    f.nextRound(4);
    expect(f.orc.state.intent.action).toBe('attack');
    f.nextRound(5);
    expect(f.orc.state.intent.action).toBe('use');

    const g = duel({}, { abilities: 'as an action, 1 in 6: 1' }, rules, { unbegun: true });
    g.step([2], () => beginFight(g.play, g.fight));
    expect(g.orc.state.intent.action).toBe('attack');
    g.nextRound(1);
    expect(g.orc.state.intent.action).toBe('use');
  });

  test('a limit can ask for a condition, and a player is asked before a charge is spent', () => {
    const f = duel(
      { abilities: 'on hit, while blessed: 10\non hit, 1 charge: 3' },
      { hits: 99 },
      rules,
    );
    const blow = (...choices) => {
      const before = lost(f.orc);
      f.choose(...choices);
      strike(f, f.ada, 1);
      f.nextRound();
      return lost(f.orc) - before;
    };
    expect([blow(0), blow(1), blow(1)]).toEqual([1, 4, 1]);
    f.affect([f.ada], 'blessed');
    expect(blow()).toBe(11);
  });

  test('a sleeper wakes when harmed, and one held until saved rolls as each round closes', () => {
    const f = against('');
    f.affect([f.orc], 'asleep; Alertness or held until saved', 1);
    f.act(f.ada, 1);
    f.nextRound(5);
    expect(conditionsOf(f.orc)).toEqual(['held']);
    f.nextRound(6);
    expect(conditionsOf(f.orc)).toEqual([]);
  });

  test('a round lost to surprise is no turn, and a condition’s own lines run', () => {
    const f = against('');
    grantSurprise(f.play, f.fight, f.ada.side);
    f.affect([f.orc], 'burning for 1 round');
    f.nextRound(2);
    f.nextRound(3);
    f.nextRound();
    expect([lost(f.orc), conditionsOf(f.orc)]).toEqual([5, []]);
  });

  test('a cure is told of only where there was something to cure', () => {
    const f = against('');
    f.affect([f.ada], 'poisoned');
    f.affect([f.ada, f.orc], 'ends poisoned');
    expect(JSON.stringify(f.play.lines.slice(-2))).not.toContain('Orc');
    expect(conditionsOf(f.ada)).toEqual([]);
  });

  test('a reminder is shown at its moment, and stops nothing', () => {
    const f = against('when hit: the roof starts to give');
    strike(f, f.ada, 1);
    expect(f.log().at(-1)).toBe('Orc: when hit: the roof starts to give');
  });

  test('a spell’s harm is magic as well as its own kind', () => {
    const ada = { ways: { magic: 1 }, spells: [spell('Spark', 0, '4 fire')] };
    const f = against('only harmed by magic\nhalf from fire', ada);
    f.endPhase();
    f.act(f.ada);
    expect(lost(f.orc)).toBe(2);
  });
});

describe('a monster left to itself', () => {
  const party = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));
  const intends = (block, others = []) =>
    setUp({ party, foes: [block, ...others] }).foes[0].state.intent.action;
  const flame = spell('Flame', 1, '3d6 fire to all enemies');

  test('begins a long spell only with friends enough to cover it', () => {
    expect(intends({ spells: [flame] })).toBe('attack');
    expect(intends({ spells: [flame] }, [{ name: 'Guard', count: 3 }])).toBe('cast');
  });

  test('casts only what is worth more than its blows', () => {
    const spells = [spell('Dart', 0, '1d6+1')];
    expect([intends({ spells }), intends({ spells, attacks: 3 })]).toEqual(['cast', 'attack']);
  });

  test('keeps its healing for the badly hurt, and does not lay a condition twice', () => {
    const f = duel({}, { abilities: 'as an action: heals 5\nas an action: prone' });
    f.affect([f.ada], 'prone');
    f.nextRound();
    expect(f.orc.state.intent.action).toBe('attack');
    f.affect([f.orc], '10');
    f.nextRound();
    expect(f.orc.state.intent).toMatchObject({ action: 'use', targetIds: [f.orc.id] });
  });
});
