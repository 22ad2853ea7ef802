import { centreOfHex, hexOf } from '#shared/region/hexes';
import { pinOnHex } from '#shared/region/model';
import { TERRAIN_LETTERS } from '#shared/region/terms';
import { newCampaign } from '../support/campaign';

export const HOUR = 60;
const TERRAIN_OF = new Map(Object.entries(TERRAIN_LETTERS).map(([name, letter]) => [letter, name]));

export const FAIR = [{ name: 'sunshine', foul: false, chances: [1, 1, 1, 1] }];
export const FOUL = { name: 'snow', foul: true, chances: [0, 0, 0, 0] };

/**
 * Two travellers with twenty rations, in fair weather at 08:00 on day 1. Each string is a row of
 * hexes from west to east, in the letters that terrain is stored as.
 */
export function onTheRoad(rows, { from = [0, 0], gear = '10 rations', seed } = {}) {
  const game = newCampaign(seed);
  const { run } = game;
  const grid = { layout: 'odd-r', columns: rows[0].length, rows: rows.length };
  run('rules.set', { weatherTable: [...FAIR, FOUL] });
  run('region.layHexes', grid);
  const cells = rows.flatMap((row, y) =>
    [...row].map((letter, x) => ({ letter, hex: hexOf(x, y) })),
  );
  for (const [letter, some] of Map.groupBy(cells, (cell) => cell.letter))
    run('region.paint', {
      hexes: some.map(({ hex }) => hex),
      terrain: TERRAIN_OF.get(letter) ?? null,
    });
  const party = ['Ada', 'Bo'].map((name) => game.enter(name, { gear }));

  const point = (x, y = 0) => centreOfHex(grid, hexOf(x, y));
  const hex = (x, y) => ({ at: point(x, y) });
  function place(name, [x, y = 0], { town = false, known = true } = {}) {
    const at = pinOnHex(run('region.view').sheet, grid, hexOf(x, y));
    const id = run('place.add', { name, at });
    run('town.set', { id, town });
    run('region.revealPlace', { id, known });
    return { placeId: id };
  }
  const way = (kind, ...hexes) =>
    run('region.addWay', { kind, hexes: hexes.map(([x, y = 0]) => hexOf(x, y)) });
  run('travel.place', { to: hex(...from) });
  return {
    ...game,
    party,
    point,
    hex,
    place,
    way,
    view: () => run('travel.view'),
    plan: (to) => run('travel.plan', { to }),
    /** Each takes the dice in the order asked: losing the way, if the terrain allows it, then an encounter. */
    day: (to, ...dice) => game.withDice('travel.go', { to }, ...dice),
    journey: (to, ...dice) => game.withDice('travel.go', { to, whole: true }, ...dice),
    minute: () => game.rows('campaign')[0].minute,
    rations: () =>
      game.rows('gear').reduce((sum, one) => sum + (one.supply === 'ration' ? one.quantity : 0), 0),
  };
}
