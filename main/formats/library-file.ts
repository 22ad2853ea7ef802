import { z } from 'zod';
import { type LibraryEntry, libraryEntry } from '#shared/domain/library';
import { oldEntry } from '#shared/format-1/library';
import { refuse } from '#shared/refusal';
import type { Reading } from './found';

const FORMAT = 'trovekeeper-library';
const VERSION = 2;

const label = z.object({ format: z.literal(FORMAT) });
const versioned = z.object({ version: z.int().positive() });
const contents = z.object({ entries: z.array(z.unknown()) });
const named = z.object({ name: z.string().min(1) });

/** An entry to a line, so that two files can be compared. */
export function writeLibraryFile(entries: LibraryEntry[]): string {
  const lines = entries.map((entry) => JSON.stringify(entry)).join(',\n');
  return `{"format":"${FORMAT}","version":${VERSION},"entries":[\n${lines}\n]}\n`;
}

/** Takes parsed JSON, and gives null when it is something other than a library file. */
export function readLibraryFile(json: unknown): Reading<LibraryEntry> | null {
  if (!label.safeParse(json).success) return null;
  const { version } =
    versioned.safeParse(json).data ?? refuse('This library file does not give its version.');
  if (version > VERSION)
    refuse('This library file comes from a newer Trovekeeper. Update to import it.');
  const { entries } =
    contents.safeParse(json).data ?? refuse('This library file has lost its list of entries.');

  const schema = version === 1 ? oldEntry.pipe(libraryEntry) : libraryEntry;
  const reading: Reading<LibraryEntry> = { found: [], warnings: [] };
  for (const [i, entry] of entries.entries()) {
    const { data, error } = schema.safeParse(entry);
    if (data) reading.found.push(data);
    else {
      const name = named.safeParse(entry).data?.name.slice(0, 80);
      const which = name ? `Entry ${i + 1}, “${name}”,` : `Entry ${i + 1}`;
      reading.warnings.push(`${which} was left out. ${reasonFor(error)}`);
    }
  }
  return reading;
}

/** Our own checks speak in sentences; zod's do not. */
function reasonFor({ issues: [issue] }: z.ZodError): string {
  if (issue?.message.endsWith('.')) return issue.message;
  const field = issue?.path.findLast((step) => typeof step === 'string');
  return field ? `Its “${field}” is missing or cannot be read.` : 'It cannot be read.';
}
