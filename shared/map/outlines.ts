// The edges of a map's floor and water, as rings of points for a canvas or an SVG to trace.
import type { Drawing, Ground } from './drawing';
import { noise } from './inks';
import {
  type Box,
  boundsOf,
  midpoint,
  outlinesOf,
  type Point,
  type Square,
  squareAt,
  squaresIn,
} from './squares';

const eachPair = <T>(ring: Point[], make: (a: Point, b: Point) => T[]): T[] =>
  ring.flatMap((a, i) => make(a, ring[(i + 1) % ring.length] ?? a));

const shaken = ({ x, y }: Point, by: number) => ({
  x: x + (noise(x, y, 1) - 0.5) * by,
  y: y + (noise(x, y, 2) - 0.5) * by,
});

const cut = (ring: Point[]) =>
  eachPair(ring, (a, b) => [midpoint(a, midpoint(a, b)), midpoint(b, midpoint(a, b))]);

/** Squares with their steps worn away, as rock or a shoreline. */
export const wornRings = (squares: Square[], roughness: number): Point[][] =>
  outlinesOf(squares).map((outline) => {
    // Each side is pushed out a little, to give back what rounding its corners takes.
    const sides = eachPair(outline, (a, b) => {
      const { x, y } = shaken(midpoint(a, b), 0.3);
      return [{ x: x + (b.y - a.y) * 0.1, y: y - (b.x - a.x) * 0.1 }];
    });
    return roughness > 0
      ? cut(sides).map((point) => shaken(point, roughness))
      : cut(cut(cut(sides)));
  });

/** All but the round rooms. */
export const groundRings = ({ built, cave }: Ground): Point[][] => [
  ...outlinesOf(built),
  ...wornRings(cave, 0.13),
];

/** Where the floor goes on unseen, the wall is rubbed out and the way fades into the paper. */
export function smudgesOf({ openings }: Drawing) {
  const beyond = (by: number, radius: number, ink: 'paper' | 'floor') =>
    openings.map(([from, to]) => {
      const { x, y } = midpoint(from, to);
      return { x: x + (to.y - from.y) * by, y: y - (to.x - from.x) * by, radius, ink };
    });
  return [...beyond(0.42, 0.66, 'paper'), ...beyond(-0.1, 0.56, 'floor')];
}

export const boundsOfDrawing = ({ built, cave, ellipses, marks }: Drawing): Box | null =>
  boundsOf([...built, ...cave, ...ellipses.flatMap(squaresIn), ...marks.map(squareAt)]);
