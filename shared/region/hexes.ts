// Points are in hexes: neighbours' centres are 1 apart, and the first hex's centre is the origin.
import {
  distance,
  type HexSettings,
  hexToOffset,
  Orientation,
  offsetToCube,
  pointToCube,
} from 'honeycomb-grid';
import type { Box, Point } from '../map/squares';
import { number } from '../words';
import { type Layout, MOST_HEXES } from './terms';

/** A column and a row packed in one number, which stays the same when the region is resized. */
export type Hex = number;

export interface Grid {
  layout: Layout;
  columns: number;
  rows: number;
}

const ROW = 1000;
/** From a hex's centre to a corner. */
const RADIUS = 1 / Math.sqrt(3);
const PITCH = 1.5 * RADIUS;

export const hexOf = (column: number, row: number): Hex => row * ROW + column;
export const columnOf = (hex: Hex): number => hex % ROW;
export const rowOf = (hex: Hex): number => Math.floor(hex / ROW);

/** Column and row from 1, as hex maps number them: "0304". */
export function hexNumber(hex: Hex): string {
  const parts = [columnOf(hex), rowOf(hex)].map((part) => `${part + 1}`.padStart(2, '0'));
  return parts.join(parts.some((part) => part.length > 2) ? '.' : '');
}

const settings = (orientation: Orientation, offset: 1 | -1): HexSettings => ({
  dimensions: { xRadius: RADIUS, yRadius: RADIUS },
  origin: { x: 0, y: 0 },
  orientation,
  offset,
});

const SETTINGS: Record<Layout, HexSettings> = {
  'odd-q': settings(Orientation.FLAT, -1),
  'even-q': settings(Orientation.FLAT, 1),
  'odd-r': settings(Orientation.POINTY, -1),
  'even-r': settings(Orientation.POINTY, 1),
};

export const isPointed = ({ layout }: Pick<Grid, 'layout'>): boolean =>
  SETTINGS[layout].orientation === Orientation.POINTY;

const cubeOf = ({ layout }: Grid, hex: Hex) =>
  offsetToCube(SETTINGS[layout], { col: columnOf(hex), row: rowOf(hex) });

function onGrid(grid: Grid, q: number, r: number): Hex | null {
  const { offset } = SETTINGS[grid.layout];
  const { col, row } = hexToOffset({ q, r, offset, isPointy: isPointed(grid) });
  const isInside = col >= 0 && row >= 0 && col < grid.columns && row < grid.rows;
  // Rounding can give a negative zero.
  return isInside ? Math.abs(hexOf(col, row)) : null;
}

export const isOnGrid = ({ columns, rows }: Grid, hex: Hex): boolean =>
  hex >= 0 && columnOf(hex) < columns && rowOf(hex) < rows;

/** Row by row. */
export const everyHex = ({ columns, rows }: Grid): Hex[] =>
  Array.from({ length: columns * rows }, (_, i) => hexOf(i % columns, Math.floor(i / columns)));

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

/** Those on the grid, clockwise. */
export function neighboursOf(grid: Grid, hex: Hex): Hex[] {
  const { q, r } = cubeOf(grid, hex);
  return STEPS.map(([dq, dr]) => onGrid(grid, q + dq, r + dr)).filter((next) => next !== null);
}

/** How many steps apart they are. */
export const stepsBetween = (grid: Grid, a: Hex, b: Hex): number =>
  distance(SETTINGS[grid.layout], cubeOf(grid, a), cubeOf(grid, b));

export function centreOfHex(grid: Grid, hex: Hex): Point {
  const { q, r } = cubeOf(grid, hex);
  return isPointed(grid) ? { x: q + r / 2, y: r * PITCH } : { x: q * PITCH, y: r + q / 2 };
}

/** Null beyond the grid. */
export function hexAt(grid: Grid, point: Point): Hex | null {
  const { q, r } = pointToCube(SETTINGS[grid.layout], point);
  return onGrid(grid, q, r);
}

/** Around the origin, clockwise. */
export const cornersOf = (grid: Pick<Grid, 'layout'>): Point[] =>
  STEPS.map((_, i) => {
    const angle = ((i + (isPointed(grid) ? 0.5 : 0)) * Math.PI) / 3;
    return { x: RADIUS * Math.cos(angle), y: RADIUS * Math.sin(angle) };
  });

/** Enough to decide between two hexes that are equally near a line, and no more. */
const TIE_BREAK = 1e-6;

/** The straightest run of neighbours from one to the other, both included. */
export function lineOfHexes(grid: Grid, from: Hex, to: Hex, shuns?: (hex: Hex) => boolean): Hex[] {
  const [a, b] = [centreOfHex(grid, from), centreOfHex(grid, to)];
  const offLine = (hex: Hex) => {
    const { x, y } = centreOfHex(grid, hex);
    return (
      Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) + (shuns?.(hex) ? TIE_BREAK : 0)
    );
  };
  const line = [from];
  for (let at = from, left = stepsBetween(grid, from, to); left > 0; left--) {
    const nearer = neighboursOf(grid, at).filter((hex) => stepsBetween(grid, hex, to) < left);
    at = nearer.sort((one, other) => offLine(one) - offLine(other))[0] ?? to;
    line.push(at);
  }
  return line;
}

export function boxOfGrid(grid: Grid): Box {
  const [lines, along] = isPointed(grid) ? [grid.rows, grid.columns] : [grid.columns, grid.rows];
  const [breadth, length] = [(lines - 1) * PITCH + 2 * RADIUS, along + 0.5];
  const start = SETTINGS[grid.layout].offset > 0 ? -1 : -0.5;
  return isPointed(grid)
    ? { x: start, y: -RADIUS, width: length, height: breadth }
    : { x: -RADIUS, y: start, width: breadth, height: length };
}

/** Every hex that touches the box, and a few beside them. */
export function hexesIn(grid: Grid, { x, y, width, height }: Box): Hex[] {
  const [across, down] = isPointed(grid) ? [1, PITCH] : [PITCH, 1];
  const [left, top] = [
    Math.max(0, Math.floor(x / across) - 1),
    Math.max(0, Math.floor(y / down) - 1),
  ];
  const right = Math.min(grid.columns - 1, Math.ceil((x + width) / across) + 1);
  const bottom = Math.min(grid.rows - 1, Math.ceil((y + height) / down) + 1);
  const hexes: Hex[] = [];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) hexes.push(hexOf(column, row));
  return hexes;
}

/** Through each of these in turn, with straight runs between those that are not neighbours. */
export const runThrough = (grid: Grid, hexes: Hex[]): Hex[] => [
  ...hexes.slice(0, 1),
  ...hexes.slice(1).flatMap((hex, i) => lineOfHexes(grid, hexes[i] ?? hex, hex).slice(1)),
];

/** The grid, with as many more columns and rows as it takes to reach the box's far corner. */
export function covering(grid: Grid, { x, y, width, height }: Box): Grid {
  const [across, down] = isPointed(grid) ? [1, PITCH] : [PITCH, 1];
  const own = boxOfGrid(grid);
  const more = (gap: number, pitch: number) => Math.max(0, Math.ceil(gap / pitch - 0.01));
  return {
    layout: grid.layout,
    columns: grid.columns + more(x + width - own.x - own.width, across),
    rows: grid.rows + more(y + height - own.y - own.height, down),
  };
}

export const tooManyHexes = ({ columns, rows }: Omit<Grid, 'layout'>): string =>
  `That is ${number(columns)} × ${number(rows)} hexes, and a region can be at most ${MOST_HEXES} × ${MOST_HEXES}.`;
