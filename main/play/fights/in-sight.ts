// Who the players can see in a fight, and by what names.

import type { Witnessed } from '#records/journal';
import { isSame } from '#records/links';
import type { StoredFight } from '#records/stored-fight';
import { namesForPlayers } from '#rules/characters/monsters';
import { type Combatant, enlisted, hasBeenSeen, isCharacter } from '#rules/combat/fight';
import type { CombatantState } from '#shared/domain/fight';
import { isPartySide } from '#shared/domain/fight';
import { openWords } from '#shared/markup';
import type { Subject } from '#shared/subject';

export const UNNAMED = 'Someone';

export interface Band {
  /** Singular for one, and plural for more. */
  name: string;
  members: Combatant[];
}

export const inSight = ({ fight }: StoredFight): Combatant[] =>
  enlisted(fight).filter((c) => !c.state.hidden);

export const hasSeenFoes = ({ fight }: StoredFight): boolean =>
  enlisted(fight).some(({ side, state }) => !isPartySide(side) && hasBeenSeen(state));

function namesOf(stored: StoredFight, c: Combatant) {
  const source = stored.sourceOf(c);
  if (source && 'block' in source) return namesForPlayers(source.block);
  const name = openWords(c.creature.name) || UNNAMED;
  return { name, plural: name };
}

/** By the name that the players know. Null for somebody who is hidden, or is not in the fight. */
export function seenAs(stored: StoredFight, subject: Subject) {
  const combatant = inSight(stored).find(({ creature }) => isSame(creature.subject, subject));
  return combatant ? { combatant, name: namesOf(stored, combatant).name } : null;
}

/**
 * Monsters go unnumbered, since a gap in the numbers would tell of those who are elsewhere. Those
 * known by one name are one band, since a row of its own would give away the one in disguise.
 */
export function bandsOf(stored: StoredFight, combatants: Combatant[]): Band[] {
  const bands = new Map<string | Combatant, Band>();
  const namesByGroup = new Map<number | Combatant, ReturnType<typeof namesOf>>();
  for (const c of combatants) {
    const names = namesByGroup.get(c.group?.id ?? c) ?? namesOf(stored, c);
    namesByGroup.set(c.group?.id ?? c, names);
    const key = isCharacter(c) ? c : names.name;
    const band = bands.get(key);
    if (!band) bands.set(key, { name: names.name, members: [c] });
    else if (band.members.push(c) === 2) band.name = names.plural;
  }
  return [...bands.values()];
}

/** A fight's name and summary are the GM's, and may tell of foes who never came out of hiding. */
export function witnessedIn(stored: StoredFight): Witnessed {
  const seen = enlisted(stored.fight).filter(({ state }) => hasBeenSeen(state));
  const foes = seen.filter(({ side }) => !isPartySide(side));
  // What became of those who went back into hiding is not known.
  const left = (standing: CombatantState['standing']) =>
    foes.filter(({ state }) => !state.hidden && state.standing === standing).length;
  return {
    foes: bandsOf(stored, foes).map(({ name, members }) => ({ name, count: members.length })),
    rounds: stored.row.round,
    fell: left('down'),
    fled: left('fled'),
    surrendered: left('surrendered'),
    withdrew: seen.some((c) => isCharacter(c) && c.state.standing === 'fled'),
  };
}
