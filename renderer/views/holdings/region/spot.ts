import type { RegionView } from '#shared/contract/region';
import type { Point } from '#shared/map/squares';
import { centreOfHex, type Hex, hexAt, isOnGrid } from '#shared/region/hexes';
import { pinAt } from '#shared/region/model';

/** Somewhere on the region that the GM has pointed at. */
export interface Spot {
  /** Null where there are no hexes. */
  hex: Hex | null;
  at: Point;
  placeId: number | null;
}

export const spotOfPlace = ({ id, hex, at }: RegionView['places'][number]): Spot => ({
  hex,
  at,
  placeId: id,
});

/** A hex stands for the first place in it. */
export function spotOfHex({ grid, places }: RegionView, hex: Hex | null): Spot | null {
  if (!grid || hex === null || !isOnGrid(grid, hex)) return null;
  const placeId = places.find((place) => place.hex === hex)?.id ?? null;
  return { hex, at: centreOfHex(grid, hex), placeId };
}

/** Null beyond the hexes, or beyond the sheet where there are none. */
export function spotAt(region: RegionView, at: Point): Spot | null {
  if (region.grid) return spotOfHex(region, hexAt(region.grid, at));
  const { x, y } = pinAt(region.sheet, at);
  return Math.min(x, y) < 0 || Math.max(x, y) > 1 ? null : { hex: null, at, placeId: null };
}

/** A pin goes in the middle of its hex, unless another place is there or the hexes lie over a picture. */
export function pinFor(region: RegionView, at: Point, ownId: number | null): Point {
  const { grid, picture, places, sheet } = region;
  const hex = grid && hexAt(grid, at);
  const isShared = places.some((place) => place.hex === hex && place.id !== ownId);
  const { x, y } = pinAt(
    sheet,
    grid && hex !== null && !picture && !isShared ? centreOfHex(grid, hex) : at,
  );
  if (hex !== null) return { x, y };
  const within = (share: number) => Math.min(1, Math.max(0, share));
  return { x: within(x), y: within(y) };
}
