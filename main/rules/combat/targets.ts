import { isHarmful, mainEffect, targetOfAction } from '../abilities/aims';
import type { Setting } from '../play';
import { loadedWeapon } from './ammunition';
import { isMeleeAttack, refreshPowers } from './arms';
import { areEnemies, type Combatant, type Fight, isInReach, isUp, isWorthAttacking } from './fight';
import { guessIntent, intentToShoot, isStale } from './intents';
import { formLines } from './lines';
import { effectsOfIntent, isDeed, isOutOfReach, needsTarget, spellOf } from './order';
import { drawbackOf } from './poor-targets';
import { isHeldBack, isInTheLine } from './reach';
import { victimsOf } from './victims';

/**
 * Whoever is already at hand, then whoever is coming for them, then whoever has fewest attackers.
 * Archers and casters hang back, so fewer blows find them. From behind, the rear is nearest.
 */
function pickFoe(fight: Fight, c: Combatant, attackers: Map<number, number>) {
  let best: Combatant | undefined;
  let least = Infinity;
  const inMelee = isMeleeAttack(c.state.intent.action);
  for (const foe of fight.combatants.values()) {
    if (!areEnemies(c, foe) || !isWorthAttacking(foe)) continue;
    if (isOutOfReach(fight, c, foe)) continue;
    const { action, targetIds } = foe.state.intent;
    const atHand = c.state.engaged.includes(foe.id);
    const coming = isMeleeAttack(action) && targetIds[0] === c.id;
    const screened = inMelee && !isMeleeAttack(action);
    const crowd = attackers.get(foe.id) ?? 0;
    const far = inMelee && (c.side.fromBehind ? isInTheLine(foe) : !isInTheLine(foe));
    const distance =
      (atHand ? 0 : 4e6) +
      (far ? 2e6 : 0) +
      (coming ? 0 : 1e6) +
      (screened ? 2 * crowd + 3 : crowd);
    // A drawback is slow to work out, and only ever counts against a foe.
    const score = distance < least ? distance + drawbackOf(c, foe) * 1e8 : distance;
    if (score >= least) continue;
    best = foe;
    least = score;
  }
  return best;
}

/** One who is held back takes no aim unless the GM has a hand in it. */
const bidesTime = (c: Combatant): boolean =>
  isHeldBack(c) && !c.state.intent.chosen && !c.state.intent.aimed;

function isWorthAiming(fight: Fight, c: Combatant, target: Combatant | undefined): boolean {
  if (!target) return false;
  if (c.state.intent.insists) return isInReach(target);
  if (bidesTime(c) || (!c.state.round.actedIn && isOutOfReach(fight, c, target))) return false;
  return isWorthAttacking(target) && areEnemies(c, target);
}

/** Only a guess is thought better of, and only by someone who has yet to act on it. */
function hasBetterThan(fight: Fight, c: Combatant, target: Combatant | undefined): boolean {
  const { intent, round } = c.state;
  const drawback =
    target && !intent.aimed && !intent.insists && !round.actedIn && drawbackOf(c, target);
  const best = drawback && pickFoe(fight, c, new Map());
  return best ? drawbackOf(c, best) < drawback : false;
}

/** The first target of a spell or an ability. One that falls on a whole crowd needs none. */
function aimDeed(setting: Setting, fight: Fight, c: Combatant, attackers: Map<number, number>) {
  const main = mainEffect(setting, effectsOfIntent(c));
  const target = main && targetOfAction(setting, main);
  if (!target || !('upTo' in target || target.whom === 'oneself')) return undefined;
  const onlyHarms = main.outcomes.every(({ type }) => type === 'harm');
  if (target.whom === 'enemies' && onlyHarms) return pickFoe(fight, c, attackers);
  c.state.intent.insists = !isHarmful(setting, main) || target.whom === 'oneself';
  return victimsOf(setting, fight, c, main, target)[0];
}

function aimBlow(setting: Setting, fight: Fight, c: Combatant, attackers: Map<number, number>) {
  const { action, chosen } = c.state.intent;
  const foe = needsTarget(action) && !bidesTime(c) ? pickFoe(fight, c, attackers) : undefined;
  if (foe || action !== 'attack' || chosen || c.state.round.actedIn) return foe;
  if (!loadedWeapon(setting, fight, c)) return undefined;
  // Whoever is left is in the air, or beyond a line.
  const intent = c.state.intent;
  c.state.intent = intentToShoot(setting, fight, c);
  const mark = pickFoe(fight, c, attackers);
  if (!mark) c.state.intent = intent;
  return mark;
}

function findTargets(setting: Setting, fight: Fight, aimless: Combatant[]): void {
  if (aimless.length === 0) return;
  const attackers = new Map<number, number>();
  const aimAt = (id: number) => attackers.set(id, (attackers.get(id) ?? 0) + 1);
  for (const c of fight.combatants.values())
    if (isUp(c)) for (const id of c.state.intent.targetIds) aimAt(id);

  for (const c of aimless) {
    const aim = isDeed(c.state.intent.action) ? aimDeed : aimBlow;
    const target = aim(setting, fight, c, attackers);
    if (!target) continue;
    c.state.intent.targetIds = [target.id];
    aimAt(target.id);
  }
}

function forgetTarget({ state: { intent } }: Combatant, id: number): void {
  intent.targetIds = intent.targetIds.filter((other) => other !== id);
  if (!intent.aimed || intent.targetIds.length > 0) return;
  intent.aimed = false;
  intent.turnedFrom = id;
}

/** Those who were aiming at someone just felled find another target. */
export function turnFrom(setting: Setting, fight: Fight, felled: Combatant): void {
  const aimless: Combatant[] = [];
  for (const c of fight.combatants.values()) {
    if (
      !isUp(c) ||
      !c.state.intent.targetIds.includes(felled.id) ||
      isWorthAiming(fight, c, felled)
    )
      continue;
    forgetTarget(c, felled.id);
    if (c.state.intent.targetIds.length === 0) aimless.push(c);
  }
  findTargets(setting, fight, aimless);
}

/** Makes every intention possible again: a weapon that can be held and a target worth having. */
export function refreshIntents(setting: Setting, fight: Fight): void {
  formLines(setting, fight);
  const aimless: Combatant[] = [];
  for (const c of fight.combatants.values()) {
    if (!isUp(c)) continue;
    if (c.state.casting && !spellOf(c)) c.state.casting = null;
    if (isStale(setting, fight, c)) c.state.intent = guessIntent(setting, fight, c);
    for (const id of c.state.intent.targetIds) {
      const target = fight.combatants.get(id);
      if (!isWorthAiming(fight, c, target) || hasBetterThan(fight, c, target)) forgetTarget(c, id);
    }
    if (c.state.intent.targetIds.length === 0) aimless.push(c);
  }
  findTargets(setting, fight, aimless);
  for (const c of fight.combatants.values())
    if (c.weapons.some((weapon) => weapon.hasAbilities)) refreshPowers(setting, c);
}
