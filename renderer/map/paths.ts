import type { Ground } from '#shared/map/drawing';
import { groundRings, wornRings } from '#shared/map/outlines';
import { outlinesOf, type Point, type Segment, type Square } from '#shared/map/squares';

function ringPath(rings: Point[][]): Path2D {
  const path = new Path2D();
  for (const ring of rings) {
    for (const [i, { x, y }] of ring.entries()) path[i === 0 ? 'moveTo' : 'lineTo'](x, y);
    path.closePath();
  }
  return path;
}

export const squarePath = (squares: Iterable<Square>): Path2D => ringPath(outlinesOf(squares));

export const wornPath = (squares: Square[], roughness: number): Path2D =>
  ringPath(wornRings(squares, roughness));

export function groundPath(ground: Ground): Path2D {
  const path = ringPath(groundRings(ground));
  for (const { x, y, width, height } of ground.ellipses) {
    path.moveTo(x + width, y + height / 2);
    path.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  }
  return path;
}

export function linePath(segments: Segment[]): Path2D {
  const path = new Path2D();
  for (const [from, to] of segments) {
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
  }
  return path;
}
