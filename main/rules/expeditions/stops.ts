// What ends a route early, and where that leaves the party.
import { isOn, isShut, isUnfound, trapState } from '#shared/map/features';
import type { Feature, MapModel } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import { heartOf } from '#shared/map/shapes';
import { nearest, type Square, squareAt } from '#shared/map/squares';

const hiddenTraps = ({ features }: MapModel): Feature[] =>
  features.filter((item) => trapState(item) === 'hidden');

export const trapsOn = (map: MapModel, squares: Square[]): Feature[] => {
  const trodden = new Set(squares);
  return hiddenTraps(map).filter((trap) => trodden.has(squareAt(trap)));
};

export const trapsIn = (map: MapModel, door: Feature): Feature[] =>
  hiddenTraps(map).filter((trap) => isOn(trap, door));

export const isLockedIn = (trap: Feature, things: Feature[]): boolean =>
  things.some((door) => isShut(door) && isOn(trap, door));

/** One that is in a door waits for the door to be used. */
export const trapsUnderfoot = (map: MapModel, squares: Square[]): Feature[] =>
  trapsOn(map, squares).filter((trap) => !map.features.some((door) => isOn(trap, door)));

/** A square south of the room's middle, which is left to the residents. */
export function placeToStand(map: MapModel, roomId: number | undefined, part: Square[]) {
  const shape = map.rooms.find(({ id }) => id === roomId)?.shape;
  if (!shape) return undefined;
  const { x, y } = heartOf(shape);
  return nearest(part, { x: Math.floor(x) + 0.5, y: Math.floor(y) + 1.5 });
}

/**
 * The players see the token, so it must not point at what is hidden. The party waits where it came
 * into that stretch of passage, or where it would stand in that room in any case.
 */
function discreetly(map: MapModel, plan: Plan, trodden: Square[]): Square[] {
  const cameIn = trodden.findLastIndex((square, i) => {
    const last = trodden[i - 1];
    if (last === undefined) return true;
    return (
      plan.roomAt.get(last) !== plan.roomAt.get(square) || plan.passage(last, square) !== 'open'
    );
  });
  const short = trodden.slice(0, cameIn + 1);
  const [mouth] = short.slice(-1);
  if (mouth === undefined || (cameIn === 0 && map.party)) return short;
  const place = placeToStand(map, plan.roomAt.get(mouth), plan.areaAround(mouth));
  return place === undefined ? short : [...short, place];
}

/** As far as the first of these rooms that lies between its ends. Null if none does. */
export function untilCompany(map: MapModel, plan: Plan, route: Square[], roomIds: number[]) {
  const rooms = route.map((square) => plan.roomAt.get(square));
  const ends = [map.party && rooms[0], rooms.at(-1)];
  const at = rooms.findIndex((id) => id && roomIds.includes(id) && !ends.includes(id));
  const mouth = route[at];
  if (mouth === undefined) return null;
  return [...route.slice(0, at + 1), placeToStand(map, rooms[at], plan.areaAround(mouth)) ?? mouth];
}

interface Stop {
  /** As much of the route as is walked. */
  trodden: Square[];
  things: Feature[];
}

/** The traps in `excused` stop nobody. */
export function firstStop(
  map: MapModel,
  plan: Plan,
  route: Square[],
  excused: number[],
): Stop | null {
  const counts = ({ id }: Feature) => !excused.includes(id);
  const underfoot = Map.groupBy(trapsUnderfoot(map, route).filter(counts), squareAt);
  for (const [i, square] of route.entries()) {
    const last = route[i - 1];
    const door = last === undefined ? undefined : plan.doorBetween(last, square);
    const inDoor = door ? trapsIn(map, door).filter(counts) : [];
    const before = () => route.slice(0, Math.max(1, i));
    if (door && (isShut(door) || inDoor.length > 0)) {
      const trodden = isUnfound(door) ? discreetly(map, plan, before()) : before();
      return { trodden, things: [door, ...inDoor] };
    }
    const traps = underfoot.get(square);
    if (traps && (i > 0 || !map.party))
      return { trodden: discreetly(map, plan, before()), things: traps };
  }
  return null;
}
