import type { Effect } from '#shared/domain/ability';
import type { Spell } from '#shared/domain/creature';
import type { Action } from '#shared/domain/fight';
import type { HouseRules } from '#shared/domain/house-rules';
import { PHASES, type Phase } from '#shared/terms';
import { count } from '#shared/words';
import { effectsIn, needAiming } from '../abilities/aims';
import { has, type Power } from '../abilities/powers';
import type { Setting } from '../play';
import { isMeleeAttack, isMissile, weaponOf } from './arms';
import {
  type Combatant,
  canMove,
  everyone,
  type Fight,
  isAble,
  isCharacter,
  isUp,
  stoppedBy,
  targetOf,
} from './fight';
import { isFlying, isHeldBack, isOfTheRear, isScreened } from './reach';
import { effectsOf } from './weapon-effects';

const PHASE_OF_ACTION: Record<Action, Phase> = {
  attack: 'melee',
  charge: 'melee',
  defend: 'melee',
  shoot: 'missile',
  close: 'manoeuvre',
  leave: 'manoeuvre',
  move: 'manoeuvre',
  run: 'manoeuvre',
  flee: 'manoeuvre',
  cast: 'magic',
  use: 'magic',
};

const PHASE_ORDERS = {
  standard: PHASES,
  'magic-first': ['magic', 'melee', 'missile', 'manoeuvre'],
  'missile-first': ['missile', 'melee', 'manoeuvre', 'magic'],
} as const;

export const phaseOrder = (rules: HouseRules): readonly [Phase, Phase, Phase, Phase] =>
  PHASE_ORDERS[rules.phaseOrder];

export const phaseOfAction = (action: Action): Phase => PHASE_OF_ACTION[action];

export const spellOf = (c: Combatant): Spell | undefined =>
  c.creature.spells.find((spell) => spell.id === (c.state.casting ?? c.state.intent).spellId);

export const powerOf = (c: Combatant): Power | undefined =>
  c.powers.timed.find(({ key }) => key === c.state.intent.power);

/** A spell or an ability, which may have any number of targets. */
export const isDeed = (action: Action): boolean => action === 'cast' || action === 'use';

export function effectsOfIntent(c: Combatant): Effect[] {
  const { action } = c.state.intent;
  const power = action === 'use' && powerOf(c);
  if (power) return effectsIn([power.ability]);
  return effectsIn((action === 'cast' && spellOf(c)?.abilities) || []);
}

/** FIGHTMORE's long spells are begun as the round starts, not in Magic. */
export function beginsEarly({ rules }: Setting, spell: Spell | undefined): boolean {
  return (
    rules.system === 'fightmore' && rules.phaseOrder !== 'magic-first' && (spell?.rounds ?? 0) > 0
  );
}

export function phaseOf(setting: Setting, c: Combatant): Phase {
  const { round, casting, intent } = c.state;
  if (round.actedIn) return round.actedIn;
  if (casting) return 'magic';
  if (intent.lateIn) return intent.lateIn;
  if (intent.action === 'cast' && beginsEarly(setting, spellOf(c)))
    return phaseOrder(setting.rules)[0];
  return PHASE_OF_ACTION[intent.action];
}

export const needsTarget = (action: Action): boolean =>
  isMeleeAttack(action) || action === 'shoot' || action === 'close';

/** A spell that is already paid for works, whether or not anyone is left to feel it. */
export function lacksTarget(c: Combatant): boolean {
  const { intent, casting } = c.state;
  if (intent.targetIds.length > 0 || casting) return false;
  return isDeed(intent.action) ? needAiming(effectsOfIntent(c)) : needsTarget(intent.action);
}

/** Their turn in this round has been taken, or its phase has gone by without them. */
export function turnIsOver(setting: Setting, fight: Fight, c: Combatant): boolean {
  const order = phaseOrder(setting.rules);
  const passed = fight.round > 0 && order.indexOf(phaseOf(setting, c)) < order.indexOf(fight.phase);
  return c.state.round.actedIn !== null || passed;
}

export function reloadLeft({ state }: Combatant): number {
  return state.intent.action === 'shoot' ? (state.reloading[`${state.intent.weaponId}`] ?? 0) : 0;
}

/** What keeps a combatant from choosing any action this round. */
export function restraint(fight: Fight, c: Combatant) {
  const { standing, hidden, fleeing, round, casting } = c.state;
  if (standing !== 'up') return c.creature.dead ? 'dead' : standing;
  if (hidden) return 'hidden';
  if (fleeing) return 'fleeing';
  if (round.surprised) return 'surprised';
  if (casting && casting.worksInRound > fight.round) return 'casting';
  return isAble(c) ? null : 'condition';
}

export const isMovement = (action: Action): boolean =>
  action === 'charge' || (PHASE_OF_ACTION[action] === 'manoeuvre' && action !== 'move');

/** Blows within a phase are simultaneous, so a flier that is about to strike can be struck. */
export function isAloft(fight: Fight, target: Combatant): boolean {
  if (!isFlying(target)) return false;
  const { intent, round } = target.state;
  if (round.blows > 0) return isMissile(weaponOf(target));
  return round.actedIn !== null || !isMeleeAttack(intent.action) || !!restraint(fight, target);
}

/** Of what it now intends. */
export const isOutOfReach = (fight: Fight, c: Combatant, target: Combatant): boolean =>
  isScreened(c, target) ||
  (isAloft(fight, target) && !has(c, 'flies') && isMeleeAttack(c.state.intent.action));

/** What keeps a combatant from doing what it intends. */
export function obstacle(fight: Fight, c: Combatant) {
  const { intent, round } = c.state;
  const restrained = restraint(fight, c);
  if (restrained) return restrained;
  if (reloadLeft(c) > 0) return 'reloading';
  if (intent.action === 'shoot' && round.struckInMelee) return 'hit in Melee';
  if (c.powers.qualities.length > 0 && isMovement(intent.action) && !canMove(c))
    return 'cannot move';
  if (isHeldBack(c)) return isOfTheRear(c) ? 'in the rear' : 'waiting for a place';
  const insisted = intent.insists && targetOf(fight, c);
  if (insisted && isOutOfReach(fight, c, insisted)) return 'target out of reach';
  return lacksTarget(c) ? 'no target' : null;
}

/** The same in a few words, such as "reloading, 2 rounds". */
export function describeObstacle(fight: Fight, c: Combatant): string | null {
  const kind = obstacle(fight, c);
  const wait = (c.state.casting?.worksInRound ?? 0) - fight.round;
  if (kind === 'casting') return `casting, ${count(wait, 'more round')}`;
  if (kind === 'reloading') return `reloading, ${count(reloadLeft(c), 'round')}`;
  return kind === 'condition' ? (stoppedBy(c) ?? null) : kind;
}

export function isWaiting(setting: Setting, fight: Fight, c: Combatant): boolean {
  return (
    !c.state.round.actedIn && isUp(c) && phaseOf(setting, c) === fight.phase && !obstacle(fight, c)
  );
}

/** In FIGHTMORE, the enemy whose attack and this one are settled by one pair of rolls. */
export function mutualWith(setting: Setting, fight: Fight, c: Combatant): Combatant | undefined {
  if (setting.rules.system !== 'fightmore' || !isMeleeAttack(c.state.intent.action))
    return undefined;
  const other = targetOf(fight, c);
  if (!other || !isMeleeAttack(other.state.intent.action) || targetOf(fight, other) !== c)
    return undefined;
  // Only one blow can wait on the spears, so any further attacks are made one at a time.
  if (c.state.round.heldBlow || other.state.round.heldBlow) return undefined;
  return isWaiting(setting, fight, other) ? other : undefined;
}

export function strikesFirst(setting: Setting, c: Combatant): boolean {
  if (!isMeleeAttack(c.state.intent.action)) return false;
  return (
    has(c, 'strikes first') ||
    (setting.rules.weaponEffects && effectsOf(setting, weaponOf(c)).strikesFirst)
  );
}

export const areSpearsWaiting = (setting: Setting, fight: Fight): boolean =>
  everyone(fight).some((c) => strikesFirst(setting, c) && isWaiting(setting, fight, c));

/** While spears are waiting, only their blows are due. */
function ofThisStep(setting: Setting, fight: Fight, waiting: Combatant[]): Combatant[] {
  if (fight.phase !== 'melee' || fight.meleeStep === 'rest') return waiting;
  if (!waiting.some((c) => strikesFirst(setting, c))) return waiting;
  const spears = waiting.filter((c) => isInSpearStep(setting, fight, c));
  return spears.length > 0 ? spears : waiting;
}

/** Those who have yet to act. Long spells are begun first, or no blow could spoil them. */
export function dueNow(setting: Setting, fight: Fight): Combatant[] {
  const beginning: Combatant[] = [];
  const others: Combatant[] = [];
  for (const c of fight.combatants.values()) {
    if (!isWaiting(setting, fight, c)) continue;
    const begins =
      c.state.intent.action === 'cast' && !c.state.casting && beginsEarly(setting, spellOf(c));
    (begins ? beginning : others).push(c);
  }
  return beginning.concat(ofThisStep(setting, fight, others));
}

export function isAnyoneWaiting(setting: Setting, fight: Fight): boolean {
  for (const c of fight.combatants.values()) if (isWaiting(setting, fight, c)) return true;
  return false;
}

/** Those who are due in this Melee, but not until the spears have struck. */
export function behindTheSpears(setting: Setting, fight: Fight): Combatant[] {
  const due = new Set(dueNow(setting, fight));
  return everyone(fight).filter((c) => isWaiting(setting, fight, c) && !due.has(c));
}

export function isInSpearStep(setting: Setting, fight: Fight, c: Combatant): boolean {
  const other = mutualWith(setting, fight, c);
  return strikesFirst(setting, c) || (other !== undefined && strikesFirst(setting, other));
}

/**
 * A monster trading blows with a character is left for that character's turn, so that nothing is
 * rolled before the player has had their say.
 */
export function awaitsCharacter(setting: Setting, fight: Fight, c: Combatant): boolean {
  const other = mutualWith(setting, fight, c);
  return other !== undefined && isCharacter(other) && !isCharacter(c);
}

/** Those the tracker takes in turn. */
export function queue(setting: Setting, fight: Fight): Combatant[] {
  return dueNow(setting, fight).filter((c) => !awaitsCharacter(setting, fight, c));
}

/** Player characters who could still do something this round, but are not due to. */
export function idlePlayers(fight: Fight): Combatant[] {
  return everyone(fight).filter(
    (c) =>
      c.creature.played &&
      !c.state.round.actedIn &&
      !restraint(fight, c) &&
      reloadLeft(c) === 0 &&
      !isHeldBack(c),
  );
}

/** Moves combatants one place, past the neighbouring group or character of the same phase. */
export function reorder(setting: Setting, fight: Fight, moving: Combatant[], by: -1 | 1): void {
  const all = by < 0 ? everyone(fight).reverse() : everyone(fight);
  const [first] = moving;
  if (!first) return;
  const others = all.filter((c) => !moving.includes(c));
  const neighbour = all
    .slice(all.findIndex((c) => moving.includes(c)))
    .find((c) => !moving.includes(c) && isUp(c) && phaseOf(setting, c) === phaseOf(setting, first));
  if (!neighbour) return;
  const past = others.findLastIndex(
    (c) => c === neighbour || (c.group && c.group.id === neighbour.group?.id),
  );
  others.splice(past + 1, 0, ...all.filter((c) => moving.includes(c)));
  fight.combatants = new Map((by < 0 ? others.reverse() : others).map((c) => [c.id, c]));
}
