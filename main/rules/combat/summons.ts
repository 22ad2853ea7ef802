// Monsters that an ability brings into a fight.

import { PLAIN_MONSTER } from '#shared/blanks';
import type { StatBlock } from '#shared/domain/monster';
import { pluralOf, singularOf } from '#shared/nouns';
import { capitalised } from '#shared/words';
import { type Combatant, type Fight, MAX_COMBATANTS } from './fight';
import { keyOf, kindsByName, kindsEndingIn } from './foe-names';

/** The key under which a summoner counts them. */
export const SUMMONED = 'summoned';
const MOST_SUMMONED = 50;

/** The summoned summon nobody, or a fight might never end. */
export const summonsLeft = (fight: Fight, { state }: Combatant): number =>
  state.summoned
    ? 0
    : Math.min(MOST_SUMMONED - (state.used[SUMMONED] ?? 0), MAX_COMBATANTS - fight.combatants.size);

/** Nobody can be asked which kind was meant, so the weakest that fits comes, or else a plain one. */
export function summonedKind(bestiary: StatBlock[], monsters: string): StatBlock {
  const name = capitalised(singularOf(monsters));
  return (
    kindsByName(bestiary, '').get(keyOf(monsters)) ??
    kindsEndingIn(bestiary, monsters).toSorted((a, b) => a.level - b.level)[0] ?? {
      ...PLAIN_MONSTER,
      name,
      plural: pluralOf(name),
      level: 1,
    }
  );
}
