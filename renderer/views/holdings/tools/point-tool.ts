import { Crosshair } from 'lucide-react';
import type { Shape } from '#shared/map/model';
import { heartOf } from '#shared/map/shapes';
import { type Box, distance, type Point } from '#shared/map/squares';
import { act } from '../../../data/commands';
import { INKS } from '../../../map/inks';
import { drag, highlight, type Tool } from './tool';

/** A drag of fewer squares is a click. */
const LEAST_FRAME = 1.5;

const boxOf = (a: Point, b: Point): Box => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.max(1, Math.abs(a.x - b.x)),
  height: Math.max(1, Math.abs(a.y - b.y)),
});

export const pingRoom = (holdingId: number, shape: Shape) =>
  act('app.ping', { holdingId, ...heartOf(shape) });

export const point: Tool = {
  action: 'tool.point',
  icon: Crosshair,
  hint: 'Click to ping the players’ map, or drag to frame what it shows',
  begin: (from, { holdingId }) =>
    drag(
      from,
      (pen, to) => {
        const { x, y, width, height } = boxOf(from, to);
        const path = new Path2D();
        if (distance(from, to) < LEAST_FRAME) path.arc(from.x, from.y, 0.6, 0, 2 * Math.PI);
        else path.rect(x, y, width, height);
        highlight(pen, path, INKS.party);
      },
      (to) =>
        distance(from, to) < LEAST_FRAME
          ? act('app.ping', { holdingId, ...from })
          : act('screen.frame', { holdingId, box: boxOf(from, to) }),
    ),
};
