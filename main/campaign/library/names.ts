import { nameKey } from '#shared/words';

/** "Names (2)" is of the same family as "Names". */
export const family = (name: string): string => nameKey(name.replace(/ \(\d+\)$/, ''));

/** The name itself if nothing has it, or else with the first free number after it. */
export function freeName(name: string, others: { name: string }[]): string {
  const taken = new Set(others.map((other) => nameKey(other.name)));
  const stem = name.replace(/ \(\d+\)$/, '').slice(0, 72);
  let free = name;
  for (let n = 2; taken.has(nameKey(free)); n++) free = `${stem} (${n})`;
  return free;
}
