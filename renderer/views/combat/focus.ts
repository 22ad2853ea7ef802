import type { CombatantView, FightView, SideView } from '#shared/contract/combat';
import { percent, saveNeeds } from '#shared/words';

/** A combatant the GM has picked out of turn, alone or standing for its whole group. */
export interface Focus {
  id: number;
  alone: boolean;
}

export interface Tracking {
  fight: FightView;
  focus: Focus | null;
  setFocus(focus: Focus | null): void;
}

export const membersOfSide = (side: SideView): CombatantView[] =>
  side.units.flatMap((unit) => unit.members);

const allOf = (fight: FightView): CombatantView[] => fight.sides.flatMap(membersOfSide);

/** Whom a change of action or target is for. */
export function subjectIds({ fight: { turn }, focus }: Tracking): number[] {
  if (!turn) return [];
  return turn.group && !focus?.alone ? turn.group.ids : [turn.actorId];
}

/** The actor's enemies who are worth a blow, then everyone else who could be a target. */
export function targetsFor(fight: FightView): { foes: CombatantView[]; others: CombatantView[] } {
  const { foeIds = [], otherIds = [] } = fight.turn?.legalTargets ?? {};
  const among = (ids: number[]) => allOf(fight).filter(({ id }) => ids.includes(id));
  return { foes: among(foeIds), others: among(otherIds) };
}

/** Those whom a click makes the actor's target. */
export const aimableIn = ({ turn }: FightView): Set<number> =>
  new Set(turn?.targets === 'none' ? [] : turn?.foeIds);

/** The member by whom the key for a whole group would resolve one. */
export function dueGroupId({ turn, sides }: FightView): number | null {
  const units = sides.flatMap((side) => side.units);
  const unit = turn?.group?.due
    ? units.find(({ members }) => members.some(({ id }) => id === turn.actorId))
    : units.find(({ members, dueId }) => members.length > 1 && dueId);
  return unit?.dueId ?? null;
}

/** " (6+, 17% or 5+, 33% to hold)", or nothing if nobody on that side can break. */
export function moraleOdds({ nerve }: SideView): string {
  const odds = nerve
    .toSorted((a, b) => a.chance - b.chance)
    .map(({ needs, chance }) => `${saveNeeds(needs)}, ${percent(chance)}`);
  return odds.length > 0 ? ` (${[...new Set(odds)].join(' or ')} to hold)` : '';
}
