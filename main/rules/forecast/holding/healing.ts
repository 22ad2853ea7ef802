// What a forecast's party does for its worst hurt between fights.
import type { Ability } from '#shared/domain/ability';
import { effectsIn, isHarmful, outcomesIn } from '../../abilities/aims';
import { limitReached, spend } from '../../abilities/limits';
import { has } from '../../abilities/powers';
import { causeOf } from '../../abilities/triggers';
import { affect, outsideFights } from '../../characters/effects';
import { castBy, payFor } from '../../characters/spells';
import type { Combatant } from '../../combat/fight';
import { spellRefusal } from '../../combat/tactics';
import type { Play } from '../../play';

export const canGoOn = (c: Combatant): boolean => c.creature.hits > 0 && !has(c, 'cannot act');

const shareLeft = ({ creature }: Combatant): number => creature.hits / creature.maxHits;

function worstHurt(party: Combatant[]): Combatant | undefined {
  let worst: Combatant | undefined;
  for (const c of party) if (shareLeft(c) <= (worst ? shareLeft(worst) : 1 / 2)) worst = c;
  return worst;
}

const heals = (play: Play, abilities: Ability[], isOwnWound: boolean): boolean =>
  outcomesIn(abilities).some(
    ({ type }) => type === 'heals' || (type === 'regains' && isOwnWound),
  ) && !effectsIn(abilities).some((effect) => isHarmful(play, effect));

/** Each healing spell and action is tried once, for whoever has half their Hits or fewer. */
export function healTheWorst(play: Play, party: Combatant[]): void {
  let patient = worstHurt(party);
  for (const healer of party) {
    if (!patient || !canGoOn(healer)) continue;
    for (const spell of healer.creature.mana > 0 ? healer.creature.spells : []) {
      if (!patient || !heals(play, spell.abilities, healer === patient)) continue;
      if (spellRefusal(play, healer, spell)) continue;
      payFor(play, healer.creature, spell);
      const cause = castBy(play, healer, spell);
      affect(play, outsideFights(play), effectsIn(spell.abilities), [patient], cause);
      patient = worstHurt(party);
    }
    for (const power of healer.actsAlone ? healer.powers.timed : []) {
      if (!patient || power.moment !== 'as an action' || limitReached(play, healer, power))
        continue;
      if (!heals(play, [power.ability], healer === patient)) continue;
      const cause = causeOf(healer, power);
      affect(play, outsideFights(play), effectsIn([power.ability]), [patient], cause);
      spend(play, healer, power);
      patient = worstHurt(party);
    }
  }
}
