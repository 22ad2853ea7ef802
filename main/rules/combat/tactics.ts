// What a combatant does with its powers when it is left to itself.
import type { Effect, Outcome } from '#shared/domain/ability';
import type { Spell } from '#shared/domain/creature';
import { effectsIn, isOwn, outcomesIn, targetOfAction } from '../abilities/aims';
import { meaningOf } from '../abilities/conditions';
import type { Cause } from '../abilities/effects';
import { limitReached } from '../abilities/limits';
import type { Power } from '../abilities/powers';
import { castRefusal } from '../characters/spells';
import { spreadOf, summarise } from '../dice/spread';
import type { Setting } from '../play';
import {
  areEnemies,
  type Combatant,
  everyone,
  type Fight,
  isAble,
  isCharacter,
  isWorthAttacking,
} from './fight';
import { isInTheLine } from './reach';
import { summonsLeft } from './summons';
import { victimsOf, wouldMatter } from './victims';

// Rough worths in Hits, which need only be good enough to choose between a spell and a blow.
const WORTH = { helplessness: 5, condition: 2, death: 12, eachSummoned: 4 };
const SHARE = { ofBlowsThatHit: 0.7, pastASave: 0.75 };

function meanOf(dice: string): number {
  const spread = spreadOf(dice);
  return spread ? summarise(spread).mean : 100;
}

function worthOfOutcome(setting: Setting, outcome: Outcome): number {
  if (outcome.type === 'summons') return meanOf(outcome.dice) * WORTH.eachSummoned;
  if ('dice' in outcome) return meanOf(outcome.dice);
  if (outcome.type === 'dies') return WORTH.death;
  const stops =
    outcome.type === 'condition' &&
    meaningOf(setting, outcome).some(
      (one) => one.type === 'quality' && one.quality === 'cannot act',
    );
  return stops ? WORTH.helplessness : WORTH.condition;
}

function worthOf(
  setting: Setting,
  fight: Fight,
  c: Combatant,
  effects: Effect[],
  how: Cause['how'],
): number {
  let worth = 0;
  for (const effect of effects) {
    const victims = victimsOf(setting, fight, c, effect, targetOfAction(setting, effect));
    for (const outcome of effect.outcomes) {
      if (outcome.type === 'regains the harm') continue;
      if (outcome.type === 'summons' && summonsLeft(fight, c) <= 0) continue;
      const touched = (isOwn(outcome) ? [c] : victims).filter((one) =>
        wouldMatter(outcome, one, how),
      );
      const share = effect.save ? SHARE.pastASave : 1;
      worth += touched.length * share * worthOfOutcome(setting, outcome);
    }
  }
  return worth;
}

/** It is used at the first chance at which it would do anything. */
export function actionToUse(setting: Setting, fight: Fight, c: Combatant): Power | undefined {
  if (!c.actsAlone) return undefined;
  return c.powers.timed.find(
    (power) =>
      power.moment === 'as an action' &&
      !limitReached(setting, c, power) &&
      worthOf(setting, fight, c, effectsIn([power.ability]), 'ability') > 0,
  );
}

export const spellRefusal = (setting: Setting, c: Combatant, spell: Spell): string | null =>
  castRefusal(setting, c.creature, spell) ?? c.castingBar;

/** A long spell is lost to one wound, so it needs friends enough to keep the enemy off. */
function canRiskLongSpell({ rules }: Setting, fight: Fight, c: Combatant): boolean {
  if (rules.phaseOrder === 'magic-first' || !isInTheLine(c)) return true;
  const able = everyone(fight).filter(isAble);
  const enemies = able.filter((other) => areEnemies(c, other)).length;
  return c.state.engaged.length === 0 && enemies <= 2 * (able.length - enemies);
}

function isLostOnAll(fight: Fight, c: Combatant, harm: Outcome): boolean {
  let isLost = false;
  for (const foe of fight.combatants.values()) {
    if (!areEnemies(c, foe) || !isWorthAttacking(foe)) continue;
    if (wouldMatter(harm, foe, 'spell')) return false;
    isLost = true;
  }
  return isLost;
}

/** A character harms if free to. A monster casts whatever is worth more than its blows. */
export function spellToCast(setting: Setting, fight: Fight, c: Combatant): Spell | undefined {
  if (c.creature.mana < 1) return undefined;
  const ready = c.creature.spells.filter((spell) => !spellRefusal(setting, c, spell));
  if (isCharacter(c)) {
    if (c.state.engaged.length > 0) return undefined;
    return ready.find(({ abilities }) =>
      outcomesIn(abilities).some((one) => one.type === 'harm' && !isLostOnAll(fight, c, one)),
    );
  }
  let best: Spell | undefined;
  let most = c.attacks * SHARE.ofBlowsThatHit * meanOf(c.damage || 'd6');
  for (const spell of ready) {
    if (spell.rounds > 0 && !canRiskLongSpell(setting, fight, c)) continue;
    const worth =
      worthOf(setting, fight, c, effectsIn(spell.abilities), 'spell') / (1 + spell.rounds);
    if (worth > most) [best, most] = [spell, worth];
  }
  return best;
}
