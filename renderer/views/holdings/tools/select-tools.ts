import { MousePointer2 } from 'lucide-react';
import { along } from '#shared/map/features';
import type { Feature, Shape } from '#shared/map/model';
import { moved } from '#shared/map/shapes';
import { type Box, distance, type Point, squareAt } from '#shared/map/squares';
import { act } from '../../../data/commands';
import { shapePath } from '../../../map/gm-marks';
import { drawMark } from '../../../map/marks';
import { doorwayAt } from './feature-tools';
import { boxBetween } from './floor-tools';
import { drag, featureAt, type Gesture, highlight, type MapContext, snap, type Tool } from './tool';

/** Each corner, with the middle of the square opposite, which stays put as it is dragged. */
export function handlesOf({ x, y, width, height }: Box): { corner: Point; anchor: Point }[] {
  return [0, 1].flatMap((right) =>
    [0, 1].map((low) => ({
      corner: { x: x + right * width, y: y + low * height },
      anchor: { x: right ? x + 0.5 : x + width - 0.5, y: low ? y + 0.5 : y + height - 0.5 },
    })),
  );
}

function resizing(at: Point, { holdingId, map, roomId }: MapContext): Gesture | null {
  const shape = map.rooms.find(({ id }) => id === roomId)?.shape;
  const handle =
    shape &&
    shape.kind !== 'squares' &&
    handlesOf(shape).find(({ corner }) => distance(corner, at) < 0.45);
  if (!handle) return null;
  const resized = (to: Point): Shape => {
    const { x, y } = snap(to);
    const inner = {
      x: x + (x > handle.anchor.x ? -0.5 : 0.5),
      y: y + (y > handle.anchor.y ? -0.5 : 0.5),
    };
    return { kind: shape.kind, ...boxBetween(handle.anchor, inner) };
  };
  return drag(
    at,
    (pen, to) => highlight(pen, shapePath(resized(to))),
    (to) => act('map.addRoom', { holdingId, roomId, shape: resized(to) }),
  );
}

function movingFeature(at: Point, item: Feature, { plan }: MapContext): Gesture {
  const placed = (to: Point) => {
    if (distance(at, to) < 0.3) return item;
    if (item.kind === 'door') return along('door', doorwayAt(plan, to), { door: item.door });
    const by = snap(
      { x: to.x - at.x, y: to.y - at.y },
      item.kind === 'pillar' || item.kind === 'label' ? 2 : 1,
    );
    return { ...item, x: item.x + by.x, y: item.y + by.y };
  };
  return drag(
    at,
    (pen, to) => drawMark(pen, placed(to)),
    (to) => {
      const { x, y, angle } = placed(to);
      return act('map.updateFeature', { id: item.id, x, y, angle });
    },
  );
}

function movingRoom(at: Point, id: number, shape: Shape): Gesture {
  const by = (to: Point) => snap({ x: to.x - at.x, y: to.y - at.y });
  const stays = (to: Point) => by(to).x === 0 && by(to).y === 0;
  return drag(
    at,
    (pen, to) => stays(to) || highlight(pen, shapePath(moved(shape, by(to)))),
    (to) => (stays(to) ? undefined : act('map.moveRoom', { id, by: by(to) })),
  );
}

function pick(at: Point, context: MapContext) {
  const item = featureAt(context.map, at);
  const room = context.map.rooms.find(({ id }) => id === context.plan.roomAt.get(squareAt(at)));
  if (room && !item) context.selectRoom(room.id);
  else context.selectFeature(item?.id ?? null);
  return { item, room };
}

export const arrange: Tool = {
  action: 'tool.select',
  icon: MousePointer2,
  hint: 'Drag a room or a thing to move it, a corner to resize, or the paper to pan',
  begin(at, context) {
    const resize = resizing(at, context);
    if (resize) return resize;
    const { item, room } = pick(at, context);
    if (item) return movingFeature(at, item, context);
    return room?.shape ? movingRoom(at, room.id, room.shape) : null;
  },
};

const SCENERY = ['pillar', 'wall'];

/** Outside Draw mode, nothing moves by accident. */
export const look: Tool = {
  action: 'tool.select',
  icon: MousePointer2,
  hint: 'Click a room or a door. Drag to pan',
  begin(at, context) {
    const features = context.map.features.filter(
      ({ kind, text }) => text || !SCENERY.includes(kind),
    );
    pick(at, { ...context, map: { ...context.map, features } });
    return null;
  },
};
