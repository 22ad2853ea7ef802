// Each move changes the Holding in place. One that is stopped leaves a halt there.
import { isShut, isUnfound } from '#shared/map/features';
import type { Goal } from '#shared/map/halt';
import type { Feature } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import { centreOf, nearest, type Square, squareAt } from '#shared/map/squares';
import { refuse } from '#shared/refusal';
import { type Holding, namedHolding } from '../holdings/holding';
import { entrancesOf, landingOf } from '../holdings/ways';
import type { Play } from '../play';
import { nearSide } from './doors';
import { amendHalt, haltOf, inFront, waive } from './halts';
import {
  ALONE,
  arriveAt,
  barriersAt,
  type Company,
  placesIn,
  type Walk,
  walkTo,
  whatStopsTheParty,
} from './routes';
import { isLockedIn, trapsIn, trapsUnderfoot } from './stops';

/** Apart from any in a door that is still shut. */
const trapsAmong = (things: Feature[]): Feature[] =>
  things.filter((item) => item.kind === 'trap' && !isLockedIn(item, things));

/** A trap stays the GM's to spring. The party tries a door, and so learns what kind it is. */
function halt(play: Play, holding: Holding, things: Feature[]): void {
  const traps = trapsAmong(things);
  for (const door of things.filter(isShut)) {
    door.known ||= !isUnfound(door);
    play.log?.({ type: 'partyStopped', door: door.door });
  }
  if (traps.length > 0) play.log?.({ type: 'trapsMet', traps: traps.map(({ text }) => text) });
  amendHalt(holding, () => ({ ids: things.map(({ id }) => id) }));
}

/** Every move of the party ends here. Another room is another scene. */
function takeWalk(play: Play, holding: Holding, plan: Plan, walk: Walk): void {
  play.gate(whatStopsTheParty(walk.suspects));
  const fromId = holding.party && plan.roomAt.get(squareAt(holding.party));
  holding.party = centreOf(walk.to);
  holding.halt = null;
  holding.revealed = [...new Set([...holding.revealed, ...walk.sight])];

  const room = holding.rooms.find(({ id }) => id === plan.roomAt.get(walk.to));
  if (room && room.id !== fromId) {
    if (play.scene !== null) play.scene++;
    play.log?.({ type: 'roomEntered', key: room.key, room: room.name });
  }
  if (walk.things.length > 0) halt(play, holding, walk.things);
}

export const wayOf = ({ features }: Holding, id: number): Feature =>
  features.find((item) => item.id === id) ?? refuse('That is no longer on the map.');

function squaresFor(holding: Holding, plan: Plan, goal: Goal): Square[] {
  if (goal.type === 'spot') return [plan.squareToStandAt(goal.to)];
  if (goal.type === 'room') return placesIn(holding, plan, goal.roomId);
  if (goal.type === 'way') return [nearSide(holding, plan, wayOf(holding, goal.featureId))];
  return [...entrancesOf(holding, plan), ...(holding.party ? [squareAt(holding.party)] : [])].slice(
    0,
    1,
  );
}

/** What stops a party that has come to the stairs or the door by which it would leave. */
function inTheWay(holding: Holding, way: Feature, waived: number[]): Feature[] {
  const traps = trapsIn(holding, way).filter(({ id }) => !waived.includes(id));
  return isShut(way) || traps.length > 0 ? [way, ...traps] : [];
}

/** False if the party is stopped short of it. On the way to the same goal, what was waived stays so. */
export function makeFor(
  play: Play,
  holding: Holding,
  goal: Goal,
  waived: number[] = [],
  company = ALONE,
): boolean {
  const plan = new Plan(holding);
  const [first, ...rest] = squaresFor(holding, plan, goal);
  if (first === undefined) refuse('That room is not on the map.');
  const walk = walkTo(holding, plan, [first, ...rest], waived, company);
  if (goal.type === 'way' && !walk.isShort)
    walk.things.push(...inTheWay(holding, wayOf(holding, goal.featureId), waived));
  takeWalk(play, holding, plan, walk);
  const leaves = goal.type === 'way' || goal.type === 'out';
  const isShort = walk.isShort || (leaves && walk.things.length > 0);
  if (isShort) amendHalt(holding, () => ({ goal, waived }));
  return !isShort;
}

export const waiveTraps = (holding: Holding): void => waive(holding, trapsAmong(inFront(holding)));

/** Puts the door in front of the party, which keeps its goal. False if it is stopped on the way. */
export function walkUpTo(
  play: Play,
  holding: Holding,
  door: Feature,
  beyond: Goal | null,
  company: Company,
): boolean {
  if (inFront(holding).includes(door)) return true;
  const plan = new Plan(holding);
  const waived = haltOf(holding)?.waived ?? [];
  const walk = walkTo(holding, plan, [nearSide(holding, plan, door)], waived, company);
  const isThere = !walk.isShort && walk.things.length === 0;
  takeWalk(play, holding, plan, walk);
  const ids = [door, ...trapsIn(holding, door)].map(({ id }) => id);
  amendHalt(holding, () => ({ goal: beyond, waived, ...(isThere && { ids }) }));
  if (isThere && isShut(door)) door.known = true;
  return isThere;
}

/** Once a trap that stopped the party is no secret, the token comes up to it. */
export function closeOn(holding: Holding, trap: Feature): void {
  const { party } = holding;
  const stopped = haltOf(holding);
  if (!party || !stopped?.goal || inFront(holding).some((item) => item !== trap)) return;
  const area = new Plan(holding).areaAround(squareAt(party));
  const beside = nearest(
    area.filter((square) => square !== squareAt(trap)),
    trap,
  );
  if (beside === undefined || !stopped.ids.includes(trap.id)) return;
  holding.party = centreOf(beside);
  holding.halt = { ...stopped, at: holding.party };
}

/** With no token on its side of the door, there is nowhere for the party to wait. */
function passFromAfar(play: Play, way: Feature): void {
  play.gate(whatStopsTheParty(barriersAt(way)));
  for (const door of barriersAt(way)) Object.assign(door, { known: true, opened: true });
}

/** By stairs or a door of one Holding into the other: at the way back if one is drawn, or else at the entrance. */
export function followWay(play: Play, from: Holding, way: Feature, to: Holding): void {
  passFromAfar(play, way);
  from.party = null;
  from.halt = null;
  to.party = null;
  play.log?.({ type: 'holdingEntered', holding: namedHolding(to) });

  const plan = new Plan(to);
  const wayBack = to.features.find(({ linkId }) => linkId === from.id);
  const entry = wayBack ?? to.features.find(({ kind }) => kind === 'threshold');
  const landing = entry ? landingOf(plan, entry) : entrancesOf(to, plan)[0];
  const square = landing ?? (entry && to.picture ? squareAt(entry) : undefined);
  if (square === undefined) return;
  if (wayBack) passFromAfar(play, wayBack);
  const arrival = arriveAt(to, plan, square);
  const things = [...new Set([...arrival.things, ...trapsUnderfoot(to, [square])])];
  takeWalk(play, to, plan, { ...arrival, things });
}
