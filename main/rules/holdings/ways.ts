// Where a map is entered, and how far in its rooms lie.

import { isShut, squaresAround } from '#shared/map/features';
import type { FeatureDetails, MapModel, MapRoom } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import { heartOf } from '#shared/map/shapes';
import { centreOf, nearest, type Point, type Square, STEPS, squareAt } from '#shared/map/squares';

type Entered = Pick<MapModel, 'id' | 'features' | 'rooms'>;

/**
 * Where one stands on coming in by a threshold, stairs or a door. One drawn just outside the wall
 * still counts, and between two floors it leads to the one that it points at.
 */
export function landingOf(plan: Plan, way: FeatureDetails): Square | undefined {
  const turn = (way.angle * Math.PI) / 180;
  const ahead = { x: way.x + Math.cos(turn) / 2, y: way.y + Math.sin(turn) / 2 };
  const onFloor = (squares: Square[]) =>
    nearest(
      squares.filter((square) => plan.floor.has(square)),
      ahead,
    );
  return onFloor(squaresAround(way)) ?? onFloor(STEPS.map((step) => squareAt(way) + step));
}

const openlyFrom = (plan: Plan, start: Square): Map<Square, number> =>
  plan.flood([start], (from, to) => plan.seemingPassage(from, to) !== 'wall');

/**
 * Where a party comes in: the threshold, or else the way back to an earlier Holding, or else the
 * first room. A way that a secret door cuts off from the first room is a back way, not the way in.
 */
function entranceOf({ id, features, rooms }: Entered, plan: Plan): Square | undefined {
  const threshold = features.find(({ kind }) => kind === 'threshold');
  if (threshold) return landingOf(plan, threshold);
  const waysBack = features
    .filter(({ linkId }) => linkId !== null && linkId < id)
    .flatMap((way) => landingOf(plan, way) ?? []);
  const first = rooms.find((room) => room.shape);
  if (!first?.shape) return waysBack[0];
  const heart = heartOf(first.shape);
  const middle = nearest(plan.partsOf(first.id)[0] ?? [], heart) ?? squareAt(heart);
  return waysBack.find((landing) => openlyFrom(plan, middle).has(landing)) ?? middle;
}

export function entrancesOf(map: Entered, plan: Plan): Square[] {
  const entrance = entranceOf(map, plan);
  return entrance === undefined ? [] : [entrance];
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
export function inwardOrder(map: Entered, plan: Plan): MapRoom[] {
  const distances = roomDistances(map, plan);
  const { rooms } = map;
  if (distances.size < 2) return rooms;
  const [first, ...rest] = [...distances.keys()].flatMap((id) =>
    rooms.filter((room) => room.id === id),
  );
  return [...(first ? [first] : []), ...rooms.filter(({ id }) => !distances.has(id)), ...rest];
}

/** The first that one would come to, opening no door if that can be helped, and finding no secret one. */
export function roomNearest(plan: Plan, point: Point): number | undefined {
  let found = plan.roomAt.get(squareAt(point));
  for (const opens of [false, true]) {
    plan.flood([squareAt(point)], (from, to) => {
      const passage = plan.seemingPassage(from, to);
      if (found !== undefined || passage === 'wall') return false;
      if (passage !== 'open' && isShut(passage) && !opens) return false;
      found = plan.roomAt.get(to);
      return true;
    });
  }
  return found ?? plan.roomAt.get(nearest(plan.roomAt.keys(), point) ?? -1);
}

/** The room that the party is in, or else the one that it would enter first. */
export function roomAtHand(map: MapModel, plan: Plan): number | undefined {
  const from = map.party ?? entrancesOf(map, plan).map(centreOf)[0];
  return from && roomNearest(plan, from);
}
