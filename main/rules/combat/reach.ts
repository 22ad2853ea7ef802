// Whom a blow can reach, given where everyone stands. Missiles and spells reach anyone.
import { has } from '../abilities/powers';
import { isMeleeAttack, weaponWithId } from './arms';
import { type Combatant, canMove } from './fight';

export const isInTheLine = (c: Combatant): boolean => c.state.place === 'line';

export const isOfTheRear = (c: Combatant): boolean => c.creature.rank === 'rear';

export const isFlying = (c: Combatant): boolean => has(c, 'flies') && canMove(c);

export const needsReach = ({ state: { intent } }: Combatant): boolean =>
  isMeleeAttack(intent.action) || intent.action === 'close';

/** It strikes past its own line with a spear, and so engages nobody. */
export function thrustsFromTheRear(c: Combatant): boolean {
  const { place, intent } = c.state;
  return (
    place === 'spears' &&
    intent.action === 'attack' &&
    weaponWithId(c, intent.weaponId).kind === 'spear'
  );
}

const isAtTheBack = (c: Combatant): boolean => !isInTheLine(c) && !thrustsFromTheRear(c);

/** It means to fight hand to hand, and has neither a place nor an attacker to strike back at. */
export const isHeldBack = (c: Combatant): boolean =>
  isAtTheBack(c) && c.state.engaged.length === 0 && needsReach(c);

export function isScreened(c: Combatant, target: Combatant): boolean {
  if (isInTheLine(c) && isInTheLine(target)) return false;
  const { engaged } = c.state;
  if (!needsReach(c) || engaged.includes(target.id)) return false;
  if (isAtTheBack(c) && engaged.length > 0) return true;
  return !isInTheLine(target) && !c.side.fromBehind && !isFlying(c);
}
