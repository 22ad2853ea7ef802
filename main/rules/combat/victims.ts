// Whom an effect falls on in a fight, where nobody has chosen.

import type { Effect, Outcome, Target } from '#shared/domain/ability';
import { isPartySide } from '#shared/domain/fight';
import { isHarmful, mainEffect, targetOfAction } from '../abilities/aims';
import { endsWhenHarmed, hasCondition } from '../abilities/conditions';
import { type Cause, isWasted } from '../abilities/effects';
import type { Setting } from '../play';
import {
  areEnemies,
  type Combatant,
  everyone,
  type Fight,
  isInReach,
  isWorthAttacking,
  withIds,
} from './fight';
import { effectsOfIntent, isDeed } from './order';

/** Healing is kept for those who have lost half of their Hits. */
export function wouldMatter(outcome: Outcome, one: Combatant, how: Cause['how']): boolean {
  const { creature } = one;
  if (isWasted(one, outcome, { how })) return false;
  switch (outcome.type) {
    case 'condition':
      return !hasCondition(creature, outcome.condition);
    case 'ends':
      return hasCondition(creature, outcome.condition);
    case 'heals':
    case 'regains':
      return creature.hits <= creature.maxHits / 2;
    default:
      return outcome.type !== 'identifies';
  }
}

export const wouldWake = ({ creature }: Combatant): boolean =>
  creature.conditions.some(endsWhenHarmed);

export const howOf = (c: Combatant): Cause['how'] =>
  c.state.intent.action === 'cast' ? 'spell' : 'ability';

const health = ({ creature }: Combatant): number => creature.hits / creature.maxHits;

function within(setting: Setting, fight: Fight, c: Combatant, effect: Effect, { whom }: Target) {
  if (whom === 'oneself') return [c];
  const atHand = withIds(fight, c.state.engaged);
  if (!isHarmful(setting, effect))
    return everyone(fight)
      .filter((other) => !areEnemies(c, other) && isInReach(other))
      .sort((a, b) => health(a) - health(b));
  const all = whom === 'all engaged' ? atHand : [...new Set([...atHand, ...everyone(fight)])];
  return all.filter(
    (other) =>
      isWorthAttacking(other) &&
      (whom === 'the party' ? isPartySide(other.side) : areEnemies(c, other)),
  );
}

/** Of a number: the `preferred`, then those whom it would touch, the nearest or the most hurt first. */
export function victimsOf(
  setting: Setting,
  fight: Fight,
  c: Combatant,
  effect: Effect,
  target: Target,
  preferred: Combatant[] = [],
): Combatant[] {
  if (!('upTo' in target)) return within(setting, fight, c, effect, target);
  const fitting = preferred.filter((one) => areEnemies(c, one) === (target.whom === 'enemies'));
  if (fitting.length >= target.upTo) return fitting.slice(0, target.upTo);
  const others = within(setting, fight, c, effect, target).filter((one) => !fitting.includes(one));
  const isTouched = (one: Combatant) =>
    effect.outcomes.some((outcome) => wouldMatter(outcome, one, howOf(c)));
  const onlyHeals =
    effect.outcomes.length > 0 && effect.outcomes.every(({ type }) => type === 'heals');
  const untouched = others.filter((one) => !isTouched(one) && !(onlyHeals && health(one) >= 1));
  const touched = others.filter(isTouched);
  const harms = effect.outcomes.some(({ type }) => type === 'harm');
  const isSpared = (one: Combatant) => harms && wouldWake(one);
  const all = [...touched, ...untouched];
  const hasChoice = fitting.length > 0 || !touched.every(isSpared);
  return [...fitting, ...(hasChoice ? all.filter((one) => !isSpared(one)) : all)].slice(
    0,
    target.upTo,
  );
}

/** Those on whom what it intends would fall. The GM's own choice stands. */
export function targetsOfIntent(setting: Setting, fight: Fight, c: Combatant): Combatant[] {
  const { action, aimed, targetIds } = c.state.intent;
  const picked = withIds(fight, targetIds);
  if (!isDeed(action) || (aimed && picked.length > 0)) return picked;
  const main = mainEffect(setting, effectsOfIntent(c));
  if (!main) return picked;
  return victimsOf(setting, fight, c, main, targetOfAction(setting, main), picked);
}
