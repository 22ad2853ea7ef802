// A character as their player knows them: without hidden abilities, or any that a secret thing gives.
import type { Ability, Effect, Outcome } from '#shared/domain/ability';
import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import { openWords } from '#shared/markup';
import { plainText } from '#shared/plain-text';
import { openProse } from './prose';

/** A condition whose whole name is secret goes with its meaning and its time. */
function knownOutcome(outcome: Outcome): Outcome | [] {
  if (!('condition' in outcome)) return outcome;
  const condition = openWords(outcome.condition);
  return condition ? { ...outcome, condition } : [];
}

function knownEffect(effect: Effect): Effect | [] {
  const outcomes = effect.outcomes.flatMap(knownOutcome);
  return outcomes.length === 0 && effect.outcomes.length > 0 ? [] : { ...effect, outcomes };
}

/** Secrets are cut from each field by itself, so that no empty bracket shows where one was. */
export function knownAbilities(abilities: Ability[]): Ability[] {
  return abilities.flatMap((ability): Ability | [] => {
    if (ability.hidden) return [];
    const name = openWords(ability.name);
    if (ability.type === 'trigger') {
      const effects = ability.effects.flatMap(knownEffect);
      return effects.length > 0 ? { ...ability, name, effects } : [];
    }
    if (ability.type !== 'reminder') return { ...ability, name };
    const text = plainText(openProse(ability.text)).trim();
    return text ? { ...ability, name, text } : [];
  });
}

/**
 * A magic item passes for a plain one while all that it does is secret. Once anything is known it
 * shows as any other, since a missing worth would tell that there is more to find.
 */
export function asItSeems<Item extends Gear>(gear: Item): Item {
  const { magic, abilities } = gear;
  const isUnknown = magic && abilities.length > 0 && knownAbilities(abilities).length === 0;
  return isUnknown ? { ...gear, magic: false, worth: 0 } : gear;
}

const knownOf = <Part extends { name: string; abilities: Ability[] }>(parts: Part[]): Part[] =>
  parts.map((part) => ({
    ...part,
    abilities: openWords(part.name) ? knownAbilities(part.abilities) : [],
  }));

export const asKnown = (character: Character): Character => ({
  ...character,
  abilities: knownAbilities(character.abilities),
  gear: knownOf(character.gear),
  wounds: knownOf(character.wounds),
  conditions: knownOf(character.conditions),
  spells: knownOf(character.spells).map((spell) => ({ ...spell, range: openWords(spell.range) })),
});
