import { z } from 'zod';
import { plainDie } from '#rules/dice/notation';
import { UNSAVED } from '#shared/domain/creature';
import {
  MAX_ROWS,
  type RandomTable,
  TABLE_ROLES,
  type TableRole,
  type TableRow,
} from '#shared/domain/random-table';
import { isItemKind, readItem } from '#shared/items';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import { Table } from '#store/table';

const heading = z.object({
  id: z.int(),
  role: z.enum(TABLE_ROLES).nullable(),
  name: z.string(),
  die: z.string(),
});
export type Heading = z.infer<typeof heading>;

export const randomTables = new Table('randomTables', 'table', heading);

const row = z.object({ low: z.int(), high: z.int(), text: z.string() });

export const tableRows = new Table(
  'tableRows',
  'row',
  row.extend({ id: z.int(), tableId: z.int(), name: z.string().nullable() }),
);

export const IN_ORDER = 'WHERE tableId = ? ORDER BY low, id';

export const rowsOf = (db: Database, tableId: number): TableRow[] =>
  row.array().parse(db.all(`SELECT low, high, text FROM tableRows ${IN_ORDER}`, tableId));

export const tableFor = (db: Database, role: TableRole): Heading =>
  randomTables.first(db, 'WHERE role = ?', role) ?? refuse(`The table for ${role} is missing.`);

/** The columns that follow from a row's text. */
export const worded = ({ role }: Heading, text: string) => ({
  text,
  name: isItemKind(role) ? readItem(text).name : null,
});

/** A row keeps its id while it keeps its name, so links to an item outlast a reset. */
export function storeTable(db: Database, id: number, { die, rows }: Omit<RandomTable, 'name'>) {
  const table = randomTables.get(db, id);
  randomTables.update(db, id, { die });
  const stored = Map.groupBy(tableRows.of(db, ['tableId', id]), (old) => old.name ?? old.text);
  const wanted = rows.map(({ low, high, text }) => {
    const words = worded(table, text);
    const kept = stored.get(words.name ?? text)?.shift();
    return { id: kept?.id ?? UNSAVED, tableId: id, low, high, ...words };
  });
  for (const old of [...stored.values()].flat()) tableRows.remove(db, old.id);
  for (const one of wanted) {
    if (one.id === UNSAVED) tableRows.insert(db, one);
    else tableRows.update(db, one.id, one);
  }
}

export function insertTable(db: Database, table: RandomTable, role: TableRole | null): number {
  const id = randomTables.insert(db, { ...table, role });
  storeTable(db, id, table);
  return id;
}

/** Gives every row the same chance: a d66 for 36 Great Items, or else one side each. */
export function evenOut(db: Database, { id, role }: Heading): void {
  const rows = tableRows.all(db, IN_ORDER, id);
  const digits = role === 'great-items' && rows.length === 36;
  for (const [i, one] of rows.entries()) {
    const key = digits ? 10 * Math.floor(i / 6) + (i % 6) + 11 : i + 1;
    if (one.low !== key || one.high !== key) tableRows.update(db, one.id, { low: key, high: key });
  }
  randomTables.update(db, id, { die: digits ? 'd66' : `1${plainDie(rows.length)}` });
}

export const sizeOf = (db: Database, tableId: number): number =>
  db.number('SELECT count(*) FROM tableRows WHERE tableId = ?', tableId);

/** Adds a row after the last, leaving the die as it is. */
export function appendRow(db: Database, table: Heading, text: string): number {
  if (sizeOf(db, table.id) >= MAX_ROWS) refuse('A table can have at most 50,000 rows.');
  const key = db.number('SELECT max(high) FROM tableRows WHERE tableId = ?', table.id) + 1;
  return tableRows.insert(db, { tableId: table.id, low: key, high: key, ...worded(table, text) });
}
