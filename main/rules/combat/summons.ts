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

/** Nobody can be asked which kind was meant, so the weakest that fits comes. */
export function kindSummonedFrom(bestiary: StatBlock[], monsters: string): StatBlock | undefined {
  const byName = kindsByName(bestiary, '');
  const [kind] = [monsters, singularOf(monsters)].flatMap(
    (name) =>
      byName.get(keyOf(name)) ??
      kindsEndingIn(bestiary, name).toSorted((a, b) => a.level - b.level),
  );
  return kind;
}

export function summonedKind(bestiary: StatBlock[], monsters: string): StatBlock {
  const name = capitalised(singularOf(monsters));
  return (
    kindSummonedFrom(bestiary, monsters) ?? {
      ...PLAIN_MONSTER,
      name,
      plural: pluralOf(name),
      level: 1,
    }
  );
}
