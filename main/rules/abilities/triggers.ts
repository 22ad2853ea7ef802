// Which of a creature's abilities work at a moment.
import { sharesWord } from '#shared/abilities/words';
import type { Moment } from '#shared/ability-terms';
import type { Ability, Effect } from '#shared/domain/ability';
import type { Creature } from '#shared/domain/creature';
import type { Play } from '../play';
import { effectsOfTrigger } from './aims';
import type { Cause } from './effects';
import { comesUp, limitReached, spend, takesCharges, type User } from './limits';
import { isSecret, nameOf, type Power } from './powers';

export function remind(play: Play, who: Creature | undefined, name: string, ability: Ability) {
  if (ability.type === 'reminder') play.log?.({ type: 'reminded', who, name, text: ability.text });
}

export const causeOf = <T extends User>(user: T, power: Power, harm = 0): Cause<T> => ({
  how: 'ability',
  name: nameOf(power),
  user,
  harm,
});

/** Wounds that are not there are not mended, and nobody is told so every round. */
const isIdle = ({ creature: { hits, maxHits } }: User, { ability, moment }: Power): boolean =>
  hits >= maxHits &&
  ability.type === 'trigger' &&
  (moment?.startsWith('each') ?? false) &&
  ability.effects.every(({ outcomes }) => outcomes.every(({ type }) => type === 'regains'));

/** A charge is a player's to spend. Odds take the first answer, and so leave it. */
function isWilling(play: Play, user: User & { actsAlone?: boolean }, power: Power): boolean {
  const { played, name } = user.creature;
  if (!played || user.actsAlone || power.ability.hidden || !takesCharges(power)) return true;
  const question = `Does ${name} spend a charge of ${nameOf(power) || 'this ability'}?`;
  return play.dice.choose(question, ['Keep it', 'Spend it']) === 1;
}

function tellOfStopping(play: Play, { creature, state }: User, power: Power, words: string[]) {
  play.log?.({
    type: 'abilityStopped',
    who: creature,
    name: nameOf(power),
    kinds: words.filter((word) => sharesWord([word], state?.round.harmedBy ?? [])),
  });
}

/** Spends each ability whose moment this is, and hands on its effects. Returns whether any worked. */
export function fire<T extends User>(
  play: Play,
  user: T,
  moment: Moment,
  resolve: (effect: Effect, cause: Cause<T>) => void,
  { harm = 0, only }: { harm?: number; only?: (power: Power) => boolean } = {},
): boolean {
  let fired = false;
  for (const power of user.powers.timed) {
    if (power.moment !== moment || only?.(power) === false || isIdle(user, power)) continue;
    const limit = limitReached(play, user, power);
    if (limit?.type === 'unless harmed by') tellOfStopping(play, user, power, limit.words);
    if (limit || !comesUp(play, user, power)) continue;
    if (!isWilling(play, user, power)) continue;
    spend(play, user, power);
    fired = true;
    const { ability } = power;
    const cause = causeOf(user, power, harm);
    if (ability.type === 'trigger')
      for (const effect of effectsOfTrigger(ability, isSecret(power))) resolve(effect, cause);
    else remind(play, user.creature, cause.name, ability);
  }
  return fired;
}

export function hasMoment({ powers }: User, moment: Moment): boolean {
  for (const power of powers.timed) if (power.moment === moment) return true;
  return false;
}
