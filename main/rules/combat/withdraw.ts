import { isPartySide } from '#shared/domain/fight';
import type { Bait } from '#shared/domain/meeting';
import { refuse } from '#shared/refusal';
import type { TroveState } from '#shared/terms';
import type { Play, Setting } from '../play';
import {
  type Combatant,
  canMove,
  characterOf,
  enlisted,
  everyone,
  type Fight,
  inGroups,
  isCharacter,
  isInReach,
  isOnTheField,
  isUp,
  membersOf,
  type Side,
  stepOut,
} from './fight';
import { chaseOf, escapeIn, getsAway } from './flight';
import { resolvePhaseEnd } from './phase-end';

interface Burdens {
  carried: { carrier: Combatant; fallen: Combatant }[];
  troveCarrier: Combatant | undefined;
}

export interface TrovePlace {
  state: TroveState;
  roomId: number | null;
  bearerIds?: number[];
}

const canWalk = (c: Combatant): boolean => canMove(c) && c.creature.hits > 0;

/** A monster that is not named is dead as soon as the phase ends. */
const mustBeCarried = (c: Combatant): boolean =>
  isOnTheField(c) &&
  !canWalk(c) &&
  (isCharacter(c) || (isInReach(c) && (c.creature.named || c.creature.hits > 0)));

/** Each of the fallen is given a carrier while there are any, and a bearer or else the last takes a carried Trove. */
export function planWithdrawal(
  setting: Setting,
  fight: Fight,
  side: Side,
  trove: TrovePlace | undefined,
) {
  const members = inGroups(membersOf(fight, side)).flat();
  const walkers = members.filter(canWalk);
  const walkerIds = walkers.map(({ id }) => id);
  const hasTrove = isPartySide(side) && trove?.state === 'carried';
  const bearer = members.findLast(
    (c) => canWalk(c) && isCharacter(c) && trove?.bearerIds?.includes(c.creature.subject.id),
  );
  return {
    walkerIds,
    escape: escapeIn(setting, chaseOf(setting, fight, walkers)),
    fallen: members
      .filter(mustBeCarried)
      .map(({ id }, i) => ({ id, carrierId: walkerIds[i] ?? null })),
    troveCarrierId: hasTrove ? (bearer?.id ?? walkerIds.at(-1) ?? null) : null,
  };
}

/**
 * A whole side leaves at once. The fallen and the helpless whom nobody carries are left behind.
 * Returns false if it is caught, which costs it its turn.
 */
export function withdraw(
  play: Play,
  fight: Fight,
  side: Side,
  { carried, troveCarrier }: Burdens,
  { chased, dropped }: { chased: boolean; dropped: Bait | null },
): boolean {
  resolvePhaseEnd(play, fight);
  const members = membersOf(fight, side);
  if (!members.some(canWalk)) refuse(`Nobody of ${side.name} is able to withdraw.`);
  for (const carrier of [...carried.map(({ carrier }) => carrier), troveCarrier]) {
    if (carrier && (!canWalk(carrier) || carrier.side !== side))
      refuse(`${carrier.creature.name} cannot carry anything.`);
  }
  const walkers = members.filter(canWalk);
  if (chased && !getsAway(play, chaseOf(play, fight, walkers), dropped)) {
    for (const { state } of walkers) state.round.actedIn ??= fight.phase;
    return false;
  }
  for (const c of members) {
    if (canWalk(c) || carried.some(({ fallen }) => fallen === c)) stepOut(fight, c, 'fled');
  }
  const left = members.filter((c) => isOnTheField(c) && c.creature.named);
  play.log?.({
    type: 'sideWithdrew',
    side: side.name,
    carried: carried.map(({ carrier, fallen }) => ({
      carrier: carrier.creature,
      fallen: fallen.creature,
    })),
    troveCarrier: troveCarrier?.creature,
    left: left.map((c) => c.creature),
  });
  markLeftBehind(play, fight);
  return true;
}

/** Some characters have fled, and none is left who could follow. */
export function hasPartyFled(fight: Fight): boolean {
  const party = everyone(fight).filter((c) => isCharacter(c) && isPartySide(c.side));
  return party.some(({ state }) => state.standing === 'fled') && !party.some(canWalk);
}

/** Whether a side could carry it off from a fight in this room. */
export const isTroveAtHand = (trove: TrovePlace, roomId: number | null): boolean =>
  trove.state === 'carried' || (trove.state !== 'safe' && trove.roomId === roomId);

/** Foes who carry it off hide it again, and a party that does not leaves it in the room. */
export function troveAfterWithdrawal(
  trove: TrovePlace,
  side: Side,
  carrier: Combatant | undefined,
  roomId: number | null,
): Partial<TrovePlace> {
  if (carrier) return isPartySide(side) ? { state: 'carried' } : { state: 'hidden', roomId: null };
  return isPartySide(side) && trove.state === 'carried' ? { state: 'found', roomId } : {};
}

/** The fallen can be tended if they were carried off, or if a friend still holds the field. */
export function canBeTended(fight: Fight, c: Combatant): boolean {
  if (c.state.standing === 'fled') return true;
  return everyone(fight).some(
    (other) => other.side.camp === c.side.camp && isUp(other) && other.creature.hits > 0,
  );
}

/** Their friends have gone without them. A side that falls together leaves nobody behind. */
export function isLeftBehind(fight: Fight, c: Combatant): boolean {
  if (c.creature.dead || !(isOnTheField(c) || c.state.standing === 'surrendered')) return false;
  const friends = everyone(fight).filter((other) => other.side.camp === c.side.camp);
  return (
    !friends.some(canWalk) &&
    friends.some((other) => isCharacter(other) && other.state.standing === 'fled')
  );
}

/** Marks on their sheets those who are left behind, and takes back those who have been rescued. */
export function markLeftBehind(play: Play, fight: Fight): void {
  for (const c of enlisted(fight)) {
    const who = characterOf(c);
    if (!who || who.dead) continue;
    const [wasLeft, isLeft] = [who.standing === 'left behind', isLeftBehind(fight, c)];
    if (!wasLeft && isLeft) {
      who.standing = 'left behind';
      play.log?.({ type: 'leftBehind', who });
    } else if (wasLeft && !isLeft && canBeTended(fight, c)) {
      who.standing = 'active';
      play.log?.({ type: 'backWithParty', who });
    }
  }
}
