// Whom an effect is meant for, where its line does not say.
import type { Ability, Effect, Outcome, Target, Trigger } from '#shared/domain/ability';
import type { Setting } from '../play';
import { meaningOf } from './conditions';

const GIFTS = ['strikes first', 'fearless', 'never surprised', 'flies'];

/** Above 0 for what a creature would want, and below for what it would not. */
function worthOf(ability: Ability): number {
  switch (ability.type) {
    case 'bonus': {
      const isTaken = ability.kind.startsWith('damage') && ability.when?.type === 'from';
      return Math.sign(ability.amount) * (isTaken || ability.kind === 'to be hit' ? -1 : 1);
    }
    case 'quality':
      if (ability.quality === 'ends when harmed') return 0;
      return GIFTS.includes(ability.quality) ? 1 : -10;
    case 'trigger':
      return ability.effects.some(({ outcomes }) => outcomes.some(({ type }) => type === 'harm')) &&
        ability.moment.startsWith('each')
        ? -1
        : 1;
    case 'double from':
      return -1;
    case 'reminder':
    case 'is':
      return 0;
    default:
      return 1;
  }
}

function harms(setting: Setting, outcome: Outcome): boolean {
  if (outcome.type !== 'condition') return ['harm', 'dies', 'loses maximum'].includes(outcome.type);
  return meaningOf(setting, outcome).reduce((sum, ability) => sum + worthOf(ability), 0) <= 0;
}

/** These are the user's own, whoever the rest of their effect falls on. */
export const isOwn = ({ type }: Outcome): boolean =>
  type === 'regains' || type === 'regains the harm' || type === 'summons' || type === 'identifies';

/** A bare save is of no outcome at all, and falls on others. */
const isAllOwn = (outcomes: Outcome[]): boolean => outcomes.length > 0 && outcomes.every(isOwn);

export function isHarmful(setting: Setting, { outcomes, save, target }: Effect): boolean {
  if (target && target.whom !== 'the party' && target.whom !== 'oneself')
    return target.whom !== 'allies' && target.whom !== 'all allies';
  return save !== null || outcomes.some((outcome) => harms(setting, outcome));
}

const AN_ENEMY: Target = { whom: 'enemies', upTo: 1 };
const ONESELF: Target = { whom: 'oneself' };

/** Of a spell's or an action's effect. */
export function targetOfAction(setting: Setting, effect: Effect): Target {
  if (isAllOwn(effect.outcomes)) return ONESELF;
  return effect.target ?? (isHarmful(setting, effect) ? AN_ENEMY : ONESELF);
}

/** The effect whose targets are the ones to choose. Even a gift to oneself can be given to another. */
export function mainEffect(setting: Setting, effects: Effect[]): Effect | undefined {
  return (
    effects.find((effect) => targetOfAction(setting, effect).whom !== 'oneself') ??
    effects.find(({ outcomes, target }) => !target && !isAllOwn(outcomes))
  );
}

/** Whether it falls on those chosen for the main effect, as a cure does that comes with healing. */
export const followsMain = (setting: Setting, effect: Effect, main: Effect | undefined): boolean =>
  effect === main ||
  (main !== undefined &&
    !effect.target &&
    !isAllOwn(effect.outcomes) &&
    !isHarmful(setting, effect) &&
    !isHarmful(setting, main));

/** Without somebody to aim at, nothing would come of them. */
export const needAiming = (effects: Effect[]): boolean =>
  effects.some(({ outcomes, target }) => !isAllOwn(outcomes) && (!target || 'upTo' in target));

const onlyIdentifies = ({ outcomes }: Effect): boolean =>
  outcomes.length > 0 && outcomes.every(({ type }) => type === 'identifies');

const inSecret = (outcome: Outcome): Outcome =>
  outcome.type === 'condition' ? { ...outcome, condition: `%%${outcome.condition}%%` } : outcome;

/** A condition that a hidden ability gives is a secret too. */
export const effectsOfTrigger = ({ hidden, effects }: Trigger, secret = hidden): Effect[] =>
  secret ? effects.map((one) => ({ ...one, outcomes: one.outcomes.map(inSecret) })) : effects;

const allEffectsIn = (abilities: Ability[]): Effect[] =>
  abilities.flatMap((ability) => (ability.type === 'trigger' ? effectsOfTrigger(ability) : []));

/** Those that fall on creatures. */
export const effectsIn = (abilities: Ability[]): Effect[] =>
  allEffectsIn(abilities).filter((effect) => !onlyIdentifies(effect));

export const outcomesIn = (abilities: Ability[]): Outcome[] =>
  allEffectsIn(abilities).flatMap(({ outcomes }) => outcomes);

export const identifies = ({ abilities }: { abilities: Ability[] }): boolean =>
  outcomesIn(abilities).some(({ type }) => type === 'identifies');
