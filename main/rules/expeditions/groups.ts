// A party that has split.
import type { Character } from '#shared/domain/character';
import type { Plan } from '#shared/map/plan';
import { STEPS, squareAt } from '#shared/map/squares';
import type { Spot } from '#shared/map/tokens';
import { refuse } from '#shared/refusal';

export interface Group {
  /** Null for the group in hand. */
  id: number | null;
  /** Those who are present. */
  members: Character[];
  /** Null outside. */
  spot: Spot | null;
}

/** Both outside, in one room, or side by side in a passage. */
export function areTogether(a: Spot | null, b: Spot | null, planOf: (id: number) => Plan): boolean {
  if (!a || !b) return a === b;
  if (a.holdingId !== b.holdingId) return false;
  const [plan, from, to] = [planOf(a.holdingId), squareAt(a), squareAt(b)];
  if (plan.roomAt.has(from) || plan.roomAt.has(to))
    return plan.roomAt.get(from) === plan.roomAt.get(to);
  return (
    from === to || (STEPS.some((step) => from + step === to) && plan.passage(from, to) === 'open')
  );
}

/** Those who are `chosen` either `go` on or wait, and the rest do the other. */
export function divide(members: Character[], chosen: number[], go: boolean) {
  if (chosen.some((id) => members.every((member) => member.id !== id)))
    refuse('Only those who are with this group can leave it.');
  const going = members.filter(({ id }) => chosen.includes(id) === go);
  const waiting = members.filter((member) => !going.includes(member));
  if (going.length === 0 || waiting.length === 0) refuse('Choose some of them, but not everyone.');
  return { going, waiting };
}

/** In an order that does not depend on which is in hand. */
export const inTurn = <Some extends Group>(groups: Some[]): Some[] =>
  groups
    .filter(({ members }) => members.length > 0)
    .toSorted((a, b) => (a.members[0]?.id ?? 0) - (b.members[0]?.id ?? 0));
