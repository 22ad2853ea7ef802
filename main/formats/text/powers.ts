import { STARTER_CONDITIONS } from '#resources/conditions';
import { proposeAbilities } from '#shared/abilities/propose';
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

export function abilitiesFrom(powers: string[], warn: Warn, moment?: Moment): Ability[] {
  const all = proposeAbilities(powers.join('\n'), { conditions: CONDITIONS, moment });
  if (all.length > MOST_ABILITIES) warn(`only its first ${MOST_ABILITIES} abilities were kept.`);
  return all.slice(0, MOST_ABILITIES);
}
