// The way that a forecast's party takes through a Holding. It is the same in every run.
import type { Feature, MapModel } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import { type Square, squareAt } from '#shared/map/squares';
import { frontageAgainst, frontageAt } from '../../expeditions/frontage';
import { barriersAt } from '../../expeditions/routes';
import { trapsOn } from '../../expeditions/stops';
import { entrancesOf } from '../../holdings/ways';
import type { Setting } from '../../play';

/** Null where there is no limit. */
export type Frontage = number | null;

/** From one room into the next. The last of a way out may end in no room. */
export interface Leg {
  roomId: number | null;
  /** Where the party stands for each turn that it spends on a door. */
  doors: Frontage[];
  /** Apart from those at doors. */
  turns: number;
  traps: { trap: Feature; frontage: Frontage }[];
  /** Against the room's residents. */
  frontage: Frontage;
}

export interface Course {
  /** The room that the party stands in already. */
  standsIn: number | null;
  /** For a party that turns back at once. */
  wayOut: Leg[];
  legs: (Leg & { wayOut: Leg[] })[];
  /** Some of its rooms have no drawn way to them. */
  hasGaps: boolean;
}

export const SEEN_ROOMS_A_TURN = 4;

type CanStep = (from: Square, to: Square) => boolean;

/** To the nearest goal, by the first kind of ground on which there is one. Empty if there is none. */
function shortestWay(
  plan: Plan,
  start: Square,
  isGoal: (square: Square) => boolean,
  grounds: CanStep[],
): Square[] {
  if (isGoal(start)) return [start];
  for (const canStep of grounds) {
    const cameFrom = new Map<Square, Square>();
    const way: Square[] = [];
    plan.flood([start], (from, to) => {
      if (way.length > 0 || !canStep(from, to)) return false;
      cameFrom.set(to, from);
      if (isGoal(to)) way.push(to);
      return true;
    });
    for (const square of way) if (square !== start) way.push(cameFrom.get(square) ?? start);
    if (way.length > 0) return way.reverse();
  }
  return [];
}

/** Cuts ways into legs, and remembers what has been seen and opened along them. */
class Walker {
  private readonly setting: Setting;
  private readonly map: MapModel;
  private readonly plan: Plan;
  private readonly floors: Map<number, [Square, number][]>;
  private readonly opened = new Set<Feature>();
  readonly seen: Set<number | undefined>;

  constructor(setting: Setting, map: MapModel, plan: Plan) {
    this.setting = setting;
    this.map = map;
    this.plan = plan;
    this.floors = Map.groupBy(plan.roomAt, ([, roomId]) => roomId);
    this.seen = new Set(map.revealed.map((square) => plan.roomAt.get(square)));
  }

  floorOf(roomId: number): Square[] {
    return this.floors.get(roomId)?.map(([square]) => square) ?? [];
  }

  private open(from: Square, to: Square): boolean {
    const door = this.plan.doorBetween(from, to);
    const [barrier] = door && !this.opened.has(door) ? barriersAt(door) : [];
    if (barrier) this.opened.add(barrier);
    return barrier !== undefined;
  }

  legInto(roomId: number | null, trodden: Square[]): Leg {
    const at = (square: Square) => frontageAt(this.setting, this.plan, square);
    const doors = trodden.filter((from, i) => this.open(from, trodden[i + 1] ?? from)).map(at);
    const isNew = roomId !== null && !this.seen.has(roomId);
    if (isNew) this.seen.add(roomId);
    const traps = trapsOn(this.map, isNew ? [...trodden, ...this.floorOf(roomId)] : trodden);
    return {
      roomId,
      doors,
      turns: isNew ? 1 : 1 / SEEN_ROOMS_A_TURN,
      traps: traps.map((trap) => ({ trap, frontage: at(squareAt(trap)) })),
      frontage: null,
    };
  }

  /** The room that the way starts in is a leg too, unless the party has just come into it. */
  legsAlong(way: Square[], justEntered: number | null): Leg[] {
    const legs: Leg[] = [];
    let from = 0;
    for (const [i, square] of way.entries()) {
      const roomId = this.plan.roomAt.get(square) ?? null;
      if (roomId === (legs.at(-1)?.roomId ?? justEntered)) continue;
      if (roomId === null && i < way.length - 1) continue;
      legs.push(this.legInto(roomId, way.slice(from, i + 1)));
      from = i;
    }
    return legs;
  }
}

/** Back the way it came, leaving out the loops. */
function wayOutAfter(wayOut: Leg[], fromId: number | null, toId: number | null): Leg[] {
  const again = wayOut.findIndex(({ roomId }) => roomId === toId);
  if (again >= 0) return wayOut.slice(again + 1);
  if (fromId === null || fromId === wayOut[0]?.roomId) return wayOut;
  const turns = 1 / SEEN_ROOMS_A_TURN;
  return [{ roomId: fromId, doors: [], turns, traps: [], frontage: null }, ...wayOut];
}

/** To each room that is wanted, the nearest first. Rooms with no drawn way to them are taken by their keys. */
export function courseThrough(
  setting: Setting,
  map: MapModel,
  isWanted: (roomId: number, isSeen: boolean) => boolean,
): Course {
  const plan = new Plan(map);
  const revealed = new Set(map.revealed);
  const grounds: CanStep[] = [
    (from, to) => plan.isCharted(to) && plan.seemingPassage(from, to) !== 'wall',
    (from, to) => plan.isCharted(to) && plan.passage(from, to) !== 'wall',
    (from, to) => plan.passage(from, to) !== 'wall',
  ];
  const seenGround: CanStep = (from, to) =>
    revealed.has(to) && plan.seemingPassage(from, to) !== 'wall';

  const [entrance] = entrancesOf(map, plan);
  let here = map.party ? squareAt(map.party) : entrance;
  const startId = (here !== undefined && plan.roomAt.get(here)) || null;
  const home =
    here === undefined
      ? []
      : shortestWay(plan, here, (square) => square === entrance, [seenGround, ...grounds]);
  let wayOut = new Walker(setting, map, plan).legsAlong(home, startId);
  const course: Course = { standsIn: map.party && startId, wayOut, legs: [], hasGaps: false };

  const walker = new Walker(setting, map, plan);
  const left = new Set<number | null | undefined>(
    map.rooms.map(({ id }) => id).filter((id) => isWanted(id, walker.seen.has(id))),
  );
  const isGoal = (square: Square) => left.has(plan.roomAt.get(square));
  const atId = () => course.legs.at(-1)?.roomId ?? null;
  function take(leg: Leg): void {
    wayOut = wayOutAfter(wayOut, atId(), leg.roomId);
    // A party that stands in a passage meets the first room's residents there, as its own fight would.
    const isFirst = course.legs.length === 0;
    const frontage = isFirst && leg.roomId ? frontageAgainst(setting, map, leg.roomId) : null;
    course.legs.push({ ...leg, frontage, wayOut });
    left.delete(leg.roomId);
  }

  if (startId !== null) take(walker.legInto(startId, []));
  while (left.size > 0) {
    const way = here === undefined ? [] : shortestWay(plan, here, isGoal, grounds);
    for (const leg of walker.legsAlong(way, atId())) take(leg);
    here = way.at(-1);
    if (here !== undefined) continue;
    const next = map.rooms.find(({ id }) => left.has(id) || !walker.seen.has(id));
    if (!next) break;
    course.hasGaps = true;
    take(walker.legInto(next.id, []));
    [here] = walker.floorOf(next.id);
  }
  return course;
}
