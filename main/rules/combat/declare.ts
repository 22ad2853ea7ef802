import type { Action } from '#shared/domain/fight';
import { refuse } from '#shared/refusal';
import { PHASE_NAMES } from '#shared/terms';
import { powerRefusal } from '../abilities/limits';
import { has, powerGiving, speedOf } from '../abilities/powers';
import type { Play, Setting } from '../play';
import { loadedWeapon, shotRefusal } from './ammunition';
import { BARE_HANDS, bestWeapon, isMissile, usableWeapons } from './arms';
import {
  areEnemies,
  type Combatant,
  everyone,
  type Fight,
  forgoOtherBlows,
  isInReach,
  isWorthAttacking,
  withIds,
} from './fight';
import { intentTo } from './intents';
import { beginSpell, isUnderWay } from './magic';
import {
  beginsEarly,
  isDeed,
  isMovement,
  isOutOfReach,
  lacksTarget,
  phaseOfAction,
  phaseOrder,
  restraint,
  spellOf,
} from './order';
import { spellRefusal } from './tactics';
import { refreshIntents } from './targets';

export interface Declaration {
  action: Action;
  weaponId?: number | undefined;
  spellId?: number | undefined;
  power?: string | undefined;
}

const actionWithKey = (c: Combatant, key: string | undefined) =>
  c.powers.timed.find((power) => power.key === key && power.moment === 'as an action');

/** Why the rules do not allow this, which the GM may overrule. */
export function declarationRefusal(
  setting: Setting,
  fight: Fight,
  c: Combatant,
  { action, weaponId, spellId, power: key }: Declaration,
) {
  const { name, spells } = c.creature;
  if (isMovement(action) && has(c, 'cannot move')) return `${name} cannot move.`;
  const power = action === 'use' && actionWithKey(c, key);
  if (power) return powerRefusal(setting, c, power);
  if (action === 'charge') {
    if (c.state.engaged.length > 0) return `${name} is already engaged, and cannot charge.`;
    const bar = powerGiving(c, 'cannot charge');
    if (bar) return `${name} cannot charge${bar.source && ` (${bar.source})`}.`;
  }
  if (action === 'shoot') return shotRefusal(setting, fight, c, weaponId);
  const spell = action === 'cast' && spells.find((known) => known.id === spellId);
  if (spell) return spellRefusal(setting, c, spell);
  return null;
}

export function chargeRefusal(c: Combatant, feet: number): string | null {
  const reach = 2 * speedOf(c);
  return feet > reach && !c.state.mounted
    ? `On foot, ${c.creature.name} can charge ${reach} ft.`
    : null;
}

/** An action whose phase has gone by reopens it if nothing has happened since, or happens now. */
function fitIntoRound(play: Play, fight: Fight, c: Combatant): void {
  const order = phaseOrder(play.rules);
  const phase = phaseOfAction(c.state.intent.action);
  const at = order.indexOf(phase);
  if (fight.round === 0 || c.state.round.actedIn || at >= order.indexOf(fight.phase)) return;
  const since = order.slice(at);
  if (
    !everyone(fight).some(({ state }) => state.round.actedIn && since.includes(state.round.actedIn))
  ) {
    fight.phase = phase;
    return;
  }
  c.state.intent.lateIn = fight.phase;
  play.log?.({ type: 'actedLate', who: c.creature, phase });
}

export function declare(play: Play, fight: Fight, c: Combatant, declaration: Declaration): void {
  const { action, weaponId, spellId } = declaration;
  const { creature, state } = c;
  const spell = creature.spells.find((known) => known.id === spellId);
  if (action === 'cast' && !spell) refuse(`${creature.name} does not know that spell.`);
  const power = actionWithKey(c, declaration.power);
  if (action === 'use' && !power) refuse(`${creature.name} has no such ability.`);
  if (state.casting && state.casting.spellId === spellId) return;
  if (action === 'shoot' && !bestWeapon(c, true))
    refuse(`${creature.name} has nothing to shoot with.`);
  const weapon = [...usableWeapons(c), BARE_HANDS].find(({ id }) => id === weaponId);
  if (weaponId !== undefined && (!weapon || isMissile(weapon) !== (action === 'shoot'))) {
    refuse(`${creature.name} cannot use that weapon for this.`);
  }
  play.gate(declarationRefusal(play, fight, c, declaration));

  if (state.casting) {
    play.log?.({ type: 'spellLost', who: creature, spell: spellOf(c)?.name, wounded: false });
    state.casting = null;
  }
  if (action !== 'attack') forgoOtherBlows(fight, c);
  state.intent = { ...intentTo(play, c, action, action === 'use' ? power : spell), chosen: true };
  const taken = weapon ?? (action === 'shoot' && loadedWeapon(play, fight, c));
  if (taken) state.intent.weaponId = taken.id;

  const isFree = fight.round > 0 && !state.round.actedIn && !restraint(fight, c);
  const begins = spell && isFree && beginsEarly(play, spell);
  if (begins) refreshIntents(play, fight);
  if (begins && !lacksTarget(c)) beginSpell(play, fight, c, spell);
  else fitIntoRound(play, fight, c);
}

/** A warning for an action that has just been declared after its time. */
function lateness(setting: Setting, fight: Fight, c: Combatant): string | null {
  const { intent, casting } = c.state;
  if (intent.lateIn)
    return `${PHASE_NAMES[phaseOfAction(intent.action)]} has passed, so ${c.creature.name} acts late.`;
  const spell = casting && spellOf(c);
  if (!spell || !beginsEarly(setting, spell) || !isUnderWay(setting, fight)) return null;
  return `${spell.name} is declared late: a long spell belongs at the start of the round.`;
}

/** Each has its own copy of a spell, so a group's choice goes by name. Returns any warning. */
export function declareForAll(
  play: Play,
  fight: Fight,
  chosen: Combatant[],
  declaration: Declaration,
): string | null {
  const spell = chosen
    .flatMap((c) => c.creature.spells)
    .find(({ id }) => id === declaration.spellId);
  for (const c of chosen) {
    const spellId = c.creature.spells.find(({ name }) => name === spell?.name)?.id;
    declare(play, fight, c, { ...declaration, spellId });
  }
  return chosen.map((c) => lateness(play, fight, c)).find(Boolean) ?? null;
}

/** With no targets, the combatant is given the next sensible one. */
export function aim(fight: Fight, c: Combatant, targetIds: number[]): void {
  const { intent } = c.state;
  const targets = withIds(fight, isDeed(intent.action) ? targetIds : targetIds.slice(0, 1));
  if (targetIds.some((id) => !fight.combatants.has(id)))
    refuse('That target is not in this fight.');
  if (!isDeed(intent.action) && targets.includes(c))
    refuse(`${c.creature.name} needs another target.`);
  const gone = targets.find((t) => !isInReach(t));
  if (gone) refuse(`${gone.creature.name} is out of the fight.`);
  intent.targetIds = targets.map((target) => target.id);
  intent.insists = targets.some(
    (t) => !isWorthAttacking(t) || !areEnemies(c, t) || isOutOfReach(fight, c, t),
  );
  intent.aimed = targets.length > 0;
  intent.turnedFrom = null;
}
