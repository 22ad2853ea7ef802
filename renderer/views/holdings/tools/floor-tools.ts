import {
  Circle,
  Eraser,
  Lasso,
  Mountain,
  Route,
  Ruler,
  Square as SquareIcon,
  Waves,
} from 'lucide-react';
import type { Shape } from '#shared/map/model';
import { boxOfPicture } from '#shared/map/plan';
import { type Box, cornerOf, type Point, type Square, squareAt, walk } from '#shared/map/squares';
import { act } from '../../../data/commands';
import { shapePath } from '../../../map/gm-marks';
import { INKS } from '../../../map/inks';
import { squarePath } from '../../../map/paths';
import { drag, highlight, type MapContext, stroke, type Tool } from './tool';

/** The whole squares from one point to another. */
export function boxBetween(from: Point, to: Point): Box {
  const [a, b] = [cornerOf(squareAt(from)), cornerOf(squareAt(to))];
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

async function addRoom({ holdingId, options, selectRoom }: MapContext, shape: Shape) {
  const done = await act('map.addRoom', { holdingId, shape, roomId: options.forRoomId });
  if (done) selectRoom(done.value);
}

const roomOf =
  (kind: 'rect' | 'ellipse'): Tool['begin'] =>
  (from, context) =>
    drag(
      from,
      (pen, to) => highlight(pen, shapePath({ kind, ...boxBetween(from, to) })),
      // A stray click is not a room.
      (to) =>
        squareAt(to) === squareAt(from)
          ? undefined
          : addRoom(context, { kind, ...boxBetween(from, to) }),
    );

/** Straight, or with one bend after the longer leg. */
function corridorBetween(from: Point, to: Point): Square[] {
  const bend =
    Math.abs(to.x - from.x) >= Math.abs(to.y - from.y)
      ? { x: to.x, y: from.y }
      : { x: from.x, y: to.y };
  return [...walk(squareAt(from), squareAt(bend)), ...walk(squareAt(bend), squareAt(to))];
}

const brushOf =
  (layer: 'cave' | 'water', colour: string): Tool['begin'] =>
  (from, { holdingId, options }) =>
    stroke(from, options.brush, colour, (squares) =>
      act('map.paint', { holdingId, layer, squares }),
    );

export const room: Tool = {
  action: 'tool.room',
  icon: SquareIcon,
  hint: 'Drag out a room',
  begin: roomOf('rect'),
  hovers: true,
};

export const round: Tool = {
  action: 'tool.round',
  icon: Circle,
  hint: 'Drag out a round room',
  begin: roomOf('ellipse'),
};

export const area: Tool = {
  action: 'tool.area',
  icon: Lasso,
  hint: 'Brush over the squares of a cave or an odd room to give it a key',
  uses: 'brush',
  hovers: true,
  begin: (from, context) =>
    stroke(from, context.options.brush, INKS.gold, (squares) => {
      // Brushed over a cave, it takes the cave and not the rock beside it.
      const onFloor = squares.filter((square) => context.plan.floor.has(square));
      return addRoom(context, {
        kind: 'squares',
        squares: onFloor.length > 0 && !context.map.picture ? onFloor : squares,
      });
    }),
};

export const corridor: Tool = {
  action: 'tool.corridor',
  icon: Route,
  hint: 'Drag a corridor, from room to room if you like',
  hovers: true,
  begin: (from, { holdingId, plan }) =>
    drag(
      from,
      (pen, to) => highlight(pen, squarePath(corridorBetween(from, to))),
      (to) =>
        act('map.paint', {
          holdingId,
          layer: 'floor',
          squares: corridorBetween(from, to).filter((square) => !plan.roomAt.has(square)),
        }),
    ),
};

export const cave: Tool = {
  action: 'tool.cave',
  icon: Mountain,
  hint: 'Brush a cave',
  uses: 'brush',
  hovers: true,
  begin: brushOf('cave', INKS.gold),
};

export const water: Tool = {
  action: 'tool.water',
  icon: Waves,
  hint: 'Brush water onto the floor',
  uses: 'brush',
  hovers: true,
  begin: brushOf('water', INKS.party),
};

export const erase: Tool = {
  action: 'tool.erase',
  icon: Eraser,
  hint: 'Click a thing, or brush the floor away',
  uses: 'brush',
  hovers: true,
  begin: (from, { holdingId, options }) =>
    stroke(from, options.brush, INKS.red, (squares) => act('map.erase', { holdingId, squares })),
};

export const align: Tool = {
  action: 'tool.align',
  icon: Ruler,
  hint: 'Drag a box that exactly covers some of the picture’s own squares',
  uses: 'across',
  begin(from, { holdingId, map: { picture }, options }) {
    if (!picture) return null;
    const boxTo = (to: Point) => {
      const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      return {
        x: to.x < from.x ? from.x - side : from.x,
        y: to.y < from.y ? from.y - side : from.y,
        side,
      };
    };
    return drag(
      from,
      (pen, to) => {
        const { x, y, side } = boxTo(to);
        const [path, cell] = [new Path2D(), side / options.across];
        for (let row = 0; row < options.across; row++)
          for (let column = 0; column < options.across; column++)
            path.rect(x + column * cell, y + row * cell, cell, cell);
        highlight(pen, path, INKS.party);
      },
      (to) => {
        const { x, y, side } = boxTo(to);
        const [place, old] = [boxOfPicture(picture), picture.pixelsPerSquare];
        const pixelsPerSquare = Math.round((side * old * 100) / options.across) / 100;
        const offset = (squares: number) => Math.round((squares * old) % pixelsPerSquare);
        return side < 0.1
          ? undefined
          : act('map.alignPicture', {
              holdingId,
              pixelsPerSquare,
              offsetX: offset(x - place.x),
              offsetY: offset(y - place.y),
            });
      },
    );
  },
};
