import type { Ground } from '#shared/map/drawing';
import { midpoint, outlinesOf, type Point, type Segment, type Square } from '#shared/map/squares';
import { noise } from './inks';

function addPolygon(path: Path2D, points: Point[]): void {
  for (const [i, { x, y }] of points.entries()) path[i === 0 ? 'moveTo' : 'lineTo'](x, y);
  path.closePath();
}

export function squarePath(squares: Iterable<Square>): Path2D {
  const path = new Path2D();
  for (const outline of outlinesOf(squares)) addPolygon(path, outline);
  return path;
}

const eachPair = <T>(ring: Point[], make: (a: Point, b: Point) => T[]): T[] =>
  ring.flatMap((a, i) => make(a, ring[(i + 1) % ring.length] ?? a));

/** Squares with their steps worn away, as rock or a shoreline. */
export function wornPath(squares: Square[], roughness: number): Path2D {
  const path = new Path2D();
  const shaken = ({ x, y }: Point, by: number) => ({
    x: x + (noise(x, y, 1) - 0.5) * by,
    y: y + (noise(x, y, 2) - 0.5) * by,
  });
  for (const outline of outlinesOf(squares)) {
    // Each side is pushed out a little, to give back what rounding its corners takes.
    const sides = eachPair(outline, (a, b) => {
      const { x, y } = shaken(midpoint(a, b), 0.3);
      return [{ x: x + (b.y - a.y) * 0.1, y: y - (b.x - a.x) * 0.1 }];
    });
    const cut = (ring: Point[]) =>
      eachPair(ring, (a, b) => [midpoint(a, midpoint(a, b)), midpoint(b, midpoint(a, b))]);
    addPolygon(
      path,
      roughness > 0 ? cut(sides).map((point) => shaken(point, roughness)) : cut(cut(cut(sides))),
    );
  }
  return path;
}

export function groundPath({ built, cave, ellipses }: Ground): Path2D {
  const path = squarePath(built);
  path.addPath(wornPath(cave, 0.13));
  for (const { x, y, width, height } of ellipses) {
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
