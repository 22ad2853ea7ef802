import { describe, expect, test } from 'vitest';
import { lines } from '#resources/conditions';
import { speedOf } from '#rules/abilities/powers';
import { refreshPowers } from '#rules/combat/arms';
import { canBreak } from '#rules/combat/morale';
import { beginFight } from '#rules/combat/rounds';
import { grantSurprise } from '#rules/combat/surprise';
import { attackOdds } from '#rules/odds/attack-odds';
import { plain } from '../../support/dice';
import { duel, lost, SYSTEMS, setUp, strike } from '../../support/fight';

describe.each(SYSTEMS)('in %s', (system) => {
  const rules = { system };
  const chanceToHit = (ada, orc) => {
    const f = duel(ada, orc, rules);
    f.declare(f.orc, 'defend');
    return attackOdds(f.play, f.fight, f.ada).hit;
  };

  test.each([
    ['', 'immune to sword', 0],
    ['', 'immune to fire', 5],
    ['deals fire', 'double from fire', 10],
    ['', 'half from melee', 2],
    ['', 'half from missiles', 5],
    ['', 'at most 1 from swords', 1],
    ['', 'only harmed by magic, silver', 0],
    ['deals silver', 'only harmed by magic, silver', 5],
    ['deals fire', 'half from melee\ndouble from fire', 5],
    ['deals fire', 'at most 3 from melee\ndouble from fire', 3],
    ['deals fire', 'half from melee\nhalf from fire', 2],
    ['+1 damage', '', 6],
    ['+2 damage against undead', 'is undead', 7],
    ['+2 damage against undead', 'is beast', 5],
    ['', '−1 damage from melee', 4],
    ['', '+3 damage', 5],
  ])('a 5 from “%s” on “%s” takes %i', (own, theirs, taken) => {
    const f = duel({ abilities: own }, { abilities: theirs }, rules);
    strike(f, f.ada, 5);
    expect(lost(f.orc)).toBe(taken);
  });

  test('the log shows what a defence did, and why', () => {
    const f = duel({ gear: 'bow' }, { name: 'Skeleton', abilities: 'half from missiles' }, rules);
    f.endPhase();
    f.act(f.ada, 6, 5);
    expect(f.play.lines.at(-1).working.map(plain)).toContain(
      '5 becomes 2, halved: Skeleton, half from missiles',
    );
  });

  test('a magic weapon’s blow is magic', () => {
    const f = duel({ gear: 'magic sword' }, { abilities: 'only harmed by magic' }, rules);
    strike(f, f.ada, 4, 1);
    expect(lost(f.orc)).toBe(4);
  });

  test('harm that heals gives Hits as the phase ends', () => {
    const f = duel({ abilities: 'deals fire' }, { abilities: 'healed by fire' }, rules);
    f.orc.creature.hits = 10;
    strike(f, f.ada, 4);
    expect(f.orc.creature.hits).toBe(10);
    f.endPhase();
    expect(f.orc.creature.hits).toBe(14);
  });

  test('a damage die joins the pool, and a monster’s own dice', () => {
    const f = duel({ abilities: '+1 damage die' }, {}, rules);
    strike(f, f.ada, 6, 5);
    expect(lost(f.orc)).toBe(7);
    const g = duel({}, { damage: '2d6dmg', abilities: '+1 damage die' }, rules);
    strike(g, g.orc, 1, 1, 1);
    expect(g.thrown().at(-1)).toBe('3d6dmg');
  });

  test('FC, aim and being hard to hit each count as FC does, where their words hold', () => {
    const [usual, better] = [chanceToHit({}, {}), chanceToHit({ fc: 1 }, {})];
    expect(better).toBeGreaterThan(usual);
    const slayer = { abilities: '+1 FC against undead' };
    expect(chanceToHit(slayer, { abilities: 'is undead' })).toBeCloseTo(better);
    expect(chanceToHit(slayer, {})).toBeCloseTo(usual);
    expect(chanceToHit({ abilities: '+1 to attack' }, {})).toBeCloseTo(better);
    expect(chanceToHit({ fc: 1 }, { abilities: '−1 to be hit' })).toBeCloseTo(usual);
    expect(chanceToHit({}, { abilities: '−2 to be hit from missiles' })).toBeCloseTo(usual);
  });

  test('a bonus while charging counts only in a charge', () => {
    const f = duel({ abilities: '+3 damage while charging', state: { chargeFeet: 10 } }, {}, rules);
    f.declare(f.ada, 'charge');
    strike(f, f.ada, 1);
    f.nextRound();
    strike(f, f.ada, 1);
    expect(lost(f.orc)).toBe(5);
  });

  test('one who strikes first drops a foe before it strikes, with weapon effects off', () => {
    const f = duel({ hits: 3 }, { abilities: 'strikes first' }, rules);
    if (system === '5mail') f.act(f.orc, 6, 4);
    else f.act(f.ada, 3, 3, 4);
    expect([f.ada.state.standing, lost(f.orc)]).toEqual(['down', 0]);
  });

  test('a flier is out of reach of blows, but not of shots, unless it comes to strike', () => {
    const party = [{}, { name: 'Bo', gear: 'sword, bow' }];
    const f = setUp({ party, foes: [{ missile: 'bow', abilities: 'flies' }], rules });
    const [[ada, bo], [orc]] = [f.party, f.foes];
    expect([f.obstacle(ada), bo.state.intent.action]).toEqual(['no target', 'shoot']);
    f.aim(ada, orc);
    expect(f.obstacle(ada)).toBe('target out of reach');
    f.declare(orc, 'attack');
    expect(f.obstacle(ada)).toBeNull();
  });

  test('one who cannot act is hit without a roll, and cannot block', () => {
    const f = duel({ gear: 'sword, shield' }, {}, rules);
    f.affect([f.ada], 'paralysed');
    f.act(f.orc, 3);
    expect([lost(f.ada), canBreak(f.ada)]).toEqual([3, false]);
  });

  test('the held cannot leave, and the disarmed fight bare-handed until it ends', () => {
    const f = duel({}, { melee: 'axe', damage: '3d6' }, rules);
    f.affect([f.ada], 'held');
    expect(() => f.declare(f.ada, 'flee')).toThrow('Ada cannot move.');
    f.affect([f.orc], 'disarmed for 1 round');
    strike(f, f.orc, 2);
    expect(f.thrown().at(-1)).toBe('d6');
    f.nextRound();
    strike(f, f.orc, 1, 1, 1);
    expect(f.thrown().at(-1)).toBe('3d6');
  });

  test('a weapon’s abilities work only while it is the one in hand', () => {
    const f = duel({ gear: 'sword, axe' }, {}, rules);
    f.ada.creature.gear[1].abilities = lines('+5 damage');
    f.ada.weapons[1].hasAbilities = true;
    refreshPowers(f.play, f.ada);
    strike(f, f.ada, 1);
    f.nextRound();
    f.declare(f.ada, 'attack', 'axe');
    strike(f, f.ada, 1);
    expect(lost(f.orc)).toBe(7);
  });

  test('an ambusher rolls for surprise, which passes over those who are never surprised', () => {
    const surprised = (face) => {
      const party = [{}, { name: 'Bo', abilities: 'never surprised' }];
      const f = setUp({ party, foes: [{ abilities: 'surprises on 1–3' }], rules, unbegun: true });
      f.step([face], () => beginFight(f.play, f.fight));
      return f.party.map(f.obstacle);
    };
    expect([surprised(3), surprised(4)]).toEqual([
      ['surprised', null],
      [null, null],
    ]);
  });

  test('surprise that the GM has granted is not rolled for again', () => {
    const f = duel({}, { abilities: 'surprises on 1–6' }, rules, { unbegun: true });
    grantSurprise(f.play, f.fight, f.ada.side);
    f.step([], () => beginFight(f.play, f.fight));
    expect(f.obstacle(f.orc)).toBe('surprised');
  });
});

test('a bonus reaches the save, or the Shield Block, that it names', () => {
  const abilities = '+2 to Toughness against poison\n+1 to Shield Block';
  const f = duel({ abilities, gear: 'sword, shield' });
  f.affect([f.ada], 'Toughness or poisoned', 4);
  f.affect([f.ada], 'Toughness or 3 cold', 4);
  f.act(f.orc, 6, 4);
  expect([f.ada.creature.conditions, lost(f.ada)]).toEqual([[], 3]);
});

test('the fearless never test Morale, and the slow go at half speed', () => {
  const { orc } = duel({}, { abilities: 'fearless; half speed' });
  expect([canBreak(orc), speedOf(orc)]).toEqual([false, 15]);
});
