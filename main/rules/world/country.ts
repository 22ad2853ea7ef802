// Everything about a generated world that follows from its seed and size alone.
import type { Grid, Hex } from '#shared/region/hexes';
import { type Land, terrainRows, type Way } from '#shared/region/model';
import { Random } from '../holdings/layout/sketch';
import { Ground } from './ground';
import { layRoads } from './roads';
import { foundTowns, hideSites, plough, type Site, type Town } from './settling';
import { growWilds } from './wilds';

export interface Country extends Pick<Land, 'grid' | 'terrain' | 'ways'> {
  /** The largest stretch of land, which holds every place, so that all can be reached on foot. */
  mainland: Hex[];
  /** The home town first. */
  towns: Town[];
  /** The nearest first. */
  sites: Site[];
}

const waysOf = (kind: Way['kind'], all: Hex[][]): Way[] =>
  all.map((hexes) => ({ kind, name: '', hexes }));

export function generateCountry(seed: string, columns: number, rows: number): Country {
  const grid: Grid = { layout: 'odd-q', columns, rows };
  const ground = new Ground(grid);
  const random = new Random(`country ${seed}`);
  const wilds = growWilds(ground, random);
  const [mainland = []] = ground.patchesOf(
    ground.hexes.filter((hex) => wilds.terrain.get(hex) !== 'water'),
  );
  // A name at the very edge would be cut off.
  const inner = mainland.filter((hex) => !ground.isEdge(hex));

  const towns = foundTowns(wilds, random, inner);
  const taken = towns.map(({ hex }) => hex);
  plough(wilds, random, taken);
  const roads = layRoads(wilds, mainland, taken);
  return {
    grid,
    terrain: terrainRows(grid, (hex) => wilds.terrain.get(hex) ?? null),
    ways: [...waysOf('river', wilds.rivers), ...waysOf('road', roads)],
    mainland,
    towns,
    sites: hideSites(wilds, random, inner, { towns: taken, roads }),
  };
}
