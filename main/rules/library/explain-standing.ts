// What a line that is always true does, in plain words.
import { USUAL_KINDS } from '#shared/abilities/read-standing';
import { sameCondition, sharesWord } from '#shared/abilities/words';
import { writeCircumstance } from '#shared/abilities/write';
import type { Quality } from '#shared/ability-terms';
import type { Bonus, Standing } from '#shared/domain/ability';
import { count, listOf, signed } from '#shared/words';
import type { Setting } from '../play';

export const anyOf = (words: string[]): string =>
  [words.slice(0, -1).join(', '), ...words.slice(-1)].filter(Boolean).join(' or ');

const QUALITIES: Record<Quality, string> = {
  'strikes first': 'strikes before the others in melee',
  fearless: 'never tests Morale',
  'never surprised': 'is never surprised',
  flies: 'flies, and can be reached in melee only in a round when it attacks in melee',
  'sees in the dark': 'needs no light in a Holding, and as a foe keeps none',
  'gives light': 'lights the way for everyone with it, as a torch would',
  'half speed': 'moves at half speed',
  'cannot act': 'cannot act, parry, block or flee',
  'cannot move': 'cannot move or withdraw',
  'cannot charge': 'cannot charge',
  'cannot use weapons': 'fights without weapons',
  'no shield or two-handed weapon': 'can use neither a shield nor a two-handed weapon',
  'ends when harmed': 'is rid of the condition on taking any harm',
};

function explainBonus({ amount, kind, tasks, when }: Bonus): string {
  const by = signed(amount);
  const only = when ? `, only ${writeCircumstance(when)}` : '';
  const verb = when?.type === 'from' ? 'takes' : 'deals';
  const does = {
    FC: `has ${by} FC, which counts for damage dice too`,
    damage: `${verb} ${by} damage with each blow`,
    'damage dice': `${verb} blows of ${count(Math.abs(amount), 'die', 'dice')} ${amount > 0 ? 'more' : 'fewer'}`,
    'to be hit': `is attacked at ${by}`,
    'to attack': `attacks at ${by}`,
    'to saves': `makes every save at ${by}`,
    'to all rolls': `makes every attack, task and save at ${by}`,
    'to tasks': `rolls ${listOf(tasks)} at ${by}`,
  };
  return does[kind] + only;
}

/** "Poison" is both a kind of harm and a condition. */
function explainImmunity({ conditions }: Pick<Setting, 'conditions'>, words: string[]): string {
  const conditionOf = (word: string) => conditions.find(({ name }) => sameCondition(name, word));
  const kinds = words.filter((word) => !conditionOf(word) || sharesWord([word], USUAL_KINDS));
  const states = words.flatMap((word) => conditionOf(word)?.name ?? []);
  return [
    ...(kinds.length > 0 ? [`takes no harm from ${anyOf(kinds)}`] : []),
    ...(states.length > 0 ? [`cannot be ${anyOf(states)}`] : []),
  ].join(', and ');
}

/** It follows the name of whoever has the ability. */
export function explainStanding(setting: Pick<Setting, 'conditions'>, ability: Standing): string {
  switch (ability.type) {
    case 'quality':
      return QUALITIES[ability.quality];
    case 'bonus':
      return explainBonus(ability);
    case 'surprises':
      return `surprises its enemies ${count(ability.upTo, 'time')} in 6`;
    case 'immune to':
      return explainImmunity(setting, ability.words);
    case 'is':
      return `counts as ${listOf(ability.words)}, for any line that is “against” such`;
    case 'deals':
      return `strikes blows that also count as ${listOf(ability.words)}`;
    case 'only harmed by':
      return `takes no harm from anything but ${anyOf(ability.words)}`;
    case 'double from':
      return `takes double harm from ${anyOf(ability.words)}`;
    case 'half from':
      return `takes half harm from ${anyOf(ability.words)}, rounded down`;
    case 'healed by':
      return `regains Hits from ${anyOf(ability.words)}, in place of losing them`;
    case 'at most':
      return `loses at most ${count(ability.most, 'Hit')} at a time to ${anyOf(ability.words)}`;
  }
}
