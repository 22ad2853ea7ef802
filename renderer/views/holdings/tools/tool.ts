import type { LucideIcon } from 'lucide-react';
import type { ActionId } from '#shared/actions';
import type { MapView } from '#shared/contract/maps';
import { distanceTo } from '#shared/map/features';
import type { Feature, MapModel } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import { centreOf, type Point, type Square, squareAt, squaresIn, walk } from '#shared/map/squares';
import type { DoorKind } from '#shared/map/terms';
import { INKS, type Pen } from '../../../map/inks';
import { squarePath } from '../../../map/paths';

export interface ToolOptions {
  door: DoorKind;
  brush: number;
  /** The squares across the box that the aligning tool drags out. */
  across: number;
  /** A room with no shape yet, which the next one drawn will become. */
  forRoomId: number | null;
}

/** What a tool may look at and do, besides sending its one command. */
export interface MapContext {
  holdingId: number;
  map: MapView;
  plan: Plan;
  options: ToolOptions;
  roomId: number | null;
  selectRoom(id: number): void;
  selectFeature(id: number | null): void;
}

/** One press, drag and release. Nothing is sent until `end`, so dropping it cancels it. */
export interface Gesture {
  move(to: Point): void;
  preview(pen: Pen): void;
  end(): Promise<unknown> | undefined;
}

export interface Tool {
  action: ActionId;
  icon: LucideIcon;
  hint: string;
  /** Null leaves the drag to the camera. */
  begin(at: Point, context: MapContext): Gesture | null;
  /** The pointer shows what a click would do. */
  hovers?: true;
  uses?: 'door' | 'brush' | 'across';
}

export function highlight(pen: Pen, path: Path2D, colour: string = INKS.gold): void {
  Object.assign(pen, { fillStyle: `${colour}44`, strokeStyle: colour, lineWidth: 0.08 });
  pen.fill(path);
  pen.stroke(path);
}

/** A gesture that follows the pointer from where it was pressed. */
export function drag(
  from: Point,
  preview: (pen: Pen, to: Point) => void,
  end: (to: Point) => Promise<unknown> | undefined,
): Gesture {
  let to = from;
  return {
    move(point) {
      to = point;
    },
    preview: (pen) => preview(pen, to),
    end: () => end(to),
  };
}

/** A gesture that gathers every square it passes over, however fast the pointer moves. */
export function stroke(
  from: Point,
  size: number,
  colour: string,
  end: (squares: Square[], moved: boolean) => Promise<unknown>,
): Gesture {
  const squares = new Set<Square>();
  const reach = (size - 1) / 2;
  const under = ({ x, y }: Point) => squareAt({ x: x - reach, y: y - reach });
  const footprint = squaresIn({ x: 0, y: 0, width: size, height: size }).map(
    (square) => square - squareAt({ x: 0, y: 0 }),
  );
  let last = under(from);
  function move(to: Point) {
    for (const square of walk(last, under(to)))
      for (const offset of footprint) squares.add(square + offset);
    last = under(to);
  }
  move(from);
  return {
    move,
    preview: (pen) => highlight(pen, squarePath(squares), colour),
    end: () => end([...squares], squares.size > size * size),
  };
}

export function featureAt({ features }: MapModel, at: Point): Feature | undefined {
  const reach = ({ kind }: Feature) =>
    kind === 'wall' ? 0.15 : kind === 'door' || kind === 'pillar' ? 0.3 : 0.5;
  return features
    .filter((item) => distanceTo(item, at) <= reach(item))
    .sort((a, b) => distanceTo(a, at) - distanceTo(b, at))[0];
}

export const snap = ({ x, y }: Point, per = 1): Point => ({
  x: Math.round(x * per) / per + 0,
  y: Math.round(y * per) / per + 0,
});

export const middle = (point: Point): Point => centreOf(squareAt(point));
