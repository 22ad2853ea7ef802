// The campaign's abilities as the lines of a duel, which knows only the starter conditions.
import { STARTER_CONDITIONS } from '#resources/conditions';
import { writeAbilities, writeRule } from '#shared/abilities/write';
import { type Ability, type Outcome, standing } from '#shared/domain/ability';
import { Refusal } from '#shared/refusal';
import { meaningOf } from '../abilities/conditions';
import { conditionNamed } from '../library/conditions';
import { readForDuel } from '../odds/ability-duel';
import type { Setting } from '../play';

type Conditions = Pick<Setting, 'conditions'>;

/** A condition of the GM's own has its meaning written out. Null if a line cannot hold that. */
function spelledOut(setting: Conditions, outcome: Outcome): Outcome | null {
  if (outcome.type !== 'condition') return outcome;
  const own = meaningOf(setting, outcome);
  const starter = conditionNamed(STARTER_CONDITIONS, outcome.condition);
  if (starter && writeAbilities(own) === writeAbilities(starter.abilities)) return outcome;
  const meaning = standing.array().safeParse(own).data;
  return meaning ? { ...outcome, meaning } : null;
}

function portable(setting: Conditions, ability: Ability): Ability | null {
  if (ability.type !== 'trigger') return ability.type === 'reminder' ? null : ability;
  // A duellist has one attack.
  let isCounted = ability.moment !== 'if both attacks hit';
  const effects = ability.effects.map((effect) => {
    const outcomes = effect.outcomes.flatMap((outcome) => spelledOut(setting, outcome) ?? []);
    isCounted &&= outcomes.length === effect.outcomes.length;
    return { ...effect, outcomes };
  });
  return isCounted ? { ...ability, effects } : null;
}

function lineFor(setting: Conditions, ability: Ability): string | null {
  const counted = portable(setting, ability);
  if (!counted) return null;
  try {
    const line = writeRule(counted);
    readForDuel(line);
    return line;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

const LONGEST_QUOTED = 60;

export function nameInDuel(ability: Ability): string {
  const rule = writeRule(ability);
  const quoted = rule.length > LONGEST_QUOTED ? `${rule.slice(0, LONGEST_QUOTED)}…` : rule;
  return ability.name || `“${quoted}”`;
}

export function sortForDuel(setting: Conditions, abilities: Ability[]) {
  const { counted = [], others = [] } = Object.groupBy(abilities, (ability) =>
    lineFor(setting, ability) ? 'counted' : 'others',
  );
  return { counted, leftOut: others.map(nameInDuel) };
}

export const linesForDuel = (setting: Conditions, abilities: Ability[]) => ({
  lines: abilities.flatMap((ability) => lineFor(setting, ability) ?? []),
  leftOut: sortForDuel(setting, abilities).leftOut,
});
