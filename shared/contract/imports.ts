import { z } from 'zod';
import { name, prose } from '../domain/fields';
import { foundHolding } from '../domain/found-holding';
import { libraryEntry } from '../domain/library';
import { bestiaryEntry } from '../domain/monster';
import type { Subject } from '../domain/subject';
import { type Armour, STATUSES } from '../terms';
import { command, returns } from './define';
import { partyCommands } from './party';

const [, ...spellsItemsAndTables] = libraryEntry.options;

/** Anything that a file can bring. */
export const importItem = z.discriminatedUnion('kind', [
  foundHolding,
  partyCommands['character.enter'].input.extend({
    kind: z.literal('character'),
    status: z.enum(STATUSES),
    notes: prose,
  }),
  bestiaryEntry
    .partial()
    .required({ level: true, armour: true, source: true })
    .extend({ kind: z.literal('monster'), name }),
  ...spellsItemsAndTables,
]);
export type ImportItem = z.infer<typeof importItem>;

export interface Findings {
  items: ImportItem[];
  /** A sentence for each thing that could not be used. */
  warnings: string[];
}

export type Imported = { name: string } & (
  | { kind: 'holding'; rooms: number; secretDoors: number; width: number; height: number }
  | { kind: 'table'; die: string; rows: number }
  | { kind: 'monster'; level: number; armour: Armour }
  | { kind: 'character'; level: number; maxHits: number }
  | { kind: 'spell' | 'item' | 'campaign' }
);

export interface Made {
  made: { subject: Subject; facts: Imported }[];
  warnings: string[];
}

/** `file` is a file's name, never its path. */
export type Preview =
  ({ kind: 'findings' } & Findings) | { kind: 'export'; file: string } | { kind: 'nothing' };

export interface Progress {
  doing: string;
  /** From 0 to 1, or null when there is no telling. */
  share: number | null;
}

export const importQueries = {};

export const importCommands = {
  'import.commit': command(
    'import',
    z.object({ items: z.array(importItem).min(1, 'Tick something to import.') }),
    returns<Made>(),
  ),
};

export const importCalls = {};
