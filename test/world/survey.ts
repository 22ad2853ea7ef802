// What must hold of every generated country, checked with none of the generator's own code.
import { everyHex, neighboursOf, stepsBetween } from '#shared/region/hexes';
import { joinedBy, terrainAt } from '#shared/region/model';

const HEIGHTS = { mountains: 2, hills: 1 };

function stepsFrom(grid, start, canStep) {
  const steps = new Map([[start, 0]]);
  for (const [hex, taken] of steps)
    for (const next of neighboursOf(grid, hex))
      if (!steps.has(next) && canStep(hex, next)) steps.set(next, taken + 1);
  return steps;
}

function riverFaults(country) {
  const { grid, ways } = country;
  const rivers = ways.filter(({ kind }) => kind === 'river').map(({ hexes }) => hexes);
  const at = (hex) => terrainAt(country, hex);
  return rivers.flatMap((hexes) => {
    const heights = hexes.filter((hex) => at(hex) !== 'water').map((hex) => HEIGHTS[at(hex)] ?? 0);
    const mouth = hexes.at(-1);
    const ends =
      at(mouth) === 'water' ||
      neighboursOf(grid, mouth).length < 6 ||
      rivers.some((other) => other !== hexes && other.includes(mouth));
    return [
      heights.some((height, i) => height > heights[i - 1]) && 'a river runs uphill',
      !ends && 'a river ends in dry land',
    ];
  });
}

/** Everything that is wrong with it, in words. */
export function faultsOf(country) {
  const { grid, ways, towns, sites } = country;
  const at = (hex) => terrainAt(country, hex);
  const home = towns[0].hex;
  const walk = stepsFrom(grid, home, (_, next) => at(next) !== 'water');
  const byRoad = stepsFrom(grid, home, joinedBy(ways, 'road'));
  const places = [...towns, ...sites].map(({ hex }) => hex);
  const shares = Object.values(Object.groupBy(everyHex(grid), at)).map(({ length }) => length);
  const isBroken = ({ hexes }) =>
    hexes.length < 2 || hexes.slice(1).some((hex, i) => stepsBetween(grid, hexes[i], hex) !== 1);
  const follows = (judge) => sites.slice(1).every((site, i) => judge(site, sites[i]));
  return [
    ...riverFaults(country),
    !ways.some(({ kind }) => kind === 'river') && 'there is no river',
    ways.some(isBroken) && 'a way skips a hex',
    places.some((hex) => !walk.has(hex) || at(hex) === 'water') && 'a place is stranded',
    new Set(places).size < places.length && 'two places share a hex',
    towns.some(({ hex }) => !byRoad.has(hex)) && 'a town has no road home',
    [...byRoad.keys()].some((hex) => at(hex) === 'water') && 'a road crosses water',
    ['mountains', 'marsh', 'desert'].includes(at(home)) && 'the home town is on bad land',
    walk.get(sites[0].hex) > 4 && 'the first Holding is far off',
    !follows((site, last) => walk.get(site.hex) >= walk.get(last.hex)) && 'a level is out of place',
    !follows((site, last) => [0, 1].includes(site.rise - last.rise)) && 'a level is left out',
    sites[1].rise > 0 && 'a new party has no choice',
    shares.length < 5 && 'the land is monotonous',
    Math.max(...shares) > 0.55 * grid.columns * grid.rows && 'one terrain covers most of it',
  ].filter(Boolean);
}
