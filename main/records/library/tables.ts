import { z } from 'zod';
import type { FindTable, RollableTable, Tables } from '#rules/tables/rolling';
import { storedAbilities } from '#shared/domain/ability';
import { UNSAVED } from '#shared/domain/creature';
import { itemColumns } from '#shared/domain/library';
import type { RandomTable, TableRow } from '#shared/domain/random-table';
import { isItemKind, readItem } from '#shared/items';
import { TABLE_ROLES, type TableRole } from '#shared/library-sections';
import { refuse } from '#shared/refusal';
import { nameKey } from '#shared/words';
import type { Database } from '#store/database';
import { json, Table } from '#store/table';

const tableInfo = z.object({
  id: z.int(),
  role: z.enum(TABLE_ROLES).nullable(),
  name: z.string(),
  die: z.string(),
});
/** A table without its rows. */
export type TableInfo = z.infer<typeof tableInfo>;

export const randomTables = new Table('randomTables', 'table', tableInfo);

export const tableRows = new Table(
  'tableRows',
  'row',
  z.object({
    id: z.int(),
    tableId: z.int(),
    low: z.int(),
    high: z.int(),
    text: z.string(),
    name: z.string().nullable(),
    price: z.int().nullable(),
    abilities: json(storedAbilities),
  }),
);

export const IN_ORDER = 'WHERE tableId = ? ORDER BY low, id';

/** A negative limit is none. */
export const storedRowsOf = (db: Database, tableId: number, limit = -1, offset = 0) =>
  tableRows.all(db, `${IN_ORDER} LIMIT ? OFFSET ?`, tableId, limit, offset);

const plainRows = z.array(z.object({ id: z.int(), low: z.int(), high: z.int(), text: z.string() }));

/** Few rows are items with a price or abilities, so only those are read whole. */
export function rowsOf(db: Database, tableId: number): TableRow[] {
  const where = "WHERE tableId = ? AND (price IS NOT NULL OR abilities <> '[]')";
  const items = new Map(tableRows.all(db, where, tableId).map((one) => [one.id, itemColumns(one)]));
  return plainRows
    .parse(db.all(`SELECT id, low, high, text FROM tableRows ${IN_ORDER}`, tableId))
    .map(({ id, low, high, text }) => ({ low, high, text, ...items.get(id) }));
}

export const tablesByName = (db: Database) => randomTables.all(db, 'ORDER BY name COLLATE NOCASE');

export const findTableFor = (db: Database, role: TableRole): TableInfo | undefined =>
  randomTables.first(db, 'WHERE role = ?', role);

export const tableFor = (db: Database, role: TableRole): TableInfo =>
  findTableFor(db, role) ?? refuse(`The table for ${role} is missing.`);

/** The columns that follow from a row's text. */
export const textColumns = ({ role }: TableInfo, text: string) => ({
  text,
  name: isItemKind(role) ? readItem(text).name : null,
});

/** A row keeps its id while it keeps its name, so links to an item outlast a reset. */
export function storeTable(db: Database, id: number, { die, rows }: Omit<RandomTable, 'name'>) {
  const table = randomTables.get(db, id);
  randomTables.update(db, id, { die });
  const stored = Map.groupBy(tableRows.of(db, ['tableId', id]), (old) => old.name ?? old.text);
  const wanted = rows.map(({ low, high, text, price = null, abilities = [] }) => {
    const columns = textColumns(table, text);
    const kept = stored.get(columns.name ?? text)?.shift();
    return { id: kept?.id ?? UNSAVED, tableId: id, low, high, price, abilities, ...columns };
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

export const sizeOf = (db: Database, tableId: number): number =>
  db.number('SELECT count(*) FROM tableRows WHERE tableId = ?', tableId);

/** A table's rows are read only when it is first asked for. */
export function tableFinder(db: Database): FindTable {
  const read = new Map<string, RollableTable | undefined>();
  return function find(name) {
    const key = nameKey(name);
    if (!read.has(key)) {
      const table = randomTables.all(db).find((other) => nameKey(other.name) === key);
      read.set(key, table && { ...table, rows: rowsOf(db, table.id), find });
    }
    return read.get(key);
  };
}

export const rollable = (db: Database, table: TableInfo): RollableTable => ({
  ...table,
  rows: rowsOf(db, table.id),
  find: tableFinder(db),
});

/** The rows, of any table, that may call another. */
export const callingRows = (db: Database) => tableRows.all(db, "WHERE text LIKE '%[[%'");

export const tablesByRole =
  (db: Database): Tables =>
  (role) =>
    rollable(db, tableFor(db, role));
