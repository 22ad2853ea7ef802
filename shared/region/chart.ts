// A chart is what is drawn of a region, and nothing more. The GM's and the players' have one shape.
import type { Box, Point } from '../map/squares';
import { boxOfGrid, centreOfHex, type Grid } from './hexes';
import type { Region, Way } from './model';
import type { PinKind } from './terms';

export interface Pin {
  name: string;
  at: Point;
  kind: PinKind;
  /** Of the easiest Holding there that is not yet plundered. */
  level: number | null;
}

export interface RegionChart {
  /** What a picture of it should show. */
  extent: Box;
  /** To a hex. */
  miles: number;
  grid: Grid | null;
  terrain: string[];
  /** When given, the hexes that are not known are shaded. */
  known?: string[] | undefined;
  ways: Way[];
  names: { name: string; at: Point }[];
  pins: Pin[];
  party: Point | null;
  /** Where a lost party believes that it is. */
  ghost?: Point | null | undefined;
  /** Where Troves have been let fall. */
  troves?: Point[] | undefined;
  route?: Point[] | undefined;
  /** Each hex shows its number, where there is room. */
  numbered?: boolean;
}

export const namesOf = ({ grid, notes }: Pick<Region, 'grid' | 'notes'>): RegionChart['names'] =>
  notes.flatMap(({ hex, name }) => (grid && name ? { name, at: centreOfHex(grid, hex) } : []));

export const boxAround = (points: Point[], margin: number): Box => {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  return { x: left - margin, y: top - margin, width, height };
};

export const endsOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y: y + height },
];

/** The whole of it, for the GM. */
export function chartOf(region: Region, pins: Pin[], party: Point | null): RegionChart {
  const { sheet, miles, grid, terrain, ways } = region;
  const extent = boxAround(
    [...endsOf(sheet), ...(grid ? endsOf(boxOfGrid(grid)) : []), ...pins.map(({ at }) => at)],
    0,
  );
  return { extent, miles, grid, terrain, ways, names: namesOf(region), pins, party };
}
