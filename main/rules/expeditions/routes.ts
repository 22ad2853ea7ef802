// By what route the party gets to a square, what stops it, and what it sees and meets.

import { isShut, isUnfound } from '#shared/map/features';
import type { Feature, MapModel } from '#shared/map/model';
import type { Passage, Plan } from '#shared/map/plan';
import { type Square, STEPS, squareAt } from '#shared/map/squares';
import { DOOR_NAMES } from '#shared/map/terms';
import { startOf } from './doors';
import { firstStop, placeToStand, trapsUnderfoot, untilCompany } from './stops';

export interface Walk {
  to: Square;
  /** It ends before its goal. */
  isShort: boolean;
  /** The door and the hidden traps that are then in front of the party. */
  things: Feature[];
  /** Where no way is drawn: doors of which it must have passed one, though nobody can say which. */
  suspects: Feature[];
  sight: Square[];
}

/** The rooms that the party cannot simply walk through. */
export interface Company {
  /** Their residents are not known to be peaceable, so a route goes round if it can. */
  foes: number[];
  /** Another group waits there, or a Trove has been dropped. */
  awaited: number[];
}

export const ALONE: Company = { foes: [], awaited: [] };

const [FREE, FASTENED, SECRET, SOLID] = [0, 1, 2, 3];

function hindranceOf(passage: Passage): number {
  if (typeof passage === 'string') return passage === 'open' ? FREE : SOLID;
  if (isUnfound(passage)) return SECRET;
  return isShut(passage) ? FASTENED : FREE;
}

const isBarrier = (passage: Passage): passage is Feature =>
  typeof passage === 'object' && hindranceOf(passage) > FREE;

type CanStep = (from: Square, to: Square) => boolean;

/**
 * The ways of stepping to try in turn, least hindered first. A fastened door is better than a room
 * of foes, but a secret one is not, since the party does not know of it.
 */
export function warily(plan: Plan, foes: number[], hindrances = [FREE, FASTENED, SECRET]) {
  const through =
    (worst: number): CanStep =>
    (from, to) =>
      hindranceOf(plan.passage(from, to)) <= worst;
  const round =
    (worst: number): CanStep =>
    (from, to) =>
      hindranceOf(plan.passage(from, to)) <= worst &&
      !foes.some((id) => plan.roomAt.get(to) === id && plan.roomAt.get(from) !== id);
  if (foes.length === 0) return hindrances.map(through);
  const known = hindrances.filter((worst) => worst < SECRET);
  const unknown = hindrances.filter((worst) => worst >= SECRET);
  return [known, unknown].flatMap((some) => [...some.map(round), ...some.map(through)]);
}

/** To the first of the goals that can be reached; empty if none can. */
function shortestWay(plan: Plan, starts: Square[], goals: Square[], canStep: CanStep): Square[] {
  const steps = plan.flood(starts, canStep);
  const route = goals.filter((goal) => steps.has(goal)).slice(0, 1);
  for (const here of route) {
    const nearer = (steps.get(here) ?? 0) - 1;
    const before = STEPS.map((step) => here + step).find(
      (next) => steps.get(next) === nearer && canStep(next, here),
    );
    if (before !== undefined) route.push(before);
  }
  return route.reverse();
}

/**
 * The way that the GM must mean. A direct one, which crosses no unseen room, comes first even if a
 * door bars it, and among those the least hindered. Uncharted parts of a picture are the last resort.
 */
export function routeTo(map: MapModel, plan: Plan, goals: Square[], { foes } = ALONE) {
  const starts = startOf(map, plan);
  const between = foes.filter((id) => !goals.some((goal) => plan.roomAt.get(goal) === id));
  const seen = new Set([...map.revealed, ...goals.flatMap((goal) => plan.areaAround(goal))]);
  const hindrances = [...new Set([FREE, ...map.features.map(hindranceOf)])].sort();
  for (const charted of map.picture ? [true, false] : [true]) {
    for (const direct of [true, false]) {
      for (const passes of warily(plan, between, hindrances)) {
        const canStep: CanStep = (from, to) =>
          passes(from, to) &&
          (!charted || plan.isCharted(to)) &&
          (!direct || seen.has(to) || !plan.roomAt.has(to));
        const route = shortestWay(plan, starts, goals, canStep);
        if (route.length > 0) return { route, direct };
      }
    }
  }
  return { route: [], direct: false };
}

/** The passages that a route runs along, each as far as its doors. */
function passagesAlong(plan: Plan, route: Square[]): Square[] {
  const walked = new Set<Square>();
  for (const here of route) {
    if (!plan.roomAt.has(here) && !walked.has(here))
      for (const square of plan.areaAround(here)) walked.add(square);
  }
  return [...walked];
}

/** The doors from an area to where nothing is drawn, if it has no other way in. */
function barredFromOutside(plan: Plan, area: Square[]): Feature[] {
  const inside = new Set(area);
  const ways = area.flatMap((square) =>
    STEPS.flatMap((step) => {
      if (inside.has(square + step)) return [];
      const door = plan.doorBetween(square, square + step);
      if (!plan.floor.has(square + step)) return door ?? [];
      return plan.passage(square, square + step) === 'open' ? ('open' as const) : [];
    }),
  );
  return ways.every(isBarrier) ? [...new Set(ways)] : [];
}

/** Coming to a square by no drawn way. A picture does not say where a passage ends, so there only rooms show. */
export function arriveAt(map: MapModel, plan: Plan, to: Square): Walk {
  const area = plan.areaAround(to);
  const isRoom = plan.roomAt.has(to);
  const isNewRoom = isRoom && !(map.party && area.includes(squareAt(map.party)));
  return {
    to,
    isShort: false,
    things: trapsUnderfoot(map, isNewRoom ? area : []),
    suspects: [],
    sight: isRoom || !map.picture ? area : [],
  };
}

/** `goals` are in order of preference. The traps in `waived` are passed. */
export function walkTo(
  map: MapModel,
  plan: Plan,
  goals: [Square, ...Square[]],
  waived: number[],
  company: Company,
): Walk {
  const { route: planned, direct } = routeTo(map, plan, goals, company);
  const cut = untilCompany(map, plan, planned, [...company.foes, ...company.awaited]);
  const route = cut ?? planned;
  const whole = arriveAt(map, plan, route.at(-1) ?? goals[0]);
  // The traps of the room that it is making for are met in that room.
  const stop = firstStop(map, plan, route, [...waived, ...whole.things.map(({ id }) => id)]);
  const trodden = stop?.trodden ?? route;
  const end = stop ? arriveAt(map, plan, trodden.at(-1) ?? whole.to) : whole;
  const landedOn = route.length === 0 ? trapsUnderfoot(map, [end.to]) : [];
  const met = [...end.things, ...landedOn].filter(({ id }) => !waived.includes(id));
  const isUnseen = map.party && route.length === 0 && !map.revealed.includes(end.to);
  const seen = new Set([...map.revealed, ...end.sight]);
  const isInSight =
    direct || trodden.every((square) => seen.has(square) || !plan.roomAt.has(square));
  return {
    to: end.to,
    isShort: stop !== null || cut !== null,
    things: [...new Set([...met, ...(stop?.things ?? [])])],
    suspects: isUnseen ? barredFromOutside(plan, end.sight) : [],
    sight: [...end.sight, ...(isInSight && !map.picture ? passagesAlong(plan, trodden) : [])],
  };
}

/** One in each part of the room. The party goes to whichever is easiest to reach. */
export const placesIn = (map: MapModel, plan: Plan, roomId: number): Square[] =>
  plan.partsOf(roomId).flatMap((part) => placeToStand(map, roomId, part) ?? []);

export const barriersAt = (way: Feature): Feature[] => (isBarrier(way) ? [way] : []);

/** For where there is no route along which the party could walk up to it. */
export function whatStopsTheParty([barrier]: Feature[]): string | null {
  if (!barrier) return null;
  const { door } = barrier;
  const name = door === 'secret' ? 'secret door that has not been found' : DOOR_NAMES[door];
  return `A ${name} stops the party.`;
}
