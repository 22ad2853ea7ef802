import type { Character } from '#shared/domain/character';

/** Those who stay out have to fight when there is nobody else on their feet. */
export function whoFights(group: Character[]): Character[] {
  const willing = group.filter(({ rank }) => rank !== 'out');
  return willing.some(({ hits }) => hits > 0) ? willing : group;
}
