import { describe, expect, test } from 'vitest';
import { stepOut } from '#rules/combat/fight';
import { checkMorale } from '#rules/combat/morale';
import { SYSTEMS, setUp } from '../../support/fight';

const HOLDS = 6;
const FAILS = 5;

describe.each(SYSTEMS)('morale in %s', (system) => {
  /** Four Orcs, 100 Hits between them. */
  function band({ foes = [{ count: 4, hits: 25 }], party = [{}], morale = true } = {}) {
    const f = setUp({ party, foes, rules: { system, morale } });
    const hurt = (c, amount) => f.affect([c], `${amount}`);
    const checks = () => f.log().filter((line) => /firm|Morale/.test(line));
    return { ...f, hurt, checks };
  }

  test('is checked as the phase ends, once at each of 25%, 50% and 75% lost', () => {
    const f = band();
    for (const orc of f.foes.slice(0, 3)) {
      f.hurt(orc, 24);
      f.endPhase();
      f.hurt(orc, 1);
      f.endPhase(HOLDS);
      f.endPhase();
    }
    expect(f.checks()).toEqual([
      'Orcs hold firm at 25% lost',
      'Orcs hold firm at 50% lost',
      'Orc #4 holds firm at 75% lost',
    ]);
  });

  test('several thresholds crossed together make one check', () => {
    const f = band();
    f.affect(f.foes, '19');
    f.endPhase(HOLDS);
    f.nextRound();
    expect(f.checks()).toEqual(['Orcs hold firm at 75% lost']);
  });

  test('a threshold does not fire again after healing', () => {
    const f = band();
    f.affect(f.foes, '7');
    f.endPhase(HOLDS);
    f.affect(f.foes, 'heals 7');
    f.endPhase();
    f.affect(f.foes, '7');
    f.endPhase();
    expect(f.checks()).toHaveLength(1);
  });

  test('Hits below 0 are not counted as lost', () => {
    const f = band();
    f.hurt(f.foes[0], 80);
    f.endPhase(HOLDS);
    expect(f.checks()).toEqual(['Orcs hold firm at 25% lost']);
  });

  test('reinforcements add to the total', () => {
    const f = band();
    f.hurt(f.foes[0], 25);
    f.addFoes({ name: 'Imp', hits: 1 });
    f.endPhase();
    expect(f.checks()).toEqual([]);
  });

  test('the fled have lost all their Hits', () => {
    const f = band();
    stepOut(f.fight, f.foes[0], 'fled');
    f.endPhase(HOLDS);
    expect(f.checks()).toHaveLength(1);
  });

  test('each group rolls once, at − 2 + Tier, and the fearless never roll', () => {
    const foes = [
      { count: 2 },
      { name: 'Ogre', level: 4 },
      { name: 'Wight', abilities: 'fearless' },
    ];
    const f = band({ foes });
    f.affect(f.foes, '5');
    f.choose(2);
    f.endPhase(5, 5);
    expect(f.checks()).toEqual([
      'Orcs fail Morale at 25% lost, but fight on',
      'Ogre holds firm at 25% lost',
    ]);
  });

  test('player characters roll only when the GM asks', () => {
    const f = band();
    f.hurt(f.party[0], 19);
    f.endPhase();
    f.step([HOLDS], () => checkMorale(f.play, f.fight, f.party));
    expect(f.checks()).toEqual(['Ada holds firm when outmatched']);
  });

  test('on a failure they flee by default, at the next Manoeuvre phase', () => {
    const f = band({ party: [{ gear: 'bow' }] });
    f.affect(f.foes, '7');
    f.endPhase(FAILS);
    expect([f.fight.phase, f.foes[0].state.standing]).toEqual(['missile', 'up']);
    f.endPhase();
    expect(f.foes.map((c) => c.state.standing)).toEqual(Array(4).fill('fled'));
    expect([f.fight.phase, f.verdict()]).toEqual(['manoeuvre', { kind: 'won', camp: 0 }]);
  });

  test('those who see others flee check as that Manoeuvre phase ends, though nobody acts in it', () => {
    const f = band({ foes: [{ count: 3 }, { name: 'Chief' }] });
    f.pass(...f.party);
    f.hurt(f.foes[0], 20);
    f.endPhase(FAILS, HOLDS, HOLDS);
    expect(f.log().slice(-3)).toEqual(['2 Orcs flee', 'Chief holds firm at 75% lost', 'Round 2']);
  });

  test('the GM can pick surrender instead', () => {
    const f = band();
    f.affect(f.foes, '7');
    f.choose(1);
    f.endPhase(FAILS);
    expect(f.foes.map((c) => c.state.standing)).toEqual(Array(4).fill('surrendered'));
  });

  test('nothing is checked with the switch off', () => {
    const f = band({ morale: false });
    f.affect(f.foes, '24');
    f.nextRound();
    expect(f.checks()).toEqual([]);
  });
});
