// A spell or an action, on whoever the GM has chosen and with no phase to wait for.
import { writeRule } from '#shared/abilities/write';
import type { Ability, Effect } from '#shared/domain/ability';
import type { Creature, Spell } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { capitalised } from '#shared/words';
import { effectsIn, followsMain, mainEffect, targetOfAction } from '../abilities/aims';
import type { Cause, Ground } from '../abilities/effects';
import { comesUp, powerRefusal, spend, type User, usesLeft } from '../abilities/limits';
import { type Bearer, has, nameOf, type Power, powersOfGear } from '../abilities/powers';
import { remind } from '../abilities/triggers';
import type { Play, Setting } from '../play';
import { affect } from './effects';
import { castBy, castRefusal, describeSpell, payFor } from './spells';

export const MINUTES_TO_IDENTIFY = 10;

export type Deed = { name: string; abilities: Ability[] } & ({ spell: Spell } | { power: Power });

const isAtWork = ({ powers }: Bearer, { key }: Power): boolean =>
  powers.all.some((power) => power.key === key);

/** With those of gear that is not in use, so that the GM can be told why they do not work. */
export function deedsOf(user: Bearer): Deed[] {
  const { spells, gear } = user.creature;
  const idle = gear
    .filter(({ quantity }) => quantity > 0)
    .flatMap(powersOfGear)
    .filter((power) => !isAtWork(user, power));
  return [
    ...spells.map((spell) => ({ name: spell.name, abilities: spell.abilities, spell })),
    ...[...user.powers.all, ...idle]
      .filter(({ moment }) => moment === 'as an action')
      .map((power) => ({ name: nameOf(power) || 'an ability', abilities: [power.ability], power })),
  ];
}

export function describeDeed(setting: Setting, user: User, deed: Deed): string {
  if ('spell' in deed) return describeSpell(deed.spell);
  const { power } = deed;
  const left = power.limits.flatMap((limit) =>
    'uses' in limit ? `${usesLeft(setting, user, power, limit)} left` : [],
  );
  return [writeRule(power.ability, 'as an action'), ...left].join(' · ');
}

/** `castingBar` is why its user's armour keeps them from casting. */
export function deedRefusal(setting: Setting, user: User, deed: Deed, castingBar: string | null) {
  const { creature } = user;
  if (creature.hits <= 0 || has(user, 'cannot act')) return `${creature.name} cannot act.`;
  if ('spell' in deed) return castRefusal(setting, creature, deed.spell) ?? castingBar;
  if (!isAtWork(user, deed.power))
    return `${capitalised(deed.power.source)} is broken or not in use.`;
  return powerRefusal(setting, user, deed.power);
}

/** Null if it needs nobody. */
export function aimOf(setting: Setting, { abilities }: Deed) {
  const effects = effectsIn(abilities);
  const main = mainEffect(setting, effects);
  if (!main) return null;
  const target = targetOfAction(setting, main);
  const isAimed = (effect: Effect) =>
    followsMain(setting, effect, main) || targetOfAction(setting, effect).whom !== 'oneself';
  const most = 'upTo' in target ? target.upTo : target.whom === 'oneself' ? 1 : Infinity;
  return { main, target, most, effects: effects.filter(isAimed) };
}

export const causeOfDeed = <T extends Bearer>(user: T, deed: Deed): Cause<T> =>
  'spell' in deed
    ? { how: 'spell', name: deed.name, user, harm: 0 }
    : { how: 'ability', name: nameOf(deed.power), user, harm: 0 };

/** Returns whether it worked. One that has only a chance is spent all the same. */
export function doAtOnce(
  play: Play,
  ground: Ground<Bearer>,
  user: User,
  deed: Deed,
  targets: Bearer[],
): boolean {
  if ('spell' in deed) {
    payFor(play, user.creature, deed.spell);
    castBy(play, user, deed.spell);
  } else {
    spend(play, user, deed.power);
    // In a fight, the chance was rolled as the round opened.
    if (!user.state && !comesUp(play, user, deed.power)) {
      play.log?.({ type: 'deedFailed', who: user.creature, name: deed.name });
      return false;
    }
  }
  const cause = causeOfDeed(user, deed);
  affect(play, ground, effectsIn(deed.abilities), targets, cause);
  for (const ability of deed.abilities) remind(play, user.creature, cause.name, ability);
  return true;
}

/** Reveals the first of its hidden abilities. */
export function identify(play: Play, who: Creature, gear: Gear): void {
  const at = gear.abilities.findIndex(({ hidden }) => hidden);
  gear.abilities = gear.abilities.map((one, i) => (i === at ? { ...one, hidden: false } : one));
  play.log?.({ type: 'itemIdentified', who, item: gear.name, found: gear.abilities[at] ?? null });
}
