import { describe, expect, test } from 'vitest';
import { setFrontage, setRank } from '#rules/combat/formation';
import { idlePlayers, queue } from '#rules/combat/order';
import { takeTurn } from '#rules/combat/turn';
import { forecast } from '#rules/forecast/forecast';
import { attackOdds } from '#rules/odds/attack-odds';
import { lost, SYSTEMS, setUp, strike } from '../../support/fight';

const aimOf = ({ fight }, c) => fight.combatants.get(c.state.intent.targetIds[0])?.creature.name;
const placesOf = (some) => some.map(({ state }) => state.place);
const BO = { name: 'Bo', rank: 'rear' };

describe.each(SYSTEMS)('in %s', (system) => {
  const start = (party, foes, more = {}) =>
    setUp({ party, foes, ...more, rules: { system, criticalWounds: false, ...more.rules } });
  const insist = (f, c) =>
    f.step([], () => takeTurn({ ...f.play, gate() {} }, f.fight, c, { dealt: 3, taken: null }));

  test('melee reaches the rear only once nobody in front stands', () => {
    const f = start([{ hits: 2 }, BO], [{ count: 2 }]);
    const [, bo] = f.party;
    expect(f.foes.map((c) => aimOf(f, c))).toEqual(['Ada', 'Ada']);
    expect([f.obstacle(bo), aimOf(f, bo)]).toEqual(['in the rear', undefined]);

    strike(f, f.foes[0], 2);
    expect(f.obstacle(f.foes[1])).toBe('no target');
    f.nextRound();
    expect([aimOf(f, f.foes[1]), f.obstacle(bo)]).toEqual(['Bo', null]);
    strike(f, f.foes[1], 4);
    expect(lost(bo)).toBe(4);
  });

  test('a front rank that cannot act covers nobody', () => {
    const f = start([{}, BO], [{}]);
    f.affect([f.party[0]], 'paralysed for 3 rounds');
    expect(placesOf(f.party)).toEqual(['line', 'line']);
  });

  test('the rear shoots, and is shot at', () => {
    const f = start(
      [{}, { ...BO, gear: 'sword, bow' }],
      [{}, { name: 'Archer', rank: 'rear', missile: 'bow' }],
    );
    const [bo, archer] = [f.party[1], f.foes[1]];
    f.aim(bo, archer);
    f.aim(archer, bo);
    f.endPhase();
    strike(f, bo, 3);
    strike(f, archer, 2);
    expect([lost(bo), lost(archer)]).toEqual([2, 3]);
  });

  test('a spear strikes from the rear, engages nobody and risks no blow in return', () => {
    const f = start([{}, { ...BO, gear: 'sword, spear' }], [{}]);
    const [bo, orc] = [f.party[1], f.foes[0]];
    expect(attackOdds(f.play, f.fight, bo)).toMatchObject({ hitBack: null });
    f.act(bo, ...(system === '5mail' ? [6, 4] : [6, 1, 4]));
    expect([lost(orc), orc.state.engaged, aimOf(f, orc)]).toEqual([4, [], 'Ada']);
    f.nextRound();
    f.declare(bo, 'attack', 'sword');
    expect(f.obstacle(bo)).toBe('in the rear');
  });

  test('an attack from behind falls on the rear, who may strike back', () => {
    const f = start([{}, BO], [{}], { fromBehind: 'Foes' });
    const [bo, orc] = [f.party[1], f.foes[0]];
    expect(aimOf(f, orc)).toBe('Bo');
    f.report(orc, 5);
    expect([lost(bo), f.obstacle(bo), aimOf(f, bo)]).toEqual([5, null, 'Orc']);
  });

  test('the GM can overrule either way, and those two then fight on', () => {
    const f = start([{}, BO], [{}, { name: 'Priest', rank: 'rear' }]);
    const [[ada, bo], [orc, priest]] = [f.party, f.foes];
    f.aim(ada, priest);
    expect(() => f.act(ada)).toThrow('Ada cannot act: target out of reach.');
    expect(() => f.act(bo)).toThrow('Bo cannot act: in the rear.');
    insist(f, ada);
    insist(f, bo);
    expect([lost(priest), lost(orc)]).toEqual([3, 3]);
    f.nextRound();
    expect([ada, bo, priest].map(f.obstacle)).toEqual([null, null, null]);
  });

  test('nobody closes with the rear or from it', () => {
    const f = start([{}, BO], [{ name: 'Priest', rank: 'rear' }, {}]);
    for (const c of f.party) f.declare(c, 'close');
    expect([aimOf(f, f.party[0]), f.obstacle(f.party[1])]).toEqual(['Orc', 'in the rear']);
  });

  test('those who wait step in as the next round opens, and hold nobody up meanwhile', () => {
    const f = start([{}, { name: 'Bo' }], [{ count: 3, hits: 2 }], { frontage: 1 });
    expect(f.obstacle(f.party[1])).toBe('waiting for a place');
    expect(placesOf(f.foes)).toEqual(['line', 'back', 'back']);
    strike(f, f.party[0], 2);
    expect(idlePlayers(f.fight)).toEqual([]);
    f.pass(f.foes[0]);
    f.endPhase();
    expect([f.fight.round, aimOf(f, f.party[0])]).toEqual([2, 'Orc #2']);
    expect(placesOf(f.foes.slice(1))).toEqual(['line', 'back']);
  });

  test('a place that a spear has emptied is not fought from again in that round', () => {
    const rules = { weaponEffects: true };
    const f = start([{ gear: 'spear' }], [{ count: 2, hits: 2 }], { frontage: 1, rules });
    strike(f, f.party[0], 2);
    expect([f.foes[0].state.standing, queue(f.play, f.fight)]).toEqual(['down', []]);
  });

  test('fighters get the places before archers do, and those who wait shoot if they can', () => {
    const party = [{ gear: 'bow, knife' }, { name: 'Bo' }, { name: 'Cy', gear: 'sword, sling' }];
    const f = start(party, [{}], { frontage: 1 });
    expect(placesOf(f.party)).toEqual(['back', 'line', 'back']);
    expect(f.party.map(({ state }) => state.intent.action)).toEqual(['shoot', 'attack', 'shoot']);
  });

  test('one who is sent to the rear leaves the melee, and the next takes the place at once', () => {
    const f = start([{ gear: 'sword, bow' }, { name: 'Bo' }], [{}], { frontage: 1 });
    const [[ada, bo], [orc]] = [f.party, f.foes];
    f.report(orc, 2);
    f.nextRound();
    f.declare(ada, 'attack');
    f.step([], () => setRank(f.play, f.fight, [ada], 'rear'));
    expect([ada.state.engaged, ada.state.intent.action]).toEqual([[], 'shoot']);
    expect([aimOf(f, orc), f.obstacle(bo)]).toEqual(['Bo', null]);
  });

  test('reinforcements queue behind the engaged, until the frontage is lifted', () => {
    const f = start([{}], [{}], { frontage: 1 });
    f.report(f.foes[0], 1);
    const late = f.step([], () => f.addFoes({ name: 'Wolf', count: 2 }));
    expect(placesOf([...f.foes, ...late])).toEqual(['line', 'back', 'back']);
    f.step([], () => setFrontage(f.play, f.fight, 0));
    expect(f.due()).toEqual(expect.arrayContaining(['Wolf #1', 'Wolf #2']));
  });

  test('there is one spear for each place', () => {
    const f = start([{}], [{}, { count: 3, rank: 'rear', melee: 'spear' }], { frontage: 2 });
    expect(placesOf(f.foes)).toEqual(['line', 'spears', 'spears', 'back']);
  });

  test('fliers have a line of their own, reach the rear and cover nobody', () => {
    const bats = { name: 'Bat', count: 2, abilities: 'flies' };
    const f = start([{}, BO], [bats, { name: 'Priest', rank: 'rear' }], { frontage: 1 });
    expect(placesOf(f.foes)).toEqual(['line', 'back', 'line']);
    f.aim(f.foes[0], f.party[1]);
    strike(f, f.foes[0], 3);
    expect(lost(f.party[1])).toBe(3);
  });

  test('six who would be overrun by forty in a room hold a corridor', () => {
    const veteran = { hits: 12, gear: 'sword, shield, heavy armour' };
    const winsWith = (frontage) => {
      const { play, fight } = start(
        Array(6).fill(veteran),
        [{ count: 40, hits: 3, melee: 'sword' }],
        { frontage },
      );
      for (const { runs, endings } of forecast({ setting: play, fight, resolve: 'never' }))
        if (runs >= 30) return endings.win;
    };
    expect(winsWith(null)).toBeLessThan(0.1);
    expect(winsWith(3)).toBeGreaterThan(0.9);
  });
});
