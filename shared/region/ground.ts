import type { Box, Point } from '../map/squares';
import type { RegionChart } from './chart';
import { centreOfHex, cornersOf, type Grid, type Hex, hexesIn, hexOf, isPointed } from './hexes';
import { LOOKS, shaded } from './looks';
import { isKnown, terrainAt } from './model';
import { curve, ONCE, pair, polyline, REGION_INK, type Stamp, short } from './stamps';
import { type Terrain, WAY_KINDS } from './terms';

/** Pixels to a hex, below which a thing is too small to make out. */
const SMALLEST = { hexagon: 7, gridLine: 12, sign: 17 };

export const hexagon = (grid: Pick<Grid, 'layout'>, size = 1): string =>
  `${polyline(cornersOf(grid).map(({ x, y }) => ({ x: x * size, y: y * size })))}Z`;

interface Patch {
  terrain: Terrain;
  isSeen: boolean;
  hexes: Hex[];
}

function patchesOf(chart: RegionChart, hexes: Hex[]): Patch[] {
  const { known } = chart;
  const patches = new Map<string, Patch>();
  for (const hex of hexes) {
    const terrain = terrainAt(chart, hex);
    if (!terrain) continue;
    const isSeen = !known || isKnown({ known }, hex);
    const key = isSeen ? terrain : `${terrain}, unseen`;
    if (!patches.has(key)) patches.set(key, { terrain, isSeen, hexes: [] });
    patches.get(key)?.hexes.push(hex);
  }
  // They overlap by a hair, so their order must not depend on which part of the map is drawn.
  return [...patches].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, patch]) => patch);
}

/** From far off, each straight run of hexes is one oblong, which is far quicker to draw. */
function oblongs(grid: Grid, hexes: Hex[], bleed: number): Pick<Stamp, 'd' | 'at'>[] {
  const step = isPointed(grid) ? hexOf(1, 0) : hexOf(0, 1);
  const all = new Set(hexes);
  const byLength = new Map<number, Point[]>();
  for (const first of hexes.filter((hex) => !all.has(hex - step))) {
    let length = 1;
    while (all.has(first + length * step)) length++;
    if (!byLength.has(length)) byLength.set(length, []);
    byLength.get(length)?.push(centreOfHex(grid, first));
  }
  return [...byLength].map(([length, at]) => {
    const [long, broad] = [short(length + bleed), short(0.87 + bleed)];
    const [width, height] = isPointed(grid) ? [long, broad] : [broad, long];
    return { d: `M${pair({ x: -0.5, y: -0.5 })}h${width}v${height}h-${width}Z`, at };
  });
}

/** `bare` leaves the terrain to a picture beneath, and draws only the lines and the shade. */
function hexStamps(chart: RegionChart, grid: Grid, view: Box, scale: number, bare: boolean) {
  const [fills, outlines, signs]: [Stamp[], Stamp[], Stamp[]] = [[], [], []];
  for (const { terrain, isSeen, hexes } of patchesOf(chart, hexesIn(grid, view))) {
    const { colour, sign } = LOOKS[terrain];
    const tone = (own: string) => (isSeen ? own : shaded(own));
    const fill = bare ? '#2a231755' : tone(colour);
    // Shapes overlap by a hair, or the paper would show between them.
    const bleed = bare ? 0 : 1 / scale;
    const at = scale < SMALLEST.hexagon ? null : hexes.map((hex) => centreOfHex(grid, hex));
    const shapes = at ? [{ d: hexagon(grid, 1 + bleed), at }] : oblongs(grid, hexes, bleed);
    if (!(bare && isSeen)) fills.push(...shapes.map((shape) => ({ ...shape, fill })));
    if (!at || scale < SMALLEST.gridLine) continue;
    outlines.push({
      d: hexagon(grid),
      at,
      stroke: bare ? '#2a231740' : '#2a231717',
      width: 1 / scale,
    });
    const width = Math.max(0.021, 0.8 / scale);
    if (!bare && scale >= SMALLEST.sign)
      signs.push(
        ...sign.map((part) => ({ ...part, at, width, fill: part.fill && tone(part.fill) })),
      );
  }
  return [...fills, ...outlines, ...signs];
}

function wayStamps({ ways }: RegionChart, grid: Grid, scale: number): Stamp[] {
  const weight = Math.max(0.026, 1 / scale);
  const looks = {
    river: { stroke: '#7aa0ae', width: Math.max(0.08, 1.6 / scale) },
    road: { stroke: REGION_INK, width: weight, dashes: [3.6 * weight, 3.2 * weight] },
  };
  return WAY_KINDS.flatMap((kind) => {
    // Where two roads share a stretch, dashes drawn twice would fill each other's gaps.
    const drawn = new Set<string>();
    const legs = ways
      .filter((way) => way.kind === kind)
      .flatMap(({ hexes }) => {
        const runs: Hex[][] = [hexes.slice(0, 1)];
        for (const [i, hex] of hexes.slice(1).entries()) {
          const step = `${[hexes[i], hex].sort()}`;
          if (drawn.has(step)) runs.push([hex]);
          else runs.at(-1)?.push(hex);
          drawn.add(step);
        }
        return runs.filter((run) => run.length > 1);
      });
    const d = legs.map((run) => curve(run.map((hex) => centreOfHex(grid, hex)))).join('');
    return d ? { d, at: ONCE, ...looks[kind] } : [];
  });
}

/** The hexes within `view`, and the rivers and roads. `scale` is in pixels to a hex. */
export function groundOf(chart: RegionChart, view: Box, scale: number, bare = false): Stamp[] {
  const { grid } = chart;
  return grid
    ? [...hexStamps(chart, grid, view, scale, bare), ...wayStamps(chart, grid, scale)]
    : [];
}
