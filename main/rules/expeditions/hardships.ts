import { lines } from '#resources/conditions';
import { sameCondition } from '#shared/abilities/words';
import type { Ability, Condition } from '#shared/domain/ability';
import type { Character } from '#shared/domain/character';
import { type Hardship, OVERLOAD } from '#shared/supply-terms';
import { endConditions, giveCondition } from '../abilities/conditions';
import type { Play, Setting } from '../play';
import { BLINDED } from './darkness';

function meaningOf({ conditions }: Setting, hardship: Hardship): Ability[] {
  if (hardship === OVERLOAD) return lines('half speed');
  return conditions.find(({ name }) => sameCondition(name, BLINDED))?.abilities ?? [];
}

export const conditionOf = (setting: Setting, hardship: Hardship): Condition => ({
  name: hardship,
  abilities: meaningOf(setting, hardship),
  rounds: null,
  save: null,
  endsWithFight: false,
});

/**
 * Gives its condition to those who have come to be `afflicted`, and ends it for those who have
 * ceased to be. One that the GM has lifted therefore stays lifted. Returns those who changed.
 */
export function reckonHardship(
  play: Play,
  everyone: Character[],
  hardship: Hardship,
  afflicted: number[],
): Character[] {
  const had = ({ hardships }: Character) => hardships.includes(hardship);
  const begun = everyone.filter((who) => !had(who) && afflicted.includes(who.id));
  const over = everyone.filter((who) => had(who) && !afflicted.includes(who.id));
  for (const who of begun) {
    who.hardships = [...who.hardships, hardship];
    giveCondition(who, conditionOf(play, hardship));
  }
  const relieved = over.filter((who) => {
    who.hardships = who.hardships.filter((other) => other !== hardship);
    return endConditions(who, ({ name }) => name === hardship).length > 0 && !who.dead;
  });
  if (begun.length > 0) play.log?.({ type: 'hardshipBegun', hardship, who: begun });
  if (relieved.length > 0) play.log?.({ type: 'hardshipOver', hardship, who: relieved });
  return [...begun, ...over];
}
