// What a creature makes of the harm and the conditions that come its way.
import { sameCondition, sharesWord } from '#shared/abilities/words';
import type { Resistance } from '../log/abilities';
import { type Bearer, markedFor, nameOf, type Power } from './powers';

export interface Harm {
  amount: number;
  kinds: readonly string[];
  /** Hits that it gives instead. */
  healing: number;
  resisted: Resistance[];
}

const ORDER = ['healed by', 'immune to', 'only harmed by', 'double from', 'half from', 'at most'];

function defencesAgainst(victim: Bearer, kinds: readonly string[]): Power[] {
  const met: Power[] = [];
  for (const power of victim.powers.defences) {
    const { ability } = power;
    if (!('words' in ability)) continue;
    const applies =
      ability.type === 'only harmed by'
        ? !sharesWord(victim.powers.words[ability.type], kinds)
        : sharesWord(ability.words, kinds);
    if (applies) met.push(power);
  }
  return met.length < 2
    ? met
    : met.sort((a, b) => ORDER.indexOf(a.ability.type) - ORDER.indexOf(b.ability.type));
}

/** Two lines of one sort count once, but for `at most`, of which the lowest counts. */
export function resist(victim: Bearer, rolled: number, kinds: readonly string[]): Harm {
  const harm: Harm = { amount: rolled, kinds, healing: 0, resisted: [] };
  if (victim.powers.defences.length === 0) return harm;
  for (const power of defencesAgainst(victim, kinds)) {
    const { ability } = power;
    if (!('words' in ability) || harm.amount === 0) break;
    const from = harm.amount;
    if (ability.type === 'at most') harm.amount = Math.min(from, ability.most);
    else if (harm.resisted.at(-1)?.ability.type === ability.type) continue;
    else if (ability.type === 'double from') harm.amount *= 2;
    else harm.amount = ability.type === 'half from' ? Math.floor(from / 2) : 0;
    if (ability.type === 'healed by') harm.healing = from;
    const source = markedFor(power, nameOf(power) || victim.creature.name);
    if (harm.amount !== from) harm.resisted.push({ source, ability, from, to: harm.amount });
  }
  return harm;
}

/** No amount of it would take a Hit. */
export const shrugsOff = (victim: Bearer, kinds: readonly string[]): boolean =>
  resist(victim, 1e6, kinds).amount === 0;

export const isImmuneTo = (victim: Bearer, condition: string): boolean =>
  victim.powers.words['immune to'].some((word) => sameCondition(word, condition));
