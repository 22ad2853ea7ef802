// The land before anyone has settled it.
import type { Hex } from '#shared/region/hexes';
import type { Terrain } from '#shared/region/terms';
import type { Random } from '../holdings/layout/sketch';
import { type Ground, topShare } from './ground';
import { type Relief, raiseLand } from './relief';
import { runRivers } from './rivers';

export interface Wilds {
  ground: Ground;
  terrain: Map<Hex, Terrain>;
  rivers: Hex[][];
}

/** Whatever is as high as the lowest of them is of the same kind, or a river could run up into it. */
function highest(land: Hex[], percent: number, { height }: Relief): Hex[] {
  const lowest = topShare(land, percent, height).at(-1);
  return lowest === undefined ? [] : land.filter((hex) => height(hex) > height(lowest));
}

function cover({ ground, terrain, rivers }: Wilds, { height, water }: Relief, random: Random) {
  const all = (kind: Terrain) => ground.hexes.filter((hex) => terrain.get(hex) === kind);
  const spread = (kind: Terrain, hexes: Hex[], smallest: number) => {
    for (const patch of ground.patchesOf(hexes).filter(({ length }) => length >= smallest))
      for (const hex of patch) terrain.set(hex, kind);
  };
  const toWater = ground.stepsFrom([...water, ...rivers.flat()]);
  const dryness = (hex: Hex) => Math.min(5, toWater.get(hex) ?? 5);
  const [rain, showers] = [ground.noise(random, 9), ground.noise(random, 3.5)];
  const damp = ground.field((hex) => rain(hex) + 0.7 * showers(hex));
  const isArid = random.oneIn(5);

  const sodden = (hex: Hex) => 0.6 * damp(hex) - 0.5 * dryness(hex) - height(hex) / 200;
  spread('marsh', topShare(all('plain'), isArid ? 3 : random.between(6, 13), sodden), 2);
  const woods = topShare(all('plain'), isArid ? 20 : random.between(34, 50), damp);
  spread('forest', woods, 2);
  const isWooded = (hex: Hex) => terrain.get(hex) === 'forest';
  const hearts = all('forest').filter(
    (hex) => ground.around(hex).filter((next) => !isWooded(next)).length <= 1,
  );
  spread('deep forest', topShare(hearts, 55, damp), 2);
  if (!isArid) return;
  const isBare = (hex: Hex) => !isWooded(hex) && terrain.get(hex) !== 'marsh' && dryness(hex) > 0;
  const open = all('plain').filter((hex) => isBare(hex) && ground.around(hex).every(isBare));
  const parched = (hex: Hex) => 0.4 * dryness(hex) - damp(hex);
  // One that the map enclosed would be too small for a climate of its own.
  const waste = ground
    .patchesOf(topShare(open, 80, parched))
    .find((patch) => patch.filter((hex) => ground.isEdge(hex)).length >= 3);
  spread('desert', waste ?? [], 12);
}

export function growWilds(ground: Ground, random: Random): Wilds {
  const relief = raiseLand(ground, random);
  const terrain = new Map<Hex, Terrain>(
    ground.hexes.map((hex) => [hex, relief.water.has(hex) ? 'water' : 'plain']),
  );
  const land = ground.hexes.filter((hex) => !relief.water.has(hex));
  const peaks = random.between(7, 13);
  const uplands = highest(land, peaks + random.between(15, 20), relief);
  for (const hex of uplands) terrain.set(hex, 'hills');
  for (const hex of highest(land, peaks, relief)) terrain.set(hex, 'mountains');

  const wilds = { ground, terrain, rivers: runRivers(ground, relief, random, uplands) };
  cover(wilds, relief, random);
  return wilds;
}
