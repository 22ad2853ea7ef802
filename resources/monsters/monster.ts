import { PLAIN_MONSTER } from '#shared/blanks';
import type { BestiaryEntry } from '#shared/domain/monster';
import { withLines } from '../conditions';
import { STARTER_SPELLS } from '../spells';

/** Those with a leader's title come in numbers, and can fill a Holding. */
export function monster(
  level: number,
  name: string,
  leader: string,
  description: string,
  powers: string,
  stats: Partial<Omit<BestiaryEntry, 'abilities'>> = {},
): BestiaryEntry {
  const entry = { name, plural: `${name}s`, level, leader, haunt: null, description, source: '' };
  return withLines({ ...PLAIN_MONSTER, ...entry, ...stats }, powers);
}

export const casts = (...names: string[]) => ({
  spells: STARTER_SPELLS.filter(({ name }) => names.includes(name)),
});
