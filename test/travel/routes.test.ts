import { expect, test } from 'vitest';
import { seededThrower } from '#rules/dice/seeded';
import { quickestRun } from '#rules/travel/routes';
import { everyHex, hexOf, neighboursOf } from '#shared/region/hexes';
import { LAYOUTS } from '#shared/region/terms';
import { newCampaign } from '../support/campaign';
import { FAIR, HOUR, onTheRoad } from './road';

const hoursTo = (game, to) => game.plan(to).outlook.minutes / HOUR;

test.each([
  ['p', 3],
  ['a', 3],
  ['h', 4],
  ['f', 4],
  ['d', 4],
  ['F', 6],
  ['s', 6],
  ['m', 6],
])('a hex of the terrain %s takes %i hours to enter', (letter, hours) => {
  const game = onTheRoad([`p${letter}`]);
  expect(hoursTo(game, game.hex(1))).toBe(hours);
});

test.each(LAYOUTS)('no route on %s hexes is quicker than the one found', (layout) => {
  const grid = { layout, columns: 9, rows: 8 };
  const die = seededThrower(layout);
  const hours = new Map(everyHex(grid).map((hex) => [hex, [2, 3, 4, 6, Infinity][die(5) - 1]]));
  const best = new Map([[0, 0]]);
  for (const _ of hours)
    for (const [hex, sum] of [...best])
      for (const next of neighboursOf(grid, hex))
        if (sum + hours.get(next) < (best.get(next) ?? Infinity))
          best.set(next, sum + hours.get(next));
  expect(best.size).toBeGreaterThan(20);
  for (const hex of everyHex(grid).slice(1)) {
    const run = quickestRun(grid, 0, hex, { least: 2, of: (_, to) => hours.get(to) });
    expect(run?.slice(1).reduce((sum, one) => sum + hours.get(one), 0)).toBe(best.get(hex));
  }
});

test('a road is taken though it is longer, and only along its length', () => {
  const game = onTheRoad(['pmp', 'mmm']);
  expect(hoursTo(game, game.hex(2))).toBe(9);
  game.way('road', [0, 0], [0, 1], [1, 1], [2, 0]);
  expect(game.plan(game.hex(2)).route).toEqual(
    [[0], [0, 1], [1, 1], [2]].map((at) => game.point(...at)),
  );
  expect(hoursTo(game, game.hex(2))).toBe(6);
  game.run('travel.place', { to: game.hex(1) });
  // Across the plain to join it, since straight onto it is six hours of mountain.
  expect(hoursTo(game, game.hex(1, 1))).toBe(3 + 2);
});

test('mounts take a third off roads and plains, and nothing off hills', () => {
  const game = onTheRoad(['ppph']);
  game.way('road', [0], [1]);
  game.run('travel.setMeans', { mounted: true });
  expect([1, 2, 3].map((x) => game.plan(game.hex(x)).outlook.minutes)).toEqual([80, 200, 440]);
});

test('half speed and foul weather each add half', () => {
  const game = onTheRoad(['pp']);
  game.run('wound.add', { characterId: game.party[1], name: 'broken leg', days: 30 });
  expect(game.plan(game.hex(1)).outlook).toMatchObject({ minutes: 4.5 * HOUR, slowed: ['Bo'] });
  game.run('travel.setWeather', { day: 1, name: 'snow' });
  expect(hoursTo(game, game.hex(1))).toBe(6);
});

test('water needs a boat, which also makes a river quick', () => {
  const game = onTheRoad(['pwpmm.p']);
  expect(game.plan(game.hex(2)).outlook).toBe('The way there needs a boat.');
  expect(game.refused('travel.go', { to: game.hex(2) }).sentence).toMatch('needs a boat');
  game.run('travel.setMeans', { boat: true });
  game.way('river', [4], [3], [2]);
  expect(game.plan(game.hex(4)).outlook.minutes).toBe((2 + 3 + 2 + 2) * HOUR);
  expect(game.plan(game.hex(6)).outlook).toBe('No way leads there.');
});

test('larger hexes take longer', () => {
  const game = onTheRoad(['pp']);
  game.run('region.update', { miles: 12 });
  expect(game.plan(game.hex(1)).outlook).toMatchObject({ miles: 12, minutes: 6 * HOUR });
});

test('a plan gives the days, the food and the chances, each day on its worst terrain', () => {
  const game = onTheRoad(['ppfpp']);
  // 3 + 4 + 1 hours, with forest the worst; then 2 + 3 of plain.
  const { outlook } = game.plan(game.hex(4));
  expect(outlook).toMatchObject({
    miles: 24,
    minutes: 13 * HOUR,
    days: 2,
    arrives: 'Day 2, 11:00',
  });
  expect(outlook.daysAway).toBe(27 / 24);
  expect(outlook.rations).toEqual({ needed: 2, carried: 20 });
  expect(outlook.encounter).toBeCloseTo(1 - (4 / 6) * (5 / 6));
  expect(outlook.lost).toBeCloseTo(1 / 6);
  game.journey(game.hex(4), 6, 6, 6);
  expect([game.minute(), game.rations()]).toEqual([(24 + 11) * HOUR, 18]);
});

test('with pins alone, a journey is a straight line over one terrain', () => {
  const { run, enter, withDice } = newCampaign();
  enter('Ada', { gear: '9 rations' });
  run('rules.set', { weatherTable: FAIR });
  run('region.update', { milesAcross: 100, soleTerrain: 'hills' });
  const [from, to] = [0.1, 0.4].map((x) => ({
    placeId: run('place.add', { name: `At ${x}`, at: { x, y: 0.5 } }),
  }));
  run('travel.place', { to: from });
  const { miles, ...outlook } = run('travel.plan', { to }).outlook;
  expect(miles).toBeCloseTo(30);
  expect(outlook).toMatchObject({ minutes: 20 * HOUR, days: 3 });
  withDice('travel.go', { to }, 6, 6);
  expect(run('travel.plan', { to }).outlook.miles).toBeCloseTo(18);
  expect(withDice('travel.go', { to, whole: true }, 6, 6, 6, 6)).toEqual({
    halt: 'arrived',
    ...to,
  });
});

test('the party keeps its hex when the region is resized', () => {
  const game = onTheRoad(['ppp', 'ppp'], { from: [2, 1] });
  game.run('region.layHexes', { layout: 'odd-r', columns: 20, rows: 9 });
  expect(game.view().at).toEqual(game.point(2, 1));
  expect(hexOf(2, 1)).toBe(JSON.parse(game.rows('journey')[0].spot).hex);
});
