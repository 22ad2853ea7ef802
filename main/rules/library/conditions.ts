// Lines know a condition only by its name.
import { readEffectsAlone } from '#shared/abilities/read';
import { USUAL_KINDS } from '#shared/abilities/read-standing';
import { sameCondition, sharesWord } from '#shared/abilities/words';
import type { Ability, ConditionKind, Limit, Outcome, Standing } from '#shared/domain/ability';
import { refuse } from '#shared/refusal';
import { outcomesIn } from '../abilities/aims';
import { limitsOf } from '../abilities/powers';

type Named = Pick<ConditionKind, 'name'>;

export const conditionNamed = <Kind extends Named>(all: Kind[], name: string): Kind | undefined =>
  all.find((kind) => sameCondition(kind.name, name));

export function checkConditionName(name: string, others: Named[]): void {
  const twin = conditionNamed(others, name);
  if (twin) refuse(`There is already a condition called “${twin.name}”.`, 'name');
  const [outcome] = readEffectsAlone(name, [name]).effects?.[0]?.outcomes ?? [];
  if (outcome?.type !== 'condition' || outcome.condition !== name || /[%(),:;]/.test(name))
    refuse(`A line would not read “${name}” as a condition. Try a word such as “dazed”.`, 'name');
}

/** The difference goes in front, since an ending may be only another form of the same word. */
export function freeConditionName(wanted: string, others: Named[]): string {
  let free = wanted;
  for (let n = 1; conditionNamed(others, free); n++)
    free = `copy${n > 1 ? ` ${n}` : ''} of ${wanted.slice(0, 64)}`;
  return free;
}

function wordsNaming(ability: Ability): string[] {
  if (ability.type === 'immune to') return ability.words;
  return ability.type === 'bonus' ? (ability.when?.words ?? []) : [];
}

export const namesCondition = (abilities: Ability[], name: string): boolean =>
  [
    ...abilities.flatMap(wordsNaming),
    ...abilities
      .flatMap(limitsOf)
      .flatMap((limit) => ('condition' in limit ? limit.condition : [])),
    ...outcomesIn(abilities).flatMap((outcome) =>
      'condition' in outcome ? outcome.condition : [],
    ),
  ].some((named) => sameCondition(named, name));

export function withConditionRenamed(ability: Ability, from: string, to: string): Ability {
  const renamed = (name: string) => (sameCondition(name, from) ? to : name);
  // "Immune to poison" is about a kind of harm as well, and goes on being so.
  const mayBeHarm = (word: string) => !sharesWord([word], [from]) || USUAL_KINDS.includes(word);
  const inWords = (words: string[]) => [
    ...new Set(
      words.flatMap((word) => {
        if (!sameCondition(word, from)) return word;
        if (!mayBeHarm(word)) return to.toLowerCase();
        return sameCondition(word, to) ? word : [word, to.toLowerCase()];
      }),
    ),
  ];
  const inLimit = (limit: Limit): Limit =>
    limit.type === 'while' ? { ...limit, condition: renamed(limit.condition) } : limit;

  function inStanding(one: Standing): Standing {
    if (one.type === 'immune to') return { ...one, words: inWords(one.words) };
    if (one.type !== 'bonus' || !one.when) return one;
    return { ...one, when: { ...one.when, words: inWords(one.when.words) } };
  }

  function inOutcome(outcome: Outcome): Outcome {
    if (outcome.type === 'ends') return { ...outcome, condition: renamed(outcome.condition) };
    if (outcome.type !== 'condition') return outcome;
    const meaning = outcome.meaning?.map(inStanding) ?? null;
    return { ...outcome, condition: renamed(outcome.condition), meaning };
  }

  if (ability.type === 'trigger') {
    const effects = ability.effects.map((one) => ({
      ...one,
      outcomes: one.outcomes.map(inOutcome),
    }));
    return { ...ability, limits: ability.limits.map(inLimit), effects };
  }
  if (ability.type !== 'reminder') return inStanding(ability);
  if (!namesCondition([ability], from)) return ability;
  const text = ability.text.replace(/(?<=\bwhile )[^,:]+/i, renamed);
  return { ...ability, limits: ability.limits.map(inLimit), text };
}
