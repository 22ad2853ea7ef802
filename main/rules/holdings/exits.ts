import { isShut } from '#shared/map/features';
import type { Feature, MapModel, MapRoom, Shape } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import { heartOf, squaresOf } from '#shared/map/shapes';
import { centreOf, type Point, type Square, STEPS, squareAt } from '#shared/map/squares';
import type { DoorKind } from '#shared/map/terms';

export interface Exit {
  direction: string;
  /** Null for an open way. */
  door: Feature | null;
  /** Each with the worst door that the best way there has still to pass. */
  rooms: { id: number; past: DoorKind | null }[];
  /** How many rooms further off it also leads to. */
  more: number;
  leadsOut: boolean;
}

/** In a warren of passages every door leads to every room, and only the nearest are worth naming. */
const MOST_NAMED = 12;

const COMPASS = [
  'North',
  'North-east',
  'East',
  'South-east',
  'South',
  'South-west',
  'West',
  'North-west',
];

/** From the least hindrance to the greatest. */
const HINDRANCES = [null, 'stuck', 'barred', 'portcullis', 'locked', 'secret'] as const;

/** A built room has four walls; a cave's ways go off at any angle. */
function directionOf(shape: Shape, to: Point, side: number): string {
  if (shape.kind !== 'squares') return COMPASS[side * 2] ?? '';
  const from = heartOf(shape);
  return COMPASS.at(Math.round((Math.atan2(to.x - from.x, from.y - to.y) / Math.PI) * 4)) ?? '';
}

/** Finds the rooms at the ends of a passage, passing no door worse than the given hindrance. */
function roomFinder(plan: Plan, worst: number) {
  const searched = new Map<Square, Set<number>>();
  return {
    searched,
    roomsBeyond(start: Square): Set<number> {
      const known = searched.get(start);
      if (known) return known;
      const reached = new Set<number>();
      const squares = plan.flood([start], (from, to) => {
        const [passage, roomId] = [plan.passage(from, to), plan.roomAt.get(to)];
        if (passage === 'wall') return false;
        const door = passage !== 'open' && isShut(passage) && passage.door;
        if (HINDRANCES.slice(worst + 1).some((kind) => kind === door)) return false;
        if (roomId !== undefined) reached.add(roomId);
        return roomId === undefined;
      });
      for (const square of squares.keys()) searched.set(square, reached);
      return reached;
    },
  };
}

/** Each room's exits, with the rooms that can be reached by each without crossing another. */
export function exitsOf(
  { rooms, features }: Pick<MapModel, 'features' | 'rooms'>,
  plan: Plan,
): Map<number, Exit[]> {
  const thresholds = features.filter(({ kind }) => kind === 'threshold').map(squareAt);
  const finders = HINDRANCES.map((past, worst) => ({ past, ...roomFinder(plan, worst) }));
  const hearts = new Map(rooms.map(({ id, shape }) => [id, shape && heartOf(shape)]));

  function beyond(outside: Square, fromId: number): Pick<Exit, 'rooms' | 'leadsOut'> {
    const neighbour = plan.roomAt.get(outside);
    if (neighbour !== undefined) return { rooms: [{ id: neighbour, past: null }], leadsOut: false };
    const found = new Map<number, DoorKind | null>();
    let leadsOut = false;
    for (const { past, roomsBeyond, searched } of finders) {
      const reached = roomsBeyond(outside);
      for (const id of reached) if (id !== fromId && !found.has(id)) found.set(id, past);
      leadsOut ||= thresholds.some((threshold) => searched.get(threshold) === reached);
    }
    return { rooms: [...found].map(([id, past]) => ({ id, past })), leadsOut };
  }

  function nearest(all: Exit['rooms'], from: Point): Pick<Exit, 'rooms' | 'more'> {
    if (all.length <= MOST_NAMED) return { rooms: all, more: 0 };
    const distance = (id: number) => {
      const { x, y } = hearts.get(id) ?? from;
      return Math.hypot(x - from.x, y - from.y);
    };
    const byDistance = all.toSorted((a, b) => distance(a.id) - distance(b.id));
    return { rooms: byDistance.slice(0, MOST_NAMED), more: all.length - MOST_NAMED };
  }

  function exits({ id, shape }: MapRoom): Exit[] {
    if (!shape) return [];
    const found = new Map<unknown, Omit<Exit, 'more'> & { opening: Square[] }>();
    for (const square of squaresOf(shape).filter((own) => plan.roomAt.get(own) === id)) {
      for (const [side, step] of STEPS.entries()) {
        const passage = plan.passage(square, square + step);
        if (passage === 'wall' || plan.roomAt.get(square + step) === id) continue;
        const door = passage === 'open' ? null : passage;
        // A door in the middle of a square is passed only on that square's far side.
        const isDeep = door !== null && plan.passage(square + step, square + 2 * step) === door;
        const exit = {
          door,
          direction: directionOf(shape, centreOf(square + step), side),
          ...beyond(square + (isDeep ? 2 : 1) * step, id),
        };
        // A wide opening is still one exit, and a nook in a cave's wall is none.
        const ends = exit.rooms.map((room) => room.id).sort();
        const identity =
          door ?? `${shape.kind === 'squares' ? '' : exit.direction} ${ends} ${exit.leadsOut}`;
        const isNook = !door && !exit.leadsOut && ends.length === 0 && plan.cave.has(square);
        if (isNook) continue;
        const opening = [...(found.get(identity)?.opening ?? []), square + step];
        const middle = heartOf({ kind: 'squares', squares: opening });
        found.set(identity, { ...exit, opening, direction: directionOf(shape, middle, side) });
      }
    }
    return [...found.values()]
      .map(({ opening, ...exit }) => ({
        ...exit,
        ...nearest(exit.rooms, heartOf({ kind: 'squares', squares: opening })),
      }))
      .sort((a, b) => COMPASS.indexOf(a.direction) - COMPASS.indexOf(b.direction));
  }
  return new Map(rooms.map((room) => [room.id, exits(room)]));
}
