// A trap that the GM springs.
import { writeRule } from '#shared/abilities/write';
import { PLAIN_MONSTER } from '#shared/blanks';
import type { Effect, Outcome } from '#shared/domain/ability';
import type { Character } from '#shared/domain/character';
import type { Feature } from '#shared/map/model';
import { RANKS } from '#shared/terms';
import { effectsIn } from '../abilities/aims';
import { type Ground, resolveEffect } from '../abilities/effects';
import { comesUp, limitReached, spend } from '../abilities/limits';
import { type Bearer, bearerOf } from '../abilities/powers';
import { remind } from '../abilities/triggers';
import { supposedMonster } from '../characters/monsters';
import type { Play, Setting } from '../play';

const NAME = 'The trap';

/** The first of the front rank leads. Those who are down are carried at the back. */
export const marchingOrder = (present: Character[]): Character[] =>
  present
    .filter(({ dead }) => !dead)
    .toSorted(
      (a, b) =>
        Number(a.hits <= 0) - Number(b.hits <= 0) || RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank),
    );

/** How many of the party it catches, counting from the leader. */
function reachOf({ target }: Effect): number {
  if (!target || target.whom === 'oneself') return 1;
  return 'upTo' in target ? target.upTo : Number.POSITIVE_INFINITY;
}

export const caughtBy = <T>({ abilities }: Feature, party: T[]): T[] =>
  party.slice(0, Math.max(1, ...effectsIn(abilities).map(reachOf)));

/** It counts its charges and rolls its chances as a creature does. */
function asBearer(setting: Setting, { abilities, uses }: Feature): Bearer {
  const block = { ...PLAIN_MONSTER, name: NAME, plural: NAME, level: 1, abilities };
  return bearerOf(setting, { ...supposedMonster(block, 0, 1), uses }, 1);
}

type Summons = Extract<Outcome, { type: 'summons' }>;

/** Those whom the GM has `chosen` suffer all of it, whomever its lines name. */
export function springTrap(
  play: Play,
  ground: Ground<Bearer>,
  trap: Feature,
  { victims, chosen }: { victims: Bearer[]; chosen: boolean },
) {
  const bearer = asBearer(play, trap);
  const summoned: Summons[] = [];
  let wentOff = bearer.powers.all.length === 0;
  play.log?.({ type: 'trapSprung', trap: trap.text, victims: victims.map((v) => v.creature) });
  for (const power of bearer.powers.all) {
    const { ability } = power;
    const name = ability.name || NAME;
    if (limitReached(play, bearer, power) || !comesUp(play, bearer, power)) {
      play.log?.({ type: 'trapFailed', name, line: writeRule(ability, 'when sprung') });
      continue;
    }
    wentOff = true;
    spend(play, bearer, power);
    remind(play, undefined, name, ability);
    for (const effect of effectsIn([ability])) {
      const caught = chosen ? victims : victims.slice(0, reachOf(effect));
      if (resolveEffect(play, ground, effect, caught, { how: 'trap', name, user: null, harm: 0 }))
        summoned.push(...effect.outcomes.filter((outcome) => outcome.type === 'summons'));
    }
  }
  return { uses: bearer.creature.uses, summoned, wentOff };
}
