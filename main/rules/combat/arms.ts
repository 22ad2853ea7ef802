import type { Action } from '#shared/domain/fight';
import { ARMOURS, type Armour, MISSILE_WEAPONS } from '#shared/terms';
import { addTaskBonuses, type Situation } from '../abilities/bonuses';
import { has, powersOf } from '../abilities/powers';
import { type Modifier, note } from '../modifiers';
import type { Setting } from '../play';
import { skill } from '../tasks/tasks';
import { type Combatant, isAble, type Weapon } from './fight';
import { effectsOf } from './weapon-effects';

export const BARE_HANDS: Weapon = {
  id: 0,
  name: 'bare hands',
  kind: 'unarmed',
  twoHanded: false,
  magic: false,
  hasAbilities: false,
};

const MISSILES = new Set<string>(MISSILE_WEAPONS);

export const isMissile = (weapon: Weapon): boolean => MISSILES.has(weapon.kind);

export const isMeleeAttack = (action: Action): boolean =>
  action === 'attack' || action === 'charge';

export const isAttack = (action: Action): boolean => isMeleeAttack(action) || action === 'shoot';

const hasOneArm = (c: Combatant): boolean => has(c, 'no shield or two-handed weapon');

export function usableWeapons(c: Combatant): Weapon[] {
  if (c.powers.qualities.length === 0) return c.weapons;
  if (has(c, 'cannot use weapons')) return c.weapons.filter(({ kind }) => kind === 'natural');
  return hasOneArm(c) ? c.weapons.filter((weapon) => !weapon.twoHanded) : c.weapons;
}

export function weaponWithId(c: Combatant, id: number | null): Weapon {
  return usableWeapons(c).find((weapon) => weapon.id === id) ?? BARE_HANDS;
}

/** The weapon of this round's action, or else whatever was last in hand. */
export function weaponOf(c: Combatant): Weapon {
  const { intent, inHand, round } = c.state;
  return weaponWithId(c, round.actedIn ? inHand : (intent.weaponId ?? inHand));
}

export function bestWeapon(c: Combatant, missile: boolean): Weapon | undefined {
  let first: Weapon | undefined;
  for (const weapon of usableWeapons(c)) {
    if (isMissile(weapon) !== missile) continue;
    if (weapon.id === c.state.inHand) return weapon;
    first ??= weapon;
  }
  return first;
}

export const spearOf = (c: Combatant): Weapon | undefined =>
  usableWeapons(c).find(({ kind }) => kind === 'spear');

export function isArmed(c: Combatant): boolean {
  const weapon = weaponOf(c);
  if (weapon.kind !== 'unarmed' && !isMissile(weapon)) return true;
  return c.weapons.some((other) => other.kind === 'natural');
}

function canDefend(c: Combatant): boolean {
  return isAble(c) && !c.state.outranShield && !hasOneArm(c);
}

export function hasShieldUp(c: Combatant): boolean {
  if (!c.shield || c.shield.smashed) return false;
  return canDefend(c) && !weaponOf(c).twoHanded;
}

export function blocksWith(setting: Setting, c: Combatant): 'shield' | Weapon['kind'] | null {
  if (hasShieldUp(c)) return 'shield';
  const weapon = weaponOf(c);
  return effectsOf(setting, weapon).blocks && canDefend(c) ? weapon.kind : null;
}

export function armourAgainst(setting: Setting, weapon: Weapon, target: Combatant): Armour {
  if (!effectsOf(setting, weapon).piercesArmour) return target.armour;
  return ARMOURS[ARMOURS.indexOf(target.armour) - 1] ?? 'none';
}

const ARMOUR_LABELS: Record<Armour, string> = {
  none: 'no armour',
  light: 'light armour',
  medium: 'medium armour',
  heavy: 'heavy armour',
};

export function armourLabel(setting: Setting, weapon: Weapon, target: Combatant): string {
  const armour = armourAgainst(setting, weapon, target);
  return armour === target.armour
    ? ARMOUR_LABELS[armour]
    : `${ARMOUR_LABELS[armour]} (${weapon.kind})`;
}

/** After a change to its conditions, its wounds or the weapon in its hand. */
export function refreshPowers(setting: Setting, c: Combatant): void {
  c.powers = powersOf(setting, c.creature, null);
  const { id, hasAbilities } = weaponOf(c);
  if (hasAbilities) c.powers = powersOf(setting, c.creature, id);
}

export function kindsOfBlow(c: Combatant, weapon: Weapon): string[] {
  const kinds = [isMissile(weapon) ? 'missiles' : 'melee', weapon.kind];
  if (weapon.magic) kinds.push('magic');
  for (const kind of c.powers.words.deals) kinds.push(kind);
  return kinds;
}

/** Skill and abilities: what goes with a combatant into any roll of this task. */
export function addOwnModifiers(
  modifiers: Modifier[],
  c: Combatant,
  task: string,
  situation: Situation,
): void {
  const { label, value } = skill(c.creature, task);
  note(modifiers, label, value);
  addTaskBonuses(modifiers, c, task, null, situation);
}
