// The Magic phase's actions: a spell, or an ability.
import type { Ability } from '#shared/domain/ability';
import type { Spell } from '#shared/domain/creature';
import { effectsIn, followsMain, mainEffect, targetOfAction } from '../abilities/aims';
import { type Cause, resolveEffect } from '../abilities/effects';
import { powerRefusal, spend } from '../abilities/limits';
import type { Power } from '../abilities/powers';
import { causeOf, remind } from '../abilities/triggers';
import { castBy, castRefusal, payFor } from '../characters/spells';
import type { Play, Setting } from '../play';
import { type Combatant, everyone, type Fight } from './fight';
import { inPhase } from './harm';
import { beginsEarly, phaseOrder } from './order';
import { targetsOfIntent, victimsOf } from './victims';

/** Rounds after this one until the spell works. Only in 5MAIL does one round mean the next. */
function delayOf({ rules }: Play, spell: Spell): number {
  const countsThisRound = rules.system === 'fightmore' || rules.phaseOrder === 'magic-first';
  return Math.max(0, spell.rounds - (countsThisRound ? 1 : 0));
}

export const isUnderWay = ({ rules }: Setting, fight: Fight): boolean =>
  fight.phase !== phaseOrder(rules)[0] || everyone(fight).some(({ state }) => state.round.actedIn);

export function beginSpell(play: Play, fight: Fight, c: Combatant, spell: Spell): void {
  payFor(play, c.creature, spell);
  const delay = delayOf(play, spell);
  c.state.casting = { spellId: spell.id, worksInRound: fight.round + delay };
  const { intent } = c.state;
  if (intent.targetIds.length > 0)
    intent.targetIds = targetsOfIntent(play, fight, c).map(({ id }) => id);
  Object.assign(intent, { lateIn: null, aimed: true });
  play.log?.({
    type: 'spellBegun',
    who: c.creature,
    spell: spell.name,
    delay,
    spoilable: play.rules.phaseOrder !== 'magic-first',
    late: beginsEarly(play, spell) && isUnderWay(play, fight),
    wounded: c.state.round.harmed,
  });
}

function perform(
  play: Play,
  fight: Fight,
  c: Combatant,
  abilities: Ability[],
  cause: Cause<Combatant>,
): void {
  const effects = effectsIn(abilities);
  const main = mainEffect(play, effects);
  const chosen = targetsOfIntent(play, fight, c);
  c.state.intent.aimed = false;
  if (main && chosen.length === 0) {
    const isSpell = cause.how === 'spell';
    play.log?.({ type: 'deedWasted', who: c.creature, name: cause.name, isSpell });
  }
  for (const effect of effects) {
    const victims = followsMain(play, effect, main)
      ? chosen
      : victimsOf(play, fight, c, effect, targetOfAction(play, effect), chosen);
    if (victims.length > 0) resolveEffect(play, inPhase(play, fight), effect, victims, cause);
  }
  for (const ability of abilities) remind(play, c.creature, cause.name, ability);
}

export function exert(play: Play, fight: Fight, c: Combatant, power: Power): void {
  play.gate(powerRefusal(play, c, power));
  perform(play, fight, c, [power.ability], causeOf(c, power));
  spend(play, c, power);
}

function work(play: Play, fight: Fight, c: Combatant, spell: Spell): void {
  const cause = castBy(play, c, spell);
  c.state.casting = null;
  perform(play, fight, c, spell.abilities, cause);
}

/** A caster's turn. Returns false if they will come up again this round, when the spell works. */
export function cast(play: Play, fight: Fight, c: Combatant, spell: Spell): boolean {
  if (c.state.casting) {
    work(play, fight, c, spell);
    return true;
  }
  play.gate(castRefusal(play, c.creature, spell));
  if (beginsEarly(play, spell) || delayOf(play, spell) > 0) {
    beginSpell(play, fight, c, spell);
    return !beginsEarly(play, spell);
  }
  payFor(play, c.creature, spell);
  work(play, fight, c, spell);
  return true;
}
