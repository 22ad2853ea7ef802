import { pluralOf } from '#shared/nouns';
import { refuse } from '#shared/refusal';
import { nameKey, sameName } from '#shared/words';

const NUMBERED = / \(\d+\)$/;

/** The same for "Names (2)" as for "Names". */
export const baseName = (name: string): string => nameKey(name.replace(NUMBERED, ''));

/** The name itself if nothing has it, or else with the first free number after it. */
export function freeName(name: string, others: { name: string }[]): string {
  const taken = new Set(others.map((other) => nameKey(other.name)));
  const stem = name.replace(NUMBERED, '').slice(0, 72);
  let free = name;
  for (let n = 2; taken.has(nameKey(free)); n++) free = `${stem} (${n})`;
  return free;
}

/** Spells are learnt, and tables called, by name. */
export function checkNameIsFree(
  noun: string,
  { id, name }: { id: number; name: string },
  all: { id: number; name: string }[],
): void {
  if (all.some((other) => other.id !== id && sameName(other.name, name)))
    refuse(`There is already a ${noun} called “${name}”.`, 'name');
}

/** "Wolf (2)" becomes "Wolves (2)". */
export function plural(name: string): string {
  const [number = ''] = NUMBERED.exec(name) ?? [];
  return (pluralOf(name.replace(NUMBERED, '')) + number).slice(0, 80);
}
