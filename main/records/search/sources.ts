// What is searched.

import { z } from 'zod';
import { wordsOf } from '#shared/domain/log';
import { plainText } from '#shared/plain-text';
import type { Database } from '#store/database';
import { wordsIn } from '../library/entries';
import { plainMarkdown } from '../links';
import { lineOfStored } from '../log';

/** A column's name, or SQL about the row that goes by the given name. */
type Term = string | ((row: string) => string);

const sqlOf = (term: Term, row: string): string =>
  typeof term === 'string' ? `${row}.${term}` : `(${term(row)})`;

export interface Source {
  table: string;
  where?: Term;
  name?: Term;
  /** Whose it is, or where: the name of the row that this column refers to. */
  owner?: [table: string, column: string];
  text?: Term[];
  /** Turns the stored text into what the GM reads. */
  plain?(text: string): string;
  /** Its text is Markdown, with links. */
  hasLinks?: true;
}

/** The headline, and then a line for each row of its working. */
function logText(stored: string): string {
  const { kind, text, working } = lineOfStored(stored);
  // The working of a blow is all numbers, but that of a roll may be what a table said.
  const isAllNumbers = kind === 'blow' || kind === 'fight' || kind === 'spell';
  return [text, ...(isAllNumbers ? [] : working)].map(wordsOf).join('\n');
}

const inBlock =
  (field: string): Term =>
  (row) =>
    `${row}.block ->> '${field}'`;

const inAbilities: Term = (row) => wordsIn(`${row}.abilities`);
const inBlocksAbilities: Term = (row) => wordsIn(`${row}.block -> 'abilities'`);

const ROUTINE = "('roll', 'blow', 'fight', 'spell')";
const CHARACTER: Source['owner'] = ['characters', 'characterId'];
const HOLDING: Source['owner'] = ['holdings', 'holdingId'];

/** Where matches are equally good, the earlier kind is shown first. */
const TABLE = {
  character: {
    table: 'characters',
    name: 'name',
    text: ['player', 'style', inAbilities, 'notes'],
    hasLinks: true,
  },
  note: {
    table: 'notes',
    name: 'title',
    text: ['text'],
    hasLinks: true,
  },
  holding: {
    table: 'holdings',
    name: 'name',
    owner: ['places', 'placeId'],
    text: ['threshold', 'notes', 'wanderers'],
    hasLinks: true,
  },
  place: { table: 'places', name: 'name', text: ['notes'], hasLinks: true },
  hex: { table: 'hexNotes', name: 'name', text: ['notes'] },
  wound: { table: 'wounds', where: 'characterId', name: 'name', owner: CHARACTER },
  gear: { table: 'gear', name: 'name', owner: CHARACTER, text: ['notes', inAbilities] },
  accomplishment: {
    table: 'accomplishments',
    name: 'text',
    owner: CHARACTER,
    text: ['reward'],
  },
  night: {
    table: 'nights',
    name: (row) => `'Game night ' || ${row}.id || coalesce(': ' || nullif(${row}.title, ''), '')`,
    text: ['text', 'secrets', 'date'],
    hasLinks: true,
  },
  fight: { table: 'fights', name: 'name', owner: HOLDING },
  room: {
    table: 'rooms',
    name: 'name',
    owner: HOLDING,
    text: ['readAloud', 'notes'],
    hasLinks: true,
  },
  reminder: { table: 'reminders', name: 'text' },
  rumour: { table: 'rumours', text: ['text'] },
  plan: {
    table: 'factionPlans',
    name: 'goal',
    text: [(row) => `SELECT group_concat(value, char(10)) FROM json_each(${row}.steps)`],
  },
  trove: {
    table: 'troves',
    where: (row) => `${row}.state <> 'safe' AND ${row}.holdingId`,
    owner: HOLDING,
    text: ['special', 'goods'],
  },
  task: { table: 'tasks', name: 'name', owner: CHARACTER },
  spell: { table: 'grimoire', name: 'name', text: ['text', inAbilities] },
  condition: { table: 'conditionKinds', name: 'name', text: [inAbilities] },
  knownSpell: {
    table: 'spells',
    where: 'characterId',
    name: 'name',
    owner: CHARACTER,
  },
  handout: { table: 'handouts', name: 'name' },
  bestiary: {
    table: 'bestiary',
    name: 'name',
    text: [inBlock('description'), inBlocksAbilities, inBlock('plural'), 'leader'],
  },
  item: {
    table: 'tableRows',
    where: (row) => `${row}.name IS NOT NULL`,
    name: 'name',
    text: [(row) => `substr(${row}.text, length(${row}.name) + 2)`, inAbilities],
  },
  table: { table: 'randomTables', name: 'name' },
  resident: {
    table: 'monsterGroups',
    where: 'holdingId',
    name: inBlock('name'),
    owner: HOLDING,
    text: [inBlock('description'), inBlocksAbilities, inBlock('plural')],
  },
  event: {
    table: 'log',
    where: (row) => `${row}.kind NOT IN ${ROUTINE} AND ${row}.kind <> 'heading'`,
    text: ['event'],
    plain: logText,
  },
  entry: { table: 'ledger', owner: CHARACTER, text: ['goods', 'reason'] },
  recurring: { table: 'recurringEntries', name: 'reason', owner: CHARACTER },
  mapText: {
    table: 'mapFeatures',
    where: (row) => `${row}.text <> ''`,
    text: ['text', inAbilities],
  },
  tableRow: { table: 'tableRows', where: (row) => `${row}.name IS NULL`, text: ['text'] },
  line: {
    table: 'log',
    where: (row) => `${row}.kind IN ${ROUTINE}`,
    text: ['event'],
    plain: logText,
  },
} satisfies Record<string, Source>;

export type Kind = keyof typeof TABLE;

export const SOURCES: Record<Kind, Source> = TABLE;

export const KINDS = Object.keys(TABLE).filter((key): key is Kind => key in TABLE);

export const documents = z.array(
  z.object({ id: z.int(), name: z.string(), owner: z.string(), text: z.string() }),
);
export type Document = z.infer<typeof documents>[number];

/** Selects the documents among the ids in its one argument, a JSON array. */
export function selectionOf({ table, where, name, owner, text = [] }: Source): string {
  const sql = (term: Term) => sqlOf(term, table);
  const ownerName = owner && `(SELECT name FROM ${owner[0]} WHERE id = ${sql(owner[1])})`;
  return `
    SELECT id, ${name ? sql(name) : "''"} AS name, coalesce(${ownerName ?? 'NULL'}, '') AS owner,
      concat_ws(char(10), ${[...text.map(sql), 'NULL']}) AS text
    FROM ${table} WHERE id IN (SELECT value FROM json_each(?)) AND ${where ? sql(where) : 'true'}
    ORDER BY 1`;
}

/** A trigger's condition: the row no longer gives the document that it gave. */
export const hasChanged = ({ where, name, owner, text = [] }: Source): string =>
  ['id', where, name, owner?.[1], ...text]
    .flatMap((term) => (term ? `${sqlOf(term, 'OLD')} IS NOT ${sqlOf(term, 'NEW')}` : []))
    .join(' OR ');

/** What the GM reads, in which a link has its target's name of today. */
export function textOf(db: Database, kind: Kind, { text }: Document): string {
  const { plain, hasLinks } = SOURCES[kind];
  if (hasLinks) return plainText(plainMarkdown(db, text));
  return plain?.(text) ?? text;
}
