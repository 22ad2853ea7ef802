// What an effect leaves on a creature, and how it goes when there is no fight.
import { sameCondition } from '#shared/abilities/words';
import type { Change, Effect } from '#shared/domain/ability';
import type { Character } from '#shared/domain/character';
import type { Creature } from '#shared/domain/creature';
import { followsMain, mainEffect, targetOfAction } from '../abilities/aims';
import { endConditions, endsWhenHarmed, giveCondition } from '../abilities/conditions';
import { type Cause, type Ground, resolveEffect } from '../abilities/effects';
import { type Bearer, bearerOf, powersOf } from '../abilities/powers';
import type { Play, Setting } from '../play';
import { levelOf } from './levels';
import { heal } from './recovery';
import { sufferIfDown } from './wounds';

export const asBearer = (setting: Setting, character: Character): Bearer =>
  bearerOf(setting, character, levelOf(character));

export function takeHold(play: Play, who: Creature, change: Change): void {
  if (who.dead) return;
  switch (change.type) {
    case 'regains':
    case 'heals':
      if (who.hits > 0 || change.type === 'heals') heal(who, change.amount);
      return;
    case 'loses maximum':
      who.maxHits = Math.max(1, who.maxHits - change.amount);
      who.hits = Math.min(who.hits, who.maxHits);
      return;
    case 'dies':
      who.hits = Math.min(0, who.hits);
      who.dead = true;
      if (who.named) play.log?.({ type: 'slain', who });
      return;
    case 'condition':
      giveCondition(who, change.condition);
      return;
    case 'ends':
      tellOfEnded(
        play,
        who,
        endConditions(who, ({ name }) => sameCondition(name, change.name)),
      );
      return;
    case 'summons':
      play.summon?.(who, change.monsters, change.amount);
  }
}

export function tellOfEnded(play: Play, who: Creature, names: string[]): void {
  for (const condition of names) play.log?.({ type: 'conditionEnded', who, count: 1, condition });
}

/** With no phase to wait for, everything takes hold at once, and so does a critical wound. */
export const outsideFights = (play: Play): Ground<Bearer> => ({
  harm(victim, amount) {
    const { creature } = victim;
    creature.hits -= amount;
    tellOfEnded(play, creature, endConditions(creature, endsWhenHarmed));
    sufferIfDown(play, creature);
    victim.powers = powersOf(play, creature);
  },
  change(victim, change) {
    takeHold(play, victim.creature, change);
    victim.powers = powersOf(play, victim.creature);
  },
});

/** A spell, an action, a trap or the GM's own effect, on whoever the GM has chosen. */
export function affect<T extends Bearer>(
  play: Play,
  ground: Ground<T>,
  effects: Effect[],
  chosen: T[],
  cause: Cause<T>,
): void {
  const main = mainEffect(play, effects);
  for (const effect of effects) {
    const isOwn =
      !followsMain(play, effect, main) && targetOfAction(play, effect).whom === 'oneself';
    resolveEffect(play, ground, effect, isOwn && cause.user ? [cause.user] : chosen, cause);
  }
}
