// What travel shows the players, and what they make of it while they are lost.
import type { Point } from '#shared/map/squares';
import { centreOfHex, type Grid, type Hex, hexAt, neighboursOf } from '#shared/region/hexes';
import {
  cutWays,
  isKnown,
  lettersOf,
  nearestHex,
  type Region,
  terrainAt,
  terrainRows,
} from '#shared/region/model';

/** A party goes astray only once before it finds its bearings, so all that it sees is off by the same step. */
interface Astray {
  at: Point;
  believed: Point;
  sighted: Hex[];
}

/** The point, moved as far as it is from `from` to `to`. */
export const shifted = (point: Point, from: Point, to: Point): Point => ({
  x: point.x + to.x - from.x,
  y: point.y + to.y - from.y,
});

const shiftedHex = (grid: Grid, hex: Hex, from: Point, to: Point): Hex | null =>
  hexAt(grid, shifted(centreOfHex(grid, hex), from, to));

/** The hexes entered and those beside them. */
export function inSightOf({ grid }: Region, entered: Point[]): Hex[] {
  if (!grid) return [];
  const hexes = entered.map((point) => nearestHex(grid, point));
  return [...new Set(hexes.flatMap((hex) => [hex, ...neighboursOf(grid, hex)]))];
}

export const trulySighted = ({ grid }: Region, { at, believed, sighted }: Astray): Hex[] =>
  grid ? sighted.flatMap((hex) => shiftedHex(grid, hex, believed, at) ?? []) : [];

/** What a lost party has seen is drawn where it believes it to lie. What it knew before stands. */
export function asBelieved(region: Region, { at, believed, sighted }: Astray): Region {
  const { grid, ways, notes } = region;
  if (!grid) return region;
  const fresh = new Set(sighted.filter((hex) => !isKnown(region, hex)));
  const truly = (hex: Hex) => (fresh.has(hex) ? shiftedHex(grid, hex, believed, at) : hex);
  const drawnAt = new Map([...fresh].map((hex) => [truly(hex), hex]));
  const drawn = (hex: Hex) => drawnAt.get(hex) ?? hex;
  return {
    ...region,
    terrain: terrainRows(grid, (hex) => {
      const seen = truly(hex);
      return seen === null ? null : terrainAt(region, seen);
    }),
    known: lettersOf(grid, (hex) => (fresh.has(hex) || isKnown(region, hex) ? '1' : '0')),
    ways: [
      ...cutWays(ways, (hex) => !fresh.has(hex)),
      ...cutWays(ways, (hex) => drawnAt.has(hex)).map((way) => ({
        ...way,
        hexes: way.hexes.map(drawn),
      })),
    ],
    notes: [
      ...notes.filter(({ hex }) => !fresh.has(hex)),
      ...notes.flatMap((note) => (drawnAt.has(note.hex) ? { ...note, hex: drawn(note.hex) } : [])),
    ],
  };
}
