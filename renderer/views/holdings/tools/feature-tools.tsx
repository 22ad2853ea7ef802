import {
  ChevronsDown,
  CircleDot,
  DoorClosed,
  LogIn,
  Slash,
  TriangleAlert,
  Type,
} from 'lucide-react';
import { along, angleOf, feature, isOn } from '#shared/map/features';
import type { FeatureDetails } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import {
  centreOf,
  distance,
  midpoint,
  type Point,
  type Segment,
  STEPS,
  sideBetween,
  squareAt,
} from '#shared/map/squares';
import { act, send } from '../../../data/commands';
import { drawMark } from '../../../map/marks';
import { showDialog } from '../../../ui/dialog';
import { TextDialog } from '../../../ui/text-dialog';
import { drag, type MapContext, middle, snap, type Tool } from './tool';

/** The side nearest the point, favouring one that really lies across a way through. */
export function doorwayAt(plan: Plan, at: Point): Segment {
  const square = squareAt(at);
  const away = (step: number) => {
    const joins = plan.floor.has(square) && plan.floor.has(square + step);
    const isMouth = joins && plan.roomAt.get(square) !== plan.roomAt.get(square + step);
    return (
      distance(at, midpoint(...sideBetween(square, square + step))) -
      (joins ? 0.3 : 0) -
      (isMouth ? 0.4 : 0)
    );
  };
  const [step = 1] = STEPS.toSorted((a, b) => away(a) - away(b));
  return sideBetween(square, square + step);
}

/** The way of a drag, or after a plain click the way the floor goes on. */
function facing(plan: Plan, from: Point, to: Point): number {
  if (distance(from, to) > 0.5) return Math.round(angleOf(from, to) / 90) * 90;
  const square = squareAt(from);
  const [north, east, south, west] = STEPS;
  const step = [east, south, west, north].find((way) => plan.floor.has(square + way)) ?? east;
  return angleOf(centreOf(square), centreOf(square + step));
}

const placing =
  (make: (from: Point, to: Point, context: MapContext) => FeatureDetails): Tool['begin'] =>
  (from, context) =>
    drag(
      from,
      (pen, to) => {
        pen.globalAlpha = 0.6;
        drawMark(pen, make(from, to, context));
        pen.globalAlpha = 1;
      },
      async (to) => {
        const item = make(from, to, context);
        const done =
          item.length > 0 &&
          (await act('map.addFeature', { ...item, holdingId: context.holdingId }));
        if (done) context.selectFeature(done.value);
      },
    );

export const door: Tool = {
  action: 'tool.door',
  icon: DoorClosed,
  hint: 'Click where the door goes. Choose the tool again for another kind',
  uses: 'door',
  hovers: true,
  begin: placing((_, to, { plan, options }) =>
    along('door', doorwayAt(plan, to), { door: options.door }),
  ),
};

export const wall: Tool = {
  action: 'tool.wall',
  icon: Slash,
  hint: 'Drag a wall from corner to corner',
  begin: placing((from, to) => along('wall', [snap(from), snap(to)])),
};

export const stairs: Tool = {
  action: 'tool.stairs',
  icon: ChevronsDown,
  hint: 'Click for stairs, or drag the way they go down',
  hovers: true,
  begin: placing((from, to, { plan }) =>
    feature('stairs', middle(from), { angle: facing(plan, from, to) }),
  ),
};

export const threshold: Tool = {
  action: 'tool.threshold',
  icon: LogIn,
  hint: 'Click where the party comes in',
  hovers: true,
  begin: placing((from, to, { plan }) =>
    feature('threshold', middle(from), { angle: facing(plan, from, to) }),
  ),
};

export const pillar: Tool = {
  action: 'tool.pillar',
  icon: CircleDot,
  hint: 'Click for a pillar',
  hovers: true,
  begin: placing((_, to) => feature('pillar', snap(to, 2))),
};

export const trap: Tool = {
  action: 'tool.trap',
  icon: TriangleAlert,
  hint: 'Click the floor or a door for a trap. The players do not see it',
  hovers: true,
  begin: placing((_, to, { map }) =>
    feature('trap', map.features.find((item) => isOn(to, item)) ?? middle(to)),
  ),
};

interface NewLabelProps {
  context: MapContext;
  at: Point;
}

function NewLabel({ context: { holdingId, selectFeature }, at }: NewLabelProps) {
  const submit = async (text: string) => {
    if (text.trim())
      return send('map.addFeature', { ...feature('label', at, { text }), holdingId });
    return { kind: 'refused', sentence: 'The label cannot be empty.', field: 'text' } as const;
  };
  return (
    <TextDialog
      title="Label"
      docked
      label="Label"
      name="text"
      action="Write it"
      submit={submit}
      onDone={selectFeature}
    />
  );
}

export const label: Tool = {
  action: 'tool.label',
  icon: Type,
  hint: 'Click where the words go',
  begin: (at, context) =>
    drag(
      at,
      () => {},
      () => void showDialog(<NewLabel context={context} at={snap(at, 2)} />),
    ),
};
