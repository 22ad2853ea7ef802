import type { Spell } from '#shared/domain/creature';
import type { Action, Intent } from '#shared/domain/fight';
import { effectsIn, mainEffect, targetOfAction } from '../abilities/aims';
import { limitReached } from '../abilities/limits';
import type { Power } from '../abilities/powers';
import type { Setting } from '../play';
import { lackedBy, loadedWeapon } from './ammunition';
import {
  BARE_HANDS,
  bestWeapon,
  isMeleeAttack,
  isMissile,
  spearOf,
  usableWeapons,
  weaponWithId,
} from './arms';
import { type Combatant, type Fight, isCharacter } from './fight';
import { isDeed, needsTarget, powerOf, spellOf } from './order';
import { actionToUse, spellRefusal, spellToCast } from './tactics';

function strikesOneFoe(setting: Setting, deed: Spell | Power): boolean {
  const main = mainEffect(setting, effectsIn('key' in deed ? [deed.ability] : deed.abilities));
  const target = main && targetOfAction(setting, main);
  return target?.whom === 'enemies' && target.upTo === 1;
}

export function intentTo(
  setting: Setting,
  c: Combatant,
  action: Action,
  deed?: Spell | Power,
): Intent {
  const armed = isMeleeAttack(action) || action === 'defend' || action === 'shoot';
  const spear = action === 'attack' && c.state.place === 'spears' ? spearOf(c) : undefined;
  const weapon = armed ? (spear ?? bestWeapon(c, action === 'shoot') ?? BARE_HANDS) : null;
  const keepsTarget = needsTarget(action) || (deed !== undefined && strikesOneFoe(setting, deed));
  const { action: before, insists, targetIds, aimed, turnedFrom } = c.state.intent;
  const foe = isDeed(before) && insists ? undefined : targetIds[0];
  const keeps = keepsTarget && foe !== undefined;
  return {
    action,
    targetIds: keeps ? [foe] : [],
    weaponId: weapon?.id ?? null,
    spellId: deed && 'id' in deed ? deed.id : null,
    power: deed && 'key' in deed ? deed.key : null,
    chosen: false,
    insists: false,
    aimed: keeps && aimed,
    turnedFrom: keeps ? turnedFrom : null,
    lateIn: null,
  };
}

export function intentToShoot(setting: Setting, fight: Fight, c: Combatant): Intent {
  const intent = intentTo(setting, c, 'shoot');
  intent.weaponId = loadedWeapon(setting, fight, c)?.id ?? intent.weaponId;
  return intent;
}

/** They mean to cast a spell or use an ability that the rules no longer let them begin. */
export function isBarred(setting: Setting, c: Combatant): boolean {
  const { intent, casting } = c.state;
  const power = intent.action === 'use' && powerOf(c);
  if (power) return limitReached(setting, c, power) !== undefined;
  const spell = intent.action === 'cast' && !casting && spellOf(c);
  return spell ? spellRefusal(setting, c, spell) !== null : false;
}

/** An ability or a spell if one is worth it; a shot if that is what is in hand; otherwise a blow. */
export function guessIntent(setting: Setting, fight: Fight, c: Combatant): Intent {
  const power = actionToUse(setting, fight, c);
  if (power) return intentTo(setting, c, 'use', power);
  const spell = spellToCast(setting, fight, c);
  if (spell) return intentTo(setting, c, 'cast', spell);

  const free = c.state.engaged.length === 0;
  const preferred = usableWeapons(c).find((weapon) => !lackedBy(setting, fight, c, weapon));
  const shoots = preferred && isMissile(preferred) && (free || !bestWeapon(c, false));
  return shoots ? intentToShoot(setting, fight, c) : intentTo(setting, c, 'attack');
}

export function hasNothingToShoot(setting: Setting, fight: Fight, c: Combatant): boolean {
  const { action, weaponId } = c.state.intent;
  return action === 'shoot' && !!lackedBy(setting, fight, c, weaponWithId(c, weaponId));
}

/** As a side's last shot is spent, even those who had chosen to shoot must think again. */
export function turnToOtherArms(setting: Setting, fight: Fight): void {
  for (const c of fight.combatants.values())
    if (hasNothingToShoot(setting, fight, c)) c.state.intent = guessIntent(setting, fight, c);
}

const REPEATED: Action[] = ['attack', 'shoot', 'defend'];

/** After an action that is not worth repeating, the intention that follows from it. */
export function followUp(setting: Setting, fight: Fight, c: Combatant): void {
  const { intent, casting } = c.state;
  intent.lateIn = null;
  if (casting || REPEATED.includes(intent.action)) return;
  if (intent.action === 'charge') intent.action = 'attack';
  else if (intent.action === 'close')
    c.state.intent = { ...intentTo(setting, c, 'attack'), chosen: true };
  else c.state.intent = guessIntent(setting, fight, c);
}

/** A weapon taken up on the sheet is in hand at once, and replaces one that was declared. */
export function followSheet(setting: Setting, c: Combatant): void {
  const { state, wields } = c;
  if (!isCharacter(c) || state.onSheet === wields) return;
  state.onSheet = wields;
  if (wields === null) return;
  state.inHand = wields;
  const { action, weaponId, chosen } = state.intent;
  if (weaponId === null) return;
  const inMelee = action === 'shoot' ? 'attack' : action;
  const shoots = isMissile(weaponWithId(c, wields));
  state.intent = { ...intentTo(setting, c, shoots ? 'shoot' : inMelee), chosen };
}

export function isStale(setting: Setting, fight: Fight, c: Combatant): boolean {
  const { action, weaponId, chosen } = c.state.intent;
  if (isDeed(action))
    return !(action === 'use' ? powerOf(c) : spellOf(c)) || (!chosen && isBarred(setting, c));
  if (action === 'move') return !chosen;
  if (!chosen && hasNothingToShoot(setting, fight, c)) return true;
  if (weaponId === BARE_HANDS.id)
    return !chosen && usableWeapons(c).some((weapon) => !lackedBy(setting, fight, c, weapon));
  return Boolean(weaponId) && weaponWithId(c, weaponId) === BARE_HANDS;
}
