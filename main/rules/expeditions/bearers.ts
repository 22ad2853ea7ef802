// Who carries a Trove, and what becomes of it when they part or fall.
import type { Character } from '#shared/domain/character';
import type { Group } from './groups';

export const canBear = ({ hits, dead }: Character): boolean => hits > 0 && !dead;

const hasFallen = (bearer: Character) => !canBear(bearer) || bearer.standing === 'left behind';

/**
 * Those who now bear it, or null if it drops. It is with the group that has most of its bearers on
 * their feet, and waits if that is a tie. One who is down bears it again on rising. `last` is the
 * group that had it, whose other members take it from the absent, and from the fallen where there
 * is no map to leave it on.
 */
export function bearersNow(
  bearers: Character[],
  groups: Group[],
  last: Group,
  isOnTheRoad: boolean,
): Character[] | null {
  const [most] = groups
    .toReversed()
    .map(({ members }) => members.filter((member) => bearers.some(({ id }) => id === member.id)))
    .toSorted((a, b) => b.filter(canBear).length - a.filter(canBear).length);
  if (most?.some(canBear)) return most;

  const [fell, others] = [bearers.some(hasFallen), last.members.filter(canBear)];
  if (fell && (last.spot || isOnTheRoad)) return null;
  if (others.length > 0) return others;
  return fell || last.spot ? null : bearers;
}
