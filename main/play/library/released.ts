// Knows the starters of the first release, of which only fingerprints are kept.
import { hash } from 'node:crypto';
import { RELEASED_STARTERS } from '#resources/released';
import type { LibraryEntry } from '#shared/domain/library';
import type { StatBlock } from '#shared/domain/monster';

const isBlank = (value: unknown): boolean =>
  Array.isArray(value) ? value.length === 0 : !value && value !== 0;

/** The order of fields does not count, and nor does one that is empty, as any new one will be. */
function inOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const fields = Object.entries(value).filter(([, one]) => !isBlank(one));
  return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const fingerprint = (value: object): string =>
  hash('sha1', JSON.stringify(value, inOrder), 'base64url').slice(0, 8);

const printOfName = ({ kind, name }: LibraryEntry): string => fingerprint({ kind, name });

/** An item is the same under any kind, and gear has none. */
const printOfEntry = (entry: object): string => fingerprint({ ...entry, id: null, role: null });

/** A Holding gives its residents their level, and their leader a name and an FC too. */
export const ownTo = ({ name, plural, knownAs, level, fc }: StatBlock) => ({
  name,
  plural,
  knownAs,
  level,
  fc,
});

const NOT_COPIED = { kind: null, leader: null, haunt: null, source: null };

const printOfCopy = (block: StatBlock): string =>
  fingerprint({ ...block, ...NOT_COPIED, name: '', plural: '', knownAs: '', level: '', fc: '' });

const NAMES = new Map(
  RELEASED_STARTERS.flatMap((starter) => {
    const [name, ...prints] = starter.split('.');
    return prints.map((print) => [print, name]);
  }),
);

const RELEASED_NAMES = new Set(NAMES.values());

/** Whether it is a starter exactly as that release had it. */
export const wasStarter = (entry: { kind: string }): boolean => NAMES.has(printOfEntry(entry));

export const isNewStarter = (starter: LibraryEntry): boolean =>
  !RELEASED_NAMES.has(printOfName(starter));

/** Finds today's version of an unedited entry, or of an unedited monster in play. */
export function successorsAmong(starters: LibraryEntry[]) {
  const byName = new Map<unknown, LibraryEntry>(starters.map((one) => [printOfName(one), one]));
  return {
    ofEntry: (entry: { kind: string }) => byName.get(NAMES.get(printOfEntry(entry))),
    ofCopy: (block: StatBlock) => byName.get(NAMES.get(printOfCopy(block))),
  };
}
