import { expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { playersChart } from '#features/players/region';
import { onTheRoad } from './road';

const chartOf = ({ campaign }) => playersChart(queryContext(campaign));

/** The only way to stray from the top row is into the one below. */
const WOODS = ['ffffff', 'hhhhhh', 'dddddd'];

test('a lost party enters a neighbouring hex, and goes on beside its route', () => {
  const game = onTheRoad(WOODS);
  expect(game.day(game.hex(5), 1, 6).halt).toBeNull();
  expect(game.view()).toMatchObject({ at: game.point(1, 1), believed: game.point(2) });
  expect(game.view().where).toBe('lost in the hills');
  expect(game.plan(game.hex(5)).outlook).toMatchObject({ miles: 18, lost: null });
});

test('the players see what they passed, where they believe it to be', () => {
  const game = onTheRoad(WOODS);
  game.way('river', [1, 2], [2, 2]);
  game.run('region.note', { hex: 1002, name: 'Gibbet Hill' });
  game.day(game.hex(5), 1, 6);
  const chart = chartOf(game);
  expect(chart.party).toEqual(game.point(2));
  expect(chart.terrain.slice(0, 2).map((row) => row.replace(/\.+$/, ''))).toEqual(['ffhh', 'hdd']);
  expect(chart.ways).toMatchObject([{ hexes: [1001, 1002] }]);
  expect(chart.names).toEqual([{ name: 'Gibbet Hill', at: game.point(3) }]);
});

test('in country that is all alike, the players’ map is the same whether or not they are lost', () => {
  const [lost, sure] = [1, 6].map((face) => {
    const game = onTheRoad(Array(7).fill('ffffffff'), { from: [1, 3] });
    game.day(game.hex(7, 3), face, 6);
    return game;
  });
  expect(lost.view().at).not.toEqual(sure.view().at);
  expect(chartOf(lost)).toEqual(chartOf(sure));
});

test('they find their bearings where they thought the journey would end, and then arrive', () => {
  const game = onTheRoad(WOODS);
  const tower = game.place('Tower', [4]);
  expect(game.journey(tower, 1, 6, 6)).toEqual({ halt: 'bearings', placeId: null });
  expect(game.view()).toMatchObject({ at: game.point(3, 1), believed: null });
  expect(chartOf(game).terrain[2]).toMatch(/^ddddd/);
  expect(game.journey(tower, 6, 6).halt).toBe('arrived');
});

test.each([
  ['a road', (game) => game.way('road', [1, 1], [1, 2])],
  ['a place that they know', (game) => game.place('Kiln', [1, 1])],
  ['water', (game) => game.run('region.paint', { hexes: [1002], terrain: 'water' })],
])('%s shows them where they are', (_, add) => {
  const game = onTheRoad(WOODS);
  add(game);
  expect(game.journey(game.hex(5), 1, 6).halt).toBe('bearings');
  expect(game.view()).toMatchObject({ at: game.point(1, 1), believed: null });
});

test('the GM can give them their bearings', () => {
  const game = onTheRoad(WOODS);
  expect(game.refused('travel.findWay').sentence).toBe('The party is not lost.');
  game.day(game.hex(5), 1, 6);
  game.run('travel.findWay');
  expect(chartOf(game).party).toEqual(game.point(1, 1));
});

test('a party that was lost in the old land has seen nothing of a new one', () => {
  const game = onTheRoad(WOODS);
  game.day(game.hex(5), 1, 6);
  const fresh = onTheRoad(WOODS);
  for (const { run } of [game, fresh])
    run('world.generate', { seed: 'anew', columns: 18, rows: 12 }, { overrule: true });
  expect(game.view()).toMatchObject({ believed: null, goal: null });
  expect(chartOf(game).terrain).toEqual(chartOf(fresh).terrain);
});
