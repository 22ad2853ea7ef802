import type { Box, Point } from '../map/squares';
import {
  boxOfGrid,
  centreOfHex,
  columnOf,
  type Grid,
  type Hex,
  hexAt,
  hexOf,
  neighboursOf,
  rowOf,
} from './hexes';
import { OFF_THE_MAP, TERRAIN_LETTERS, TERRAINS, type Terrain, type WayKind } from './terms';

/** A river or a road, through hexes that each neighbour the last. A river flows towards its last. */
export interface Way {
  kind: WayKind;
  name: string;
  hexes: Hex[];
}

export interface HexNote {
  hex: Hex;
  /** Written on the map. */
  name: string;
  notes: string;
}

export interface RegionPlace {
  id: number;
  name: string;
  /** Where its pin stands. */
  at: Point;
  /** Null where there are no hexes. */
  hex: Hex | null;
  /** It is on the players' map. */
  known: boolean;
}

/** What a generator or another program's file gives. */
export interface Land {
  name: string;
  grid: Grid;
  /** A letter for each hex and a string for each row. */
  terrain: string[];
  ways: Way[];
  notes: HexNote[];
}

export interface Region extends Omit<Land, 'grid'> {
  /** Null for pins alone, on a picture or on blank paper. */
  grid: Grid | null;
  /** From one hex to the next, and so to each unit of distance between points. */
  miles: number;
  /** What all journeys cross where there are no hexes. */
  soleTerrain: Terrain;
  picture: string | null;
  /** What pins are stored as shares of: the picture, or else the hexes, or else the paper. */
  sheet: Box;
  /** Laid out as `terrain` is, with a 1 for each hex that the players know. */
  known: string[];
  places: RegionPlace[];
}

const BY_LETTER = new Map(TERRAINS.map((terrain) => [TERRAIN_LETTERS[terrain], terrain]));

const letterAt = (rows: string[], hex: Hex): string => rows[rowOf(hex)]?.[columnOf(hex)] ?? '';

/** Null off the map, which need not be a rectangle. */
export const terrainAt = ({ terrain }: Pick<Region, 'terrain'>, hex: Hex): Terrain | null =>
  BY_LETTER.get(letterAt(terrain, hex)) ?? null;

export const isKnown = ({ known }: Pick<Region, 'known'>, hex: Hex): boolean =>
  letterAt(known, hex) === '1';

const letterOf = (terrain: Terrain | null): string =>
  terrain ? TERRAIN_LETTERS[terrain] : OFF_THE_MAP;

export const lettersOf = ({ columns, rows }: Grid, letter: (hex: Hex) => string): string[] =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => letter(hexOf(column, row))).join(''),
  );

/** Makes a region's `terrain`. */
export const terrainRows = (grid: Grid, terrainOf: (hex: Hex) => Terrain | null): string[] =>
  lettersOf(grid, (hex) => letterOf(terrainOf(hex)));

/** Tells whether a river or a road runs straight from one hex to its neighbour, either way. */
export function joinedBy(ways: Way[], kind: WayKind): (a: Hex, b: Hex) => boolean {
  const key = (a: Hex, b: Hex) => Math.min(a, b) * 1e6 + Math.max(a, b);
  const steps = new Set(
    ways.flatMap((way) =>
      way.kind === kind ? way.hexes.slice(1).map((hex, i) => key(way.hexes[i] ?? hex, hex)) : [],
    ),
  );
  return (a, b) => steps.has(key(a, b));
}

/** What is left of ways when only some hexes are kept. */
export const cutWays = (ways: Way[], keeps: (hex: Hex) => boolean): Way[] =>
  ways.flatMap((way) => {
    const runs: Hex[][] = [[]];
    for (const hex of way.hexes) {
      if (keeps(hex)) runs.at(-1)?.push(hex);
      else runs.push([]);
    }
    return runs.filter((hexes) => hexes.length > 1).map((hexes) => ({ ...way, hexes }));
  });

/** A pin is a share of the sheet's width and height, so it stays put on a picture whose scale changes. */
export const pointOfPin = (sheet: Box, pin: Point): Point => ({
  x: sheet.x + pin.x * sheet.width,
  y: sheet.y + pin.y * sheet.height,
});

export const pinAt = (sheet: Box, point: Point): Point => ({
  x: (point.x - sheet.x) / sheet.width,
  y: (point.y - sheet.y) / sheet.height,
});

/** A pin beside the grid belongs to the nearest hex on its edge. */
export function nearestHex(grid: Grid, point: Point): Hex {
  const box = boxOfGrid(grid);
  const within = (value: number, from: number, length: number) =>
    Math.max(from + 0.55, Math.min(from + length - 0.55, value));
  const inside = { x: within(point.x, box.x, box.width), y: within(point.y, box.y, box.height) };
  return hexAt(grid, point) ?? hexAt(grid, inside) ?? 0;
}

/** The pin for the middle of a hex. */
export const pinOnHex = (sheet: Box, grid: Grid, hex: Hex): Point =>
  pinAt(sheet, centreOfHex(grid, hex));

/** The terrain on a grid of another size, where each new hex has the sole terrain. */
export const resized = (region: Region, grid: Grid): string[] =>
  lettersOf(grid, (hex) => letterAt(region.terrain, hex) || letterOf(region.soleTerrain));

export const isLand = (region: Pick<Region, 'terrain'>, hex: Hex): boolean =>
  (terrainAt(region, hex) ?? 'water') !== 'water';

/** The nearest hex of dry land that has no place in it, if there is one. */
export function freeLandNear(region: Region, at: Point): Hex | null {
  const { grid, places } = region;
  if (!grid) return null;
  const taken = new Set(places.map(({ hex }) => hex));
  const reached = new Set([nearestHex(grid, at)]);
  for (const hex of reached) {
    if (isLand(region, hex) && !taken.has(hex)) return hex;
    for (const next of neighboursOf(grid, hex)) reached.add(next);
  }
  return null;
}
