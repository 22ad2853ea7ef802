// Where a label can stand by its room without hiding anything. Every length is in squares.
import type { Shape } from '#shared/map/model';
import { squaresOf } from '#shared/map/shapes';
import {
  type Box,
  boundsOf,
  centreOf,
  distance,
  type Point,
  type Square,
  squareAt,
} from '#shared/map/squares';

type Size = Pick<Box, 'width' | 'height'>;

export const boxAround = ({ x, y }: Point, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The best first: just above or below it, then inside it, then along its walls. */
function placesBy(shape: Shape, { width, height }: Size): Point[] {
  const floor = squaresOf(shape);
  const room = boundsOf(floor);
  if (!room) return [];
  const x = room.x + room.width / 2;
  const [top, bottom] = [room.y, room.y + room.height];
  const off = height / 2 + 0.15;
  const inside = floor
    .map(centreOf)
    .sort((a, b) => distance(a, { x, y: bottom }) - distance(b, { x, y: bottom }));
  const outside = [0, 0.25, -0.25, 0.5, -0.5].flatMap((shift) =>
    [top - off, bottom + off].map((y) => ({ x: x + shift * width, y })),
  );
  const beside = [(top + bottom) / 2, top + off, bottom - off].flatMap((y) =>
    [-1, 1].map((side) => ({ x: x + side * ((room.width + width) / 2 + 0.15), y })),
  );
  return [
    ...outside.slice(0, 2),
    { x, y: bottom - off },
    ...inside,
    ...outside.slice(2),
    ...beside,
  ];
}

/** It never lies over another room, where it would seem to be that one's. */
export function placeFor(
  room: { id: number; shape: Shape },
  size: Size,
  taken: Box[],
  roomAt: Map<Square, number>,
): Box | undefined {
  const strays = ({ x, y, width, height }: Box) =>
    [0, 0.25, 0.5, 0.75, 1].some((across) =>
      [0, 1].some((down) => {
        const owner = roomAt.get(squareAt({ x: x + across * width, y: y + down * height }));
        return owner !== undefined && owner !== room.id;
      }),
    );
  return placesBy(room.shape, size)
    .map((place) => boxAround(place, size))
    .find((box) => !strays(box) && !taken.some((other) => overlap(box, other)));
}
