// Where a map's doors and passages lead.
import type { Feature, MapModel, MapRoom } from '#shared/domain/map';
import { squaresAround } from '#shared/map/features';
import type { Plan } from '#shared/map/plan';
import {
  centreOf,
  heartOf,
  midpoint,
  nearest,
  type Point,
  type Square,
  STEPS,
  squareAt,
  squaresOf,
} from '#shared/map/squares';

export interface Exit {
  direction: string;
  /** Null for an open way. */
  door: Feature | null;
  roomIds: number[];
  leadsOut: boolean;
}

const COMPASS = ['North', 'East', 'South', 'West'];

function bearing(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'East' : 'West';
  return dy > 0 ? 'South' : 'North';
}

/** Each room's exits, with the rooms that can be reached by each without crossing another. */
export function exitsOf({ rooms, features }: Entered, plan: Plan): Map<number, Exit[]> {
  const thresholds = features.filter(({ kind }) => kind === 'threshold').map(squareAt);
  const passages = new Map<Square, Set<number>>();
  function roomsBeyond(start: Square): Set<number> {
    const known = passages.get(start);
    if (known) return known;
    const reached = new Set<number>();
    const squares = plan.flood([start], (from, to) => {
      const roomId = plan.roomAt.get(to);
      if (plan.passage(from, to) === 'wall') return false;
      if (roomId !== undefined) reached.add(roomId);
      return roomId === undefined;
    });
    for (const square of squares.keys()) passages.set(square, reached);
    return reached;
  }

  function exits({ id, shape }: MapRoom): Exit[] {
    const found = new Map<unknown, Exit>();
    for (const square of squaresOf(shape).filter((own) => plan.roomAt.get(own) === id)) {
      for (const [side, step] of STEPS.entries()) {
        const [passage, neighbour] = [
          plan.passage(square, square + step),
          plan.roomAt.get(square + step),
        ];
        if (passage === 'wall' || neighbour === id) continue;
        const beyond = neighbour === undefined ? roomsBeyond(square + step) : [neighbour];
        const door = passage === 'open' ? null : passage;
        const at = midpoint(centreOf(square), centreOf(square + step));
        const direction =
          shape?.kind === 'squares' ? bearing(heartOf(shape), at) : (COMPASS[side] ?? '');
        // A wide opening is still one exit.
        const identity = door ?? `${shape?.kind === 'squares' ? '' : direction} ${[...beyond]}`;
        const leadsOut = thresholds.some((threshold) => passages.get(threshold) === beyond);
        // A nook in a cave's wall is not a way out of it.
        const isNook =
          !door && !leadsOut && plan.cave.has(square) && [...beyond].every((other) => other === id);
        if (!isNook && !found.has(identity))
          found.set(identity, {
            direction,
            door,
            leadsOut,
            roomIds: [...beyond].filter((other) => other !== id),
          });
      }
    }
    const place = ({ direction }: Exit) => COMPASS.indexOf(direction);
    return [...found.values()].sort((a, b) => place(a) - place(b));
  }
  return new Map(rooms.map((room) => [room.id, exits(room)]));
}

type Entered = Pick<MapModel, 'features' | 'rooms'>;

/** Where a party comes in: the threshold, or else a way from another Holding, or else the first room. */
export function entrancesOf({ features, rooms }: Entered, plan: Plan): Square[] {
  const thresholds = features.filter(({ kind }) => kind === 'threshold');
  const ways =
    thresholds.length > 0 ? thresholds : features.filter(({ linkId }) => linkId !== null);
  // A threshold drawn just outside the wall still counts.
  const onFloor = ways.flatMap((way) => {
    const here = squaresAround(way).filter((square) => plan.floor.has(square));
    return here.length > 0 ? here : STEPS.map((step) => squareAt(way) + step);
  });
  const first = rooms.find((room) => room.shape)?.shape;
  return ways.length > 0 || !first ? onFloor : [squareAt(heartOf(first))];
}

/** The steps from the entrance to each room that can be reached, through any door. */
export function roomDistances(map: Entered, plan: Plan): Map<number, number> {
  const distances = new Map<number, number>();
  for (const [square, steps] of plan.flood(entrancesOf(map, plan))) {
    const roomId = plan.roomAt.get(square);
    if (roomId !== undefined && !distances.has(roomId)) distances.set(roomId, steps);
  }
  return distances;
}

/** Nearest the threshold first. Rooms with no way to them keep their key order, ahead of the rest. */
export function inwardOrder<Room extends MapRoom>(
  map: Entered & { rooms: Room[] },
  plan: Plan,
): Room[] {
  const distances = roomDistances(map, plan);
  const rooms: Room[] = map.rooms;
  if (distances.size < 2) return rooms;
  const [first, ...rest] = [...distances.keys()].flatMap((id) =>
    rooms.filter((room) => room.id === id),
  );
  return [...(first ? [first] : []), ...rooms.filter(({ id }) => !distances.has(id)), ...rest];
}

export function roomNearest(plan: Plan, point: Point): number | undefined {
  const reached = plan
    .flood([squareAt(point)])
    .keys()
    .find((square) => plan.roomAt.has(square));
  return plan.roomAt.get(reached ?? nearest(plan.roomAt.keys(), point) ?? -1);
}

/** The passages on the shortest way that the players know of, through no room they have not seen. */
export function passagesWalked(map: MapModel, plan: Plan, to: Square): Square[] {
  const seen = new Set([...map.revealed, ...plan.areaAround(to)]);
  const canStep = (a: Square, b: Square) =>
    plan.seemingPassage(a, b) !== 'wall' && (seen.has(b) || !plan.roomAt.has(b));
  const steps = plan.flood(map.party ? [squareAt(map.party)] : entrancesOf(map, plan), canStep);
  const walked = new Set<Square>();
  for (let at: Square | undefined = to; at !== undefined && steps.has(at); ) {
    const [here, left]: [Square, number] = [at, steps.get(at) ?? 0];
    if (!plan.roomAt.has(here) && !walked.has(here))
      for (const square of plan.areaAround(here)) walked.add(square);
    at = STEPS.map((step) => here + step).find(
      (next) => steps.get(next) === left - 1 && canStep(next, here),
    );
  }
  return [...walked];
}
