// The ground that a journey crosses: hexes, or a straight line between pins.
import type { HouseRules, TerrainRow } from '#shared/domain/house-rules';
import { distance, type Point } from '#shared/map/squares';
import { centreOfHex, type Grid, type Hex, hexAt } from '#shared/region/hexes';
import { joinedBy, nearestHex, type Region, terrainAt } from '#shared/region/model';
import type { Going } from '#shared/travel-terms';
import { quickestRun } from './routes';

export interface Means {
  mounted: boolean;
  boat: boolean;
}

/** From a hex to the next, or about as far along a line. */
export interface Stride {
  from: Point;
  to: Point;
  going: Going;
  miles: number;
  /** With nothing to hinder it. */
  minutes: number;
  isDownARiver: boolean;
}

export interface Country {
  /** Null where the party cannot go. */
  stride(from: Point, to: Point): Stride | null;
  /** The way of fewest hours, or null if there is none. */
  route(from: Point, to: Point): Stride[] | null;
  isOnARoad(point: Point): boolean;
  placesAt(point: Point): Region['places'];
}

/** What the terrain table's hours are for. */
const TABLE_MILES = 6;
const MOST_STRIDES = 1000;

export const isSameSpot = (a: Point, b: Point): boolean => distance(a, b) < 1e-6;

export function rowFor({ terrainTable }: HouseRules, going: Going): TerrainRow {
  const row = terrainTable.find((one) => one.going === going);
  if (!row) throw new Error(`The terrain table has no row for ${going}.`);
  return row;
}

/** To five minutes, so that 33% off three hours leaves two. */
function tableMinutes(rules: HouseRules, { mounted }: Means, going: Going): number {
  const { hours, ridden } = rowFor(rules, going);
  const share = mounted && ridden ? 1 - rules.mountedPercent / 100 : 1;
  return 5 * Math.round(12 * hours * share);
}

function amongHexes(rules: HouseRules, region: Region, grid: Grid, means: Means): Country {
  const [byRoad, byRiver] = [joinedBy(region.ways, 'road'), joinedBy(region.ways, 'river')];
  const roads = new Set(region.ways.flatMap(({ kind, hexes }) => (kind === 'road' ? hexes : [])));
  const table = new Map(
    rules.terrainTable.map(({ going }) => [going, tableMinutes(rules, means, going)]),
  );
  const cost = (going: Going | null) => (going && table.get(going)) ?? Infinity;
  const quicker = (a: Going | null, b: Going) => (cost(a) < cost(b) ? a : b);

  function goingBetween(from: Hex, to: Hex): Going | null {
    const terrain = terrainAt(region, to);
    if (!terrain) return null;
    let going: Going | null = terrain === 'water' && !means.boat ? null : terrain;
    if (means.boat && byRiver(from, to)) going = quicker(going, 'water');
    return roads.has(to) && byRoad(from, to) ? quicker(going, 'road') : going;
  }

  function strideBetween(from: Hex, to: Hex | null): Stride | null {
    const going = to === null ? null : goingBetween(from, to);
    if (to === null || !going) return null;
    return {
      from: centreOfHex(grid, from),
      to: centreOfHex(grid, to),
      going,
      miles: region.miles,
      minutes: (cost(going) * region.miles) / TABLE_MILES,
      isDownARiver: going === 'water' && terrainAt(region, to) !== 'water',
    };
  }

  const hexOf = (point: Point) => nearestHex(grid, point);
  return {
    stride: (from, to) => strideBetween(hexOf(from), hexAt(grid, to)),
    route(from, to) {
      const costs = {
        least: Math.min(...table.values()),
        of: (a: Hex, b: Hex) => cost(goingBetween(a, b)),
      };
      const run = quickestRun(grid, hexOf(from), hexOf(to), costs);
      return run?.slice(1).flatMap((hex, i) => strideBetween(run[i] ?? hex, hex) ?? []) ?? null;
    },
    isOnARoad: (point) => roads.has(hexOf(point)),
    placesAt(point) {
      const here = hexOf(point);
      return region.places.filter(({ hex }) => hex === here);
    },
  };
}

function amongPins(rules: HouseRules, region: Region, means: Means): Country {
  const { soleTerrain: going } = region;
  const isBarred = going === 'water' && !means.boat;
  function stride(from: Point, to: Point): Stride {
    const miles = distance(from, to) * region.miles;
    const minutes = (tableMinutes(rules, means, going) * miles) / TABLE_MILES;
    return { from, to, going, miles, minutes, isDownARiver: false };
  }
  return {
    stride: (from, to) => (isBarred ? null : stride(from, to)),
    route(from, to) {
      if (isSameSpot(from, to)) return [];
      if (isBarred) return null;
      const length = Math.min(MOST_STRIDES, Math.ceil(stride(from, to).miles / TABLE_MILES - 1e-6));
      const after = (strides: number): Point => ({
        x: from.x + ((to.x - from.x) * strides) / length,
        y: from.y + ((to.y - from.y) * strides) / length,
      });
      return Array.from({ length }, (_, i) => stride(after(i), after(i + 1)));
    },
    isOnARoad: () => false,
    placesAt: (point) => region.places.filter(({ at }) => isSameSpot(at, point)),
  };
}

export const countryOf = (rules: HouseRules, region: Region, means: Means): Country =>
  region.grid ? amongHexes(rules, region, region.grid, means) : amongPins(rules, region, means);
