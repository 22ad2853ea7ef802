import type { RandomTable } from '#shared/domain/random-table';
import { nameKey } from '#shared/words';
import { callsIn } from './text';

type Find = (name: string) => RandomTable | undefined;

/**
 * A sentence if no roll on the table could ever finish. A table may call itself, as in "roll
 * twice more", so long as some row leads out.
 */
export function endlessLoop(start: RandomTable, find: Find | undefined): string | null {
  /** The tables not yet known to finish, with the calls of each row. */
  const suspects = new Map<string, { name: string; rows: string[][] }>();
  const queue = new Set([start]);
  for (const { name, rows } of queue) {
    const ends = rows.length === 0 || rows.some(({ text }) => !text.includes('[['));
    if (ends || suspects.has(nameKey(name))) continue;
    const calls = rows.map(({ text }) => callsIn(text));
    suspects.set(nameKey(name), { name, rows: calls.map((names) => names.map(nameKey)) });
    for (const called of new Set(calls.flat())) queue.add(find?.(called) ?? start);
  }

  const isSuspect = (key: string) => suspects.has(key);
  for (let before = -1; before !== suspects.size; ) {
    before = suspects.size;
    for (const [key, { rows }] of suspects)
      if (rows.some((calls) => !calls.some(isSuspect))) suspects.delete(key);
  }

  const path: string[] = [];
  for (let at = suspects.get(nameKey(start.name)); at; ) {
    const again = path.includes(`“${at.name}”`);
    path.push(`“${at.name}”`);
    at = again ? undefined : suspects.get(at.rows[0]?.find(isSuspect) ?? '');
  }
  const [first, ...rest] = path;
  if (!first) return null;
  return `${first} calls ${rest.join(', which calls ')} again, and no row leads out of the loop.`;
}
