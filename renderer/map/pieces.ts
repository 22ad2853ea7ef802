// A step changes little of a map, so only the part that it changes is inked again.
import type { Box, Point } from '#shared/map/squares';
import { boxAround, endsOf } from '#shared/region/chart';
import { boxAt } from '#shared/region/labels';

/** Something that may come, go or move. Two with one key are drawn alike, and wholly within the box. */
export type Piece = [key: string | number, box: Box];

/** `what` is all that decides how it is drawn. */
export const pieceAt = (what: unknown, at: Point, width: number, height = width): Piece => [
  JSON.stringify(what),
  boxAt(at, width, height),
];

/** Around every piece that only one of the two has. Null if they are the same. */
export function boxOfChanges(before: Map<Piece[0], Box>, after: Map<Piece[0], Box>): Box | null {
  const changed = [
    ...[...before].filter(([key]) => !after.has(key)),
    ...[...after].filter(([key]) => !before.has(key)),
  ];
  const corners = changed.flatMap(([, box]) => endsOf(box));
  return corners.length > 0 ? boxAround(corners, 0) : null;
}
