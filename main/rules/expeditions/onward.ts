// Where the party is likely to go next.
import { isUnfound } from '#shared/map/features';
import type { Goal } from '#shared/map/halt';
import type { Feature, MapModel } from '#shared/map/model';
import type { Plan } from '#shared/map/plan';
import type { Square } from '#shared/map/squares';
import { roomAtHand } from '../holdings/ways';
import { startOf } from './doors';
import { type Company, placesIn, routeTo, warily } from './routes';
import { untilCompany } from './stops';

/** The nearest that lies open, or else behind a fastened door, past foes, or behind a secret door. */
function nextUnseenRoom(map: MapModel, plan: Plan, foes: number[]): number | undefined {
  const seen = new Set(map.revealed.map((square) => plan.roomAt.get(square)));
  for (const canStep of warily(plan, foes)) {
    for (const square of plan.flood(startOf(map, plan), canStep).keys()) {
      const roomId = plan.roomAt.get(square);
      if (roomId !== undefined && !seen.has(roomId)) return roomId;
    }
  }
  // A picture need not say how its rooms are joined.
  return map.rooms.find(({ id, shape }) => map.picture && shape && !seen.has(id))?.id;
}

/** The threshold, or else the way back to an earlier Holding. */
function wayOut({ id, features }: MapModel): Goal {
  const back = features.find(({ linkId }) => linkId !== null && linkId < id);
  const hasThreshold = features.some(({ kind }) => kind === 'threshold');
  return back && !hasThreshold ? { type: 'way', featureId: back.id } : { type: 'out' };
}

/** `trove` is whether the party has one, and the room in which one still lies. */
export function likelyGoal(
  map: MapModel,
  plan: Plan,
  trove: { isCarried: boolean; roomId: number | null },
  { foes, awaited }: Company,
): Goal | null {
  const here = roomAtHand(map, plan);
  if (!map.party) return here === undefined ? null : { type: 'room', roomId: here };
  if (trove.isCarried) return wayOut(map);
  const isLeft = trove.roomId !== null && trove.roomId !== here;
  const isToBeFetched = isLeft && awaited.some((id) => id === trove.roomId && !foes.includes(id));
  const unseen = isToBeFetched ? undefined : nextUnseenRoom(map, plan, foes);
  const roomId = unseen ?? (isLeft ? trove.roomId : null);
  return roomId === null ? wayOut(map) : { type: 'room', roomId };
}

/** What lies between the party and a room. */
export function wayAhead(map: MapModel, plan: Plan, roomId: number, company: Company) {
  const { route } = routeTo(map, plan, placesIn(map, plan, roomId), company);
  return {
    door: firstBlindDoor(map, plan, route),
    meetsFoes: untilCompany(map, plan, route, company.foes) !== null,
  };
}

/** The first door on a route that the players can see, and have not seen through. */
function firstBlindDoor(map: MapModel, plan: Plan, route: Square[]): Feature | undefined {
  const seen = new Set(map.revealed);
  for (const [i, square] of route.entries()) {
    const door = i > 0 ? plan.doorBetween(route[i - 1] ?? square, square) : undefined;
    if (door && isUnfound(door)) return undefined;
    const hides = !seen.has(square) && !seen.has(route[i + 1] ?? square);
    if (door && door.door !== 'arch' && hides) return door;
  }
  return undefined;
}
