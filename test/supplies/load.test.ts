import { expect, test } from 'vitest';
import { threeRooms } from '../maps/parties';
import { newCampaign, startFight } from '../support/campaign';
import { withStores } from './stores';

function carrying(details) {
  const g = withStores(newCampaign());
  g.rule({ load: true });
  const id = g.enter('Ada', details);
  return { ...g, id, sheet: () => g.sheetOf(id) };
}

const stats = (physique) => ({ physique, craft: 10, spirit: 10 });

test.each([
  [{ gear: 'sword, shield, knife, ring, 40 arrows' }, 2, 10],
  [{ gear: '6 torches, 5 rations', stats: stats(13) }, 3, 12],
  [{ thalers: 1499, stats: stats(8) }, 2, 8],
  [{ gear: 'mule, pack saddle' }, 0, 40],
])('%j is a load of %i in %i', (details, things, limit) => {
  expect(carrying(details).sheet().load).toMatchObject({ things, limit });
});

test('one thing too many halves speed and shortens a charge, until it is put down', () => {
  const g = carrying({ gear: 'sword, 9 bricks' });
  expect(g.sheet().speed).toBe(30);
  g.run('gear.add', { characterId: g.id, text: 'anvil' });
  expect([g.sheet().speed, g.log().at(-1)]).toEqual([15, 'Ada is overloaded']);
  const fight = startFight(g, 'goblin');
  const { id } = fight.who('Ada');
  fight.adjust('Ada', { chargeFeet: 40 });
  fight.send('declare', { ids: [id], action: 'charge' });
  expect(JSON.stringify(g.refused('fight.act', { fightId: fight.fightId, id }))).toContain('30 ft');
  g.run('gear.give', { id: g.gearId('Anvil'), toId: null });
  expect(g.sheet().speed).toBe(30);
});

test('with load off, nobody is slowed and no sheet shows it', () => {
  const g = carrying({ gear: '50 bricks' });
  g.rule({ load: false });
  expect(g.sheet()).toMatchObject({ speed: 30, load: null, conditions: [] });
});

test('a Trove weighs on its bearers, most on those who have most room', () => {
  const g = withStores(threeRooms({ Ada: { gear: '8 bricks' } }));
  g.rule({ load: true });
  g.run('trove.update', { id: g.troveId, coin: 4000, goodsWorth: 1000, special: '' });
  const loads = () => [g.ada, g.bo, g.cy].map((id) => g.sheetOf(id).load.things);
  g.run('trove.take', { id: g.troveId, bearerIds: [g.ada, g.bo] }, { overrule: true });
  expect([loads(), g.rows('conditions')]).toEqual([[10, 10, 0], []]);
  g.change(g.ada, { hits: 0 });
  expect([loads(), g.sheetOf(g.bo).speed]).toEqual([[8, 12, 0], 15]);
  g.run('trove.drop', { id: g.troveId });
  expect(g.sheetOf(g.bo).speed).toBe(30);
});
