import { describe, expect, test } from 'vitest';
import { startFight } from '../support/campaign';
import { membersOf } from './drafting';
import { lair } from './lair';

const withdraw = (fight, side, how = {}, ...rolls) =>
  fight.send('withdraw', { sideId: fight.view().sides[side].id, ...how }, ...rolls);
const standings = (fight) => fight.members().map(({ standing }) => standing);

describe('a party that flees', () => {
  test('loses its turn if its runner fails, and otherwise goes back the way it came', () => {
    const g = lair(undefined, { Ada: { gear: 'ration' } });
    const fight = g.fight();
    expect(fight.view().sides[0].withdrawal.escape.chance).toBeCloseTo(2 / 6);
    expect(withdraw(fight, 0, {}, 4)).toBe(false);
    expect(fight.members().map(({ acted }) => acted)).toEqual([true, true, false, false]);
    expect([g.log().at(-1), g.partyRoom()]).toEqual(['Ada runs: they are caught', g.den]);
    expect(withdraw(fight, 0, { dropped: 'food' }, 4)).toBe(true);
    expect([standings(fight), g.partyRoom()]).toEqual([['fled', 'fled', 'up', 'up'], g.hall]);
    fight.send('end');
    expect(g.partyRoom()).toBe(g.hall);
  });

  test('goes at the pace of its slowest, and outruns slower foes without a roll', () => {
    const g = lair('orc, half speed');
    g.teach(g.bo, 'half speed');
    const fight = g.fight();
    withdraw(fight, 0, {}, 1);
    expect(g.log().at(-1)).toBe('Bo runs: they are caught');
    g.teach(g.bo, '');
    expect(withdraw(fight, 0)).toBe(true);
  });

  test('drops the Trove where it stands, if that is the treasure that it gives up', () => {
    const g = lair();
    g.run('holding.rollTrove', { id: g.holdingId });
    g.run('trove.update', { id: g.view().trove.id, state: 'carried' });
    const fight = g.fight();
    withdraw(fight, 0, { dropped: 'treasure', troveCarrierId: fight.who('Ada').id }, 4);
    expect([g.partyRoom(), g.view().trove]).toMatchObject([
      g.hall,
      { state: 'found', roomId: g.den },
    ]);
  });

  test('can choose any open way, and from the first room goes out', () => {
    const g = lair();
    const refuges = (roomId) =>
      g.run('flight.refuges', { roomId, ofParty: true }).map((refuge) => refuge.roomId);
    expect(refuges(g.den)).toEqual([g.hall, g.vault]);
    g.run('map.updateFeature', { id: g.doors[1], door: 'locked' });
    const fight = g.fight();
    const input = { fightId: fight.fightId, sideId: fight.view().sides[0].id, chased: false };
    g.refused('fight.withdraw', { ...input, toRoomId: g.vault });
    g.run('fight.withdraw', input);
    fight.send('end');
    g.house(g.hall, 'rat');
    withdraw(g.fight(g.hall), 0, { chased: false });
    expect(g.map().party).toBeNull();
  });

  test('by its own actions rolls once for all who go, and tries again if it is caught', () => {
    const g = lair();
    const fight = g.fight();
    const { fightId } = fight;
    const flee = (...rolls) => {
      while (fight.view().phase !== 'manoeuvre') g.run('fight.endPhase', { fightId });
      fight.act('Ada', ...rolls);
    };
    fight.send('declare', { ids: [fight.who('Ada').id, fight.who('Bo').id], action: 'flee' });
    flee(2);
    expect([standings(fight)[1], fight.who('Bo').acted]).toEqual(['up', true]);
    fight.endPhase();
    flee(5, 1);
    fight.send('end');
    expect([standings(fight).slice(0, 2), g.partyRoom()]).toEqual([['fled', 'fled'], g.hall]);
  });
});

describe('residents who flee', () => {
  test('take their wounds to their friends, who are then not surprised for a day', () => {
    const g = lair();
    g.house(g.vault, 'rat');
    const fight = g.fight();
    fight.adjust('Orc #1', { hits: 2 });
    withdraw(fight, 1, {}, 5);
    fight.send('end');
    expect(g.residents(g.vault)).toMatchObject([
      { name: 'Orc #1', hits: 2 },
      { name: 'Orc #2', hits: 6 },
      { conditions: [{ name: '%%warned%%' }] },
    ]);
    g.walk(g.vault);
    g.withDice('meeting.roll', { roomId: g.vault }, 6, [1, 1], [6, 6]);
    expect(g.meeting(g.vault)).toMatchObject({ attitude: 'hostile', rolled: { surprised: null } });
    g.run('clock.days', { days: 1, spent: 'downtime' }, { overrule: true });
    expect(g.residents(g.vault).flatMap(({ conditions }) => conditions)).toEqual([]);
  });

  test('warn their friends without the players’ screen telling of it', () => {
    const g = lair();
    g.house(g.vault, 'rat');
    const fight = g.fight();
    withdraw(fight, 1, {}, 5);
    fight.send('end');
    g.walk(g.vault);
    g.run('fight.fromRoom', { roomId: g.vault, begin: true });
    expect(g.residents(g.vault).at(-1).conditions).toHaveLength(1);
    expect(g.campaign.showing().fight.sides[1].units).toMatchObject([
      { conditions: [] },
      { conditions: [] },
    ]);
  });

  test('go where the GM sends them', () => {
    const g = lair();
    const fight = g.fight();
    withdraw(fight, 1, { chased: false, toRoomId: g.hall });
    fight.send('end');
    expect(g.residents(g.hall)).toHaveLength(2);
  });

  test('in a rout keep running until they get away', () => {
    const g = lair();
    const fight = g.fight();
    const { fightId } = fight;
    g.run(
      'fight.morale',
      { fightId, sideId: fight.view().sides[1].id },
      {
        hands: { gm: true },
        answers: [
          { kind: 'faces', faces: [1] },
          { kind: 'choice', index: 0 },
        ],
      },
    );
    fight.endPhase(4);
    expect(fight.who('Orc #1')).toMatchObject({ standing: 'up', fleeing: true });
    while (fight.view().round === 1) fight.endPhase();
    fight.endPhase(5);
    fight.send('end');
    expect(g.residents(g.vault)).toHaveLength(2);
  });
});

test('with flight switched off, and outside a Holding, whoever flees is simply gone', () => {
  const g = lair();
  const outside = startFight(g, 'wolf');
  expect(withdraw(outside, 0)).toBe(true);
  outside.send('end');
  g.run('rules.set', { fightId: null, flight: false });
  const fight = g.fight();
  withdraw(fight, 1);
  withdraw(fight, 0);
  fight.send('end');
  expect([membersOf(g.view().wandering).length, g.partyRoom()]).toEqual([2, g.den]);
});
