import { z } from 'zod';
import { line, name, prose } from '../domain/fields';
import { libraryEntry } from '../domain/library';
import { bestiaryEntry } from '../domain/monster';
import { choices, type Meaning, type ReadAs, type Spelling } from '../import-choices';
import { foundHolding } from '../map/found-holding';
import type { Subject } from '../subject';
import { type Armour, NOTE_KINDS, STATUSES } from '../terms';
import { command, nothing, query, returns } from './define';
import { foundRegion } from './found-region';
import { partyCommands } from './party';
import { hirelingTerms } from './town';

const [, ...otherEntries] = libraryEntry.options;

const foundNote = z.object({
  kind: z.literal('note'),
  name,
  about: z.enum(NOTE_KINDS),
  text: prose,
});
export type FoundNote = z.infer<typeof foundNote>;

/** `employer` is a character's name, or empty for the party. */
const foundTerms = hirelingTerms.extend({ employer: line('The employer') });
export type FoundTerms = z.infer<typeof foundTerms>;

/** Anything that a file can bring. */
export const importItem = z.discriminatedUnion('kind', [
  foundHolding,
  foundRegion,
  partyCommands['character.enter'].input().extend({
    kind: z.literal('character'),
    status: z.enum(STATUSES),
    notes: prose,
    terms: foundTerms.optional(),
  }),
  bestiaryEntry
    .partial()
    .required({ level: true, armour: true, source: true })
    .extend({ kind: z.literal('monster'), name }),
  ...otherEntries,
  foundNote,
]);
export type ImportItem = z.infer<typeof importItem>;

/** The part of a file that one thing was read from. */
export interface Excerpt {
  /** Where a GM would look for it: "Row 4". */
  at: string;
  /** Empty for lines of text. A column with no meaning is kept as text. */
  columns: { name: string; meaning: Meaning | null }[];
  rows: string[][];
}

export interface Findings {
  items: ImportItem[];
  /** One for each item. Null where it comes from no text, as a map does not. */
  excerpts: (Excerpt | null)[];
  /** A sentence for each thing that could not be used. */
  warnings: string[];
}

export type Imported = { name: string } & (
  | { kind: 'holding'; rooms: number; secretDoors: number; width: number; height: number }
  | { kind: 'region'; hexes: number; places: number; width: number; height: number }
  | { kind: 'table'; die: string; rows: number }
  | {
      kind: 'monster';
      level: number;
      armour: Armour;
      attacks: number;
      abilities: string[];
      description: string;
    }
  | { kind: 'character'; level: number; maxHits: number }
  | { kind: 'note'; about: FoundNote['about'] }
  | { kind: 'item'; price: number | null }
  | { kind: 'spell' | 'condition' | 'campaign' }
);

export interface Made {
  /** Nothing links to a condition or the region, so neither is a subject. */
  made: { subject: Subject | null; facts: Imported }[];
  warnings: string[];
}

export type Preview =
  | ({ kind: 'findings' } & Findings)
  /** The file can be read, but only the GM can say as what. */
  | { kind: 'question'; sentence: string; kinds: ReadAs[] }
  /** Only the GM can say which of these the file's words are. */
  | { kind: 'letters'; sentence: string; spellings: Spelling[] }
  | { kind: 'export'; name: string }
  | { kind: 'cancelled' };

export interface Progress {
  doing: string;
  /** From 0 to 1, or null when there is no telling. */
  share: number | null;
}

export const importQueries = {};

export const importCommands = {
  'import.commit': command(
    'import',
    () => z.object({ items: z.array(importItem).min(1, 'Tick something to import.') }),
    returns<Made>(),
  ),
};

const pasted = z.union([
  z.object({ text: z.string() }),
  z.object({ file: z.string(), bytes: z.instanceof(Uint8Array) }),
]);
export type Pasted = z.infer<typeof pasted>;

/** The window never names a path: main keeps those that its dialog or a drop gave it. */
export const importCalls = {
  /** False if the GM chose no file. */
  'import.choose': query(() => nothing, returns<boolean>()),
  /** With nothing pasted, reads the files last chosen or dropped. */
  'import.read': query(() => choices.extend({ pasted: z.array(pasted) }), returns<Preview>()),
  /** Makes a new campaign of the export last read, and opens it. False if it was cancelled. */
  'import.restore': query(() => nothing, returns<boolean>()),
  'import.progress': query(() => nothing, returns<Progress>()),
  'import.cancel': query(() => nothing, returns<void>()),
};
