// What the editor holds. Only typing in a line reads it afresh, so the others keep their data.
import { readAbilities, type Vocabulary } from '#shared/abilities/read';
import { writeAbility } from '#shared/abilities/write';
import type { Moment } from '#shared/ability-terms';
import type { Ability } from '#shared/domain/ability';

export interface Line {
  text: string;
  /** By its button. A line inside %%…%% is hidden as well. */
  hidden: boolean;
  /** None for a blank line, and two for "flies; fearless". */
  abilities: Ability[];
}

export const BLANK: Line = { text: '', hidden: false, abilities: [] };

export const lineOf = (ability: Ability, moment?: Moment): Line => ({
  text: writeAbility({ ...ability, hidden: false }, moment),
  hidden: ability.hidden,
  abilities: [ability],
});

/** Several, if several were pasted. */
export const retyped = ({ hidden }: Line, typed: string, vocabulary: Vocabulary): Line[] =>
  typed.split(/[\r\n]+/).map((text) => ({
    text,
    hidden,
    abilities: readAbilities(text, vocabulary).map((one) => ({
      ...one,
      hidden: hidden || one.hidden,
    })),
  }));

export const isHidden = ({ hidden, abilities }: Line): boolean =>
  hidden || abilities.some((ability) => ability.hidden);

export function toggled(line: Line): Line {
  const hidden = !isHidden(line);
  const isMarked = !hidden && !line.hidden;
  return {
    text: isMarked ? line.text.replaceAll('%%', '') : line.text,
    hidden,
    abilities: line.abilities.map((ability) => ({ ...ability, hidden })),
  };
}
