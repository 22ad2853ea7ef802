import { z } from 'zod';
import type { Database } from '../database';
import { quoted } from '../names';

const storedRow = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

/** A row as SQLite holds it: flags are 0 or 1, and JSON is text. */
export type StoredRow = z.infer<typeof storedRow>;

export const jsonIn = (stored: unknown): unknown => JSON.parse(z.string().parse(stored));

interface Change {
  /** Definitions of new columns. Each needs a default, unless it may be NULL. */
  add?: string[];
  /** Columns to take away, once `row` has read them. */
  drop?: string[];
  /** The table's whole new list of columns and constraints. Its indexes are kept. */
  rebuildAs?: string;
  /** The columns that change in a row or an undo image. It reads JSON through a schema. */
  row?: (old: StoredRow) => StoredRow;
  /** Where the columns stay as they are: a row that holds none of these words needs no change. */
  only?: { column: string; holds: string[] };
}

/** Told of a row that cannot be rewritten, which is dropped unless this throws. */
export type OnUnreadable = (table: string, id: number, row: object) => void;

const BATCH = 2000;

const images = z.array(z.object({ stepId: z.int(), rowId: z.int(), image: z.string() }));
const defaults = z.array(z.object({ name: z.string(), usual: z.string().nullable() }));

/** What a migration works with. Foreign keys are off, and are checked before it commits. */
export class Upgrade {
  readonly db: Database;
  private readonly onUnreadable: OnUnreadable;

  constructor(db: Database, onUnreadable: OnUnreadable) {
    this.db = db;
    this.onUnreadable = onUnreadable;
  }

  /** The one way to alter a table that undo tracks, so that its images keep its shape. */
  rewrite(table: string, change: Change): void {
    const { add = [], drop = [], rebuildAs, row = (): StoredRow => ({}), only } = change;
    const { db } = this;
    for (const column of add) db.sqlite.exec(`ALTER TABLE ${quoted(table)} ADD COLUMN ${column}`);
    const target = rebuildAs ? `${table}_rebuilt` : table;
    if (rebuildAs) db.sqlite.exec(`CREATE TABLE ${quoted(target)} (${rebuildAs}) STRICT`);

    const blank = this.blankRowOf(target);
    const columns = Object.keys(blank);
    const convert = (read: () => unknown): StoredRow | null => {
      try {
        const old = storedRow.parse(read());
        const next = { ...blank, ...old, ...row({ ...blank, ...old }) };
        return Object.fromEntries(columns.map((column) => [column, next[column] ?? null]));
      } catch (error) {
        if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
        return null;
      }
    };
    const sieve = (column = '') =>
      only?.holds.map((word) => `instr(${quoted(column)}, '${word}')`).join(' OR ') ?? 'true';
    this.rewriteRows(table, target, columns, sieve(only?.column), convert);
    this.rewriteImages(table, sieve('image'), (read) => {
      const image = convert(read);
      for (const column of drop) delete image?.[column];
      return image;
    });
    if (rebuildAs) this.replace(table, target);
    for (const column of drop)
      db.sqlite.exec(`ALTER TABLE ${quoted(table)} DROP COLUMN ${quoted(column)}`);
  }

  private blankRowOf(table: string): StoredRow {
    const columns = defaults.parse(
      this.db.all('SELECT name, dflt_value AS usual FROM pragma_table_info(?)', table),
    );
    const values = columns.map(({ name, usual }) => `${usual ?? 'NULL'} AS ${quoted(name)}`);
    return storedRow.parse(this.db.sqlite.prepare(`SELECT ${values}`).get());
  }

  private rewriteRows(
    from: string,
    to: string,
    columns: string[],
    sieve: string,
    convert: Convert,
  ): void {
    const { sqlite } = this.db;
    const read = sqlite.prepare<[number], StoredRow & { id: number }>(
      `SELECT * FROM ${quoted(from)} WHERE id > ? AND (${sieve}) ORDER BY id LIMIT ${BATCH}`,
    );
    const write = sqlite.prepare(
      `REPLACE INTO ${quoted(to)} (${columns.map(quoted)}) VALUES (${columns.map(() => '?')})`,
    );
    for (let rows = read.all(-Infinity); rows.length > 0; rows = read.all(rows.at(-1)?.id ?? 0)) {
      for (const old of rows) {
        const next = convert(() => old);
        if (!next) {
          this.onUnreadable(from, old.id, old);
          this.db.run(`DELETE FROM ${quoted(to)} WHERE id = ?`, old.id);
        } else if (from !== to || columns.some((column) => next[column] !== old[column])) {
          write.run(Object.values(next));
        }
      }
    }
  }

  private rewriteImages(table: string, sieve: string, convert: Convert): void {
    const { db } = this;
    const read = (after: { stepId: number; rowId: number }) =>
      images.parse(
        db.all(
          `SELECT stepId, rowId, image FROM changes
           WHERE (stepId, tableName, rowId) > (?, ?, ?) AND tableName = ? AND image IS NOT NULL
           AND (${sieve})
           ORDER BY stepId, tableName, rowId LIMIT ${BATCH}`,
          after.stepId,
          table,
          after.rowId,
          table,
        ),
      );
    const start = { stepId: 0, rowId: 0 };
    for (let some = read(start); some.length > 0; some = read(some.at(-1) ?? start)) {
      for (const { stepId, rowId, image } of some) {
        // One that cannot be read is left empty, and a check of the file finds it.
        const next = JSON.stringify(convert(() => JSON.parse(image)) ?? {});
        if (next === image) continue;
        db.run(
          'UPDATE changes SET image = ? WHERE stepId = ? AND tableName = ? AND rowId = ?',
          next,
          stepId,
          table,
          rowId,
        );
      }
    }
  }

  /** The counter goes along, or the id of a deleted row would be given out again. */
  private replace(table: string, rebuilt: string): void {
    const { db } = this;
    const indexes = db.texts(
      "SELECT sql AS name FROM sqlite_schema WHERE type = 'index' AND tbl_name = ? AND sql NOT NULL",
      table,
    );
    db.run('DELETE FROM sqlite_sequence WHERE name = ?', rebuilt);
    db.run('UPDATE sqlite_sequence SET name = ? WHERE name = ?', rebuilt, table);
    db.sqlite.exec(`
      DROP TABLE ${quoted(table)};
      ALTER TABLE ${quoted(rebuilt)} RENAME TO ${quoted(table)};
      ${indexes.join(';')}`);
  }
}

type Convert = (read: () => unknown) => StoredRow | null;

export type Migration = (upgrade: Upgrade) => void;
