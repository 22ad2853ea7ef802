// How far, and by what way, a party gets through a map.
import type { Feature, MapModel, MapRoom } from '#shared/domain/map';
import { squaresAround } from '#shared/map/features';
import type { Plan } from '#shared/map/plan';
import { heartOf, nearest, type Point, type Square, STEPS, squareAt } from '#shared/map/squares';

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

/** The shortest way that the party knows of to a square, through no room it has not seen. */
export function routeTo(map: MapModel, plan: Plan, to: Square): Square[] {
  const seen = new Set([...map.revealed, ...plan.areaAround(to)]);
  const canStep = (a: Square, b: Square) =>
    plan.seemingPassage(a, b) !== 'wall' && (seen.has(b) || !plan.roomAt.has(b));
  const steps = plan.flood(map.party ? [squareAt(map.party)] : entrancesOf(map, plan), canStep);
  const route = steps.has(to) ? [to] : [];
  for (const here of route) {
    const nearer = (steps.get(here) ?? 0) - 1;
    const before = STEPS.map((step) => here + step).find(
      (next) => steps.get(next) === nearer && canStep(next, here),
    );
    if (before !== undefined) route.push(before);
  }
  return route.reverse();
}

/** The passages that a route runs along, each as far as its doors. */
export function passagesAlong(plan: Plan, route: Square[]): Square[] {
  const walked = new Set<Square>();
  for (const here of route) {
    if (!plan.roomAt.has(here) && !walked.has(here))
      for (const square of plan.areaAround(here)) walked.add(square);
  }
  return [...walked];
}

/** What the GM should stop the party for: barred doors on the way, and traps on it or in the room at its end. */
export function hazardsAlong(
  map: MapModel,
  plan: Plan,
  route: Square[],
  room: Square[],
): Feature[] {
  const doors = route.slice(1).flatMap((square, i) => {
    const passage = plan.passage(route[i] ?? square, square);
    return typeof passage === 'object' && ['locked', 'stuck', 'portcullis'].includes(passage.door)
      ? passage
      : [];
  });
  const trodden = new Set([...route.filter((square) => !plan.roomAt.has(square)), ...room]);
  const traps = map.features.filter((item) => item.kind === 'trap' && trodden.has(squareAt(item)));
  return [...new Set([...doors, ...traps])].filter(({ known }) => !known);
}
