import { STARTER_CONDITIONS } from '#resources/conditions';
import { proposeAbilities } from '#shared/abilities/propose';
import { readAbility } from '#shared/abilities/read';
import { MOST_ABILITIES, type Moment } from '#shared/ability-terms';
import type { Ability } from '#shared/domain/ability';
import { type Entry, isNothing, valuesOf } from './entries';
import type { Field } from './headers';
import type { Warn } from './warnings';

/** A file is read before any campaign is, so it can name only the conditions that all of them have. */
const CONDITIONS = STARTER_CONDITIONS.map(({ name }) => name);

export const linesIn = (entry: Entry, ...fields: Field[]): string[] =>
  fields
    .flatMap((field) => valuesOf(entry, field))
    .flatMap((text) => text.split('\n'))
    .filter((line) => !isNothing(line));

function fitted(all: Ability[], warn: Warn): Ability[] {
  if (all.length > MOST_ABILITIES) warn(`only its first ${MOST_ABILITIES} abilities were kept.`);
  return all.slice(0, MOST_ABILITIES);
}

export const abilitiesFrom = (powers: string[], warn: Warn, moment?: Moment): Ability[] =>
  fitted(proposeAbilities(powers.join('\n'), { conditions: CONDITIONS, moment }), warn);

/** Lines as the app itself writes them, each of which is one ability. */
export const ownAbilities = (lines: string[], warn: Warn): Ability[] =>
  fitted(
    lines.map((line) => readAbility(line, { conditions: CONDITIONS })),
    warn,
  );
