import { createHash } from 'node:crypto';
import type { Database } from './database';
import { createFile, IN_MEMORY } from './file';
import { columnsIn, quoted } from './names';
import { type Change, packsOf, readPack } from './packs';
import type { Table } from './table';

export type Schemas = Pick<Table<{ id: number }>, 'name' | 'read'>[];

const COLUMNS = `
  SELECT t.name || '.' || c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
  WHERE t.type = 'table'`;

/** Whether each page is in order. A file that passes is made no worse by being written to. */
export const hasSoundPages = (db: Database, table = '1'): boolean =>
  db.sqlite.pragma(`quick_check(${table})`, { simple: true }) === 'ok';

export const hasSoundIndexes = (db: Database): boolean =>
  db.sqlite.pragma('integrity_check(1)', { simple: true }) === 'ok';

const columnsByFormat = new Map<number, Set<string>>();

function columnsOf(format: number): Set<string> {
  using model = createFile(IN_MEMORY, () => {}, format);
  return new Set(model.texts(COLUMNS));
}

export function hasItsTables(db: Database): boolean {
  const wanted = columnsByFormat.get(db.format) ?? columnsOf(db.format);
  columnsByFormat.set(db.format, wanted);
  return wanted.isSubsetOf(new Set(db.texts(COLUMNS)));
}

export const hasItsReferences = (db: Database, table: string): boolean =>
  db.number('SELECT 1 FROM pragma_foreign_key_check(?)', table) === 0;

/** SQLite has no checksums, so a picture's hash is all that can vouch for its bytes. */
export const matchesItsHash = ({ hash, bytes }: { hash: unknown; bytes: unknown }): boolean =>
  bytes instanceof Uint8Array && createHash('sha256').update(bytes).digest('hex') === hash;

export const hasItsPictures = ({ sqlite }: Database): boolean =>
  Iterator.from(
    sqlite.prepare<[], { hash: string; bytes: Uint8Array }>('SELECT * FROM pictures').iterate(),
  ).every(matchesItsHash);

/** The rows that their table's schema does not allow. */
export function* unsoundRows(db: Database, table: Schemas[number]): Generator<{ id: number }> {
  const rows = db.sqlite.prepare<[], { id: number }>(`SELECT * FROM ${quoted(table.name)}`);
  for (const row of rows.iterate()) if (!table.read(row)) yield row;
}

function readImage(image: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(image));
  } catch {
    return undefined;
  }
}

/** The undo steps that would put back a row which its table's schema does not allow. */
export function* unsoundSteps(db: Database, schemas: Schemas): Generator<number> {
  const tables = new Map(
    schemas.map((table) => [table.name, { table, columns: columnsIn(db, table.name) }]),
  );
  const isSound = ([, tableName, rowId, image]: Change) => {
    const { table, columns = [] } = tables.get(tableName) ?? {};
    if (image === null) return table !== undefined;
    const row = readImage(image);
    return row?.id === rowId && columns.every((column) => column in row) && table?.read(row);
  };
  for (const change of db.sqlite.prepare<[], Change>('SELECT * FROM changes').raw().iterate())
    if (!isSound(change)) yield change[0];
  for (const id of packsOf(db)) if (!readPack(db, id)?.every(isSound)) yield id;
  yield* db.numbers('SELECT id FROM history WHERE request NOT NULL AND NOT json_valid(request)');
}
