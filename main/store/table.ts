import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { compiledOnceBusy } from '#shared/compiling';
import { UNSAVED } from '#shared/domain/creature';
import { refuse } from '#shared/refusal';
import type { Database, Value } from './database';
import { Remembered } from './remembered';
import { fillIn, leaveOut } from './sparse';
import { FileTrouble } from './trouble';

export const flag = z.number().transform((value) => value !== 0);

export const json = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .string()
    .transform((text): unknown => JSON.parse(text))
    .pipe(schema);

export const sparseJson = <Schema extends z.ZodType>(schema: Schema, usual: z.infer<Schema>) =>
  z
    .string()
    .transform((text) => fillIn(usual, JSON.parse(text)))
    .pipe(schema);

function encode(value: unknown): Value {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  return typeof value === 'boolean' ? Number(value) : JSON.stringify(value);
}

const owned = z.object({ owner: z.number() });

export type Patch<Row> = { [Column in keyof Row]?: Row[Column] | undefined };

/** The column that ties rows to their owner, and its value. */
export type Owner = readonly [column: string, id: number | null];

/**
 * Typed access to one table. Column names reach SQL only from the schema, never from the
 * objects passed in, which may carry anything else besides.
 */
export class Table<Row extends { id: number }> {
  readonly name: string;
  readonly noun: string;
  /** Each column's schema. */
  readonly shape: object;
  private readonly schema: () => z.ZodType<Row>;
  private readonly columns: string[];
  readonly usual: Record<string, unknown>;
  private readonly found = new Remembered<Row>();
  private readonly owned = new Remembered<[owner: number, row: Row]>();

  /** `usual` gives, for each `sparseJson` column, what is left out of it. */
  constructor(
    name: string,
    noun: string,
    schema: z.ZodType<Row> & { shape: object },
    usual: NoInfer<Partial<Row>> = {},
  ) {
    this.usual = usual;
    this.name = name;
    this.noun = noun;
    this.schema = compiledOnceBusy(() => schema);
    this.shape = schema.shape;
    this.columns = Object.keys(schema.shape).filter((column) => column !== 'id');
  }

  /** Undefined if the stored row is not what this table holds. */
  read(row: unknown): Row | undefined {
    try {
      return this.schema().safeParse(row).data;
    } catch (error) {
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
  }

  private parse(row: unknown): Row {
    const read = this.read(row);
    if (read) return read;
    throw new FileTrouble(
      'damaged',
      'The campaign’s file is damaged: one of its records cannot be read.',
    );
  }

  /** `clause` is whatever follows the table's name: WHERE, ORDER BY, LIMIT. */
  all(db: Database, clause = 'ORDER BY id', ...values: Value[]): Row[] {
    return this.found.get(db, JSON.stringify(values) + clause, () =>
      db.all(`SELECT * FROM ${this.name} ${clause}`, ...values).map((row) => this.parse(row)),
    );
  }

  first(db: Database, clause: string, ...values: Value[]): Row | undefined {
    return this.all(db, `${clause} LIMIT 1`, ...values)[0];
  }

  find(db: Database, id: number | null): Row | undefined {
    return this.first(db, 'WHERE id = ?', id);
  }

  /** The first row that has all these values. */
  findWith(db: Database, values: Patch<Row>): Row | undefined {
    const entries = this.entries(values);
    const clause = entries.map(([column]) => `"${column}" = ?`).join(' AND ');
    return this.first(db, `WHERE ${clause}`, ...entries.map(([, value]) => encode(value)));
  }

  get(db: Database, id: number): Row {
    return this.find(db, id) ?? this.refuseMissing();
  }

  refuseMissing(): never {
    return refuse(`That ${this.noun} is no longer in the campaign.`);
  }

  private entries(row: object, stored: Record<string, unknown> = {}): [string, unknown][] {
    return Object.entries(row)
      .filter(([key, value]) => value !== undefined && this.columns.includes(key))
      .filter(([key, value]) => !isDeepStrictEqual(value, stored[key]))
      .map(([key, value]) => [key, leaveOut(this.usual[key], value)]);
  }

  insert(db: Database, row: Omit<Row, 'id'>, owner?: Owner): number {
    const entries = owner ? [...this.entries(row), owner] : this.entries(row);
    const names = entries.map(([column]) => `"${column}"`);
    const sql = `INSERT INTO ${this.name} (${names}) VALUES (${names.map(() => '?')})`;
    return Number(
      db.write(this.name, sql, ...entries.map(([, value]) => encode(value))).lastInsertRowid,
    );
  }

  /** Given the row as it is `stored`, it writes only the columns that differ. */
  update(db: Database, id: number, patch: Patch<Row>, stored?: Patch<Row>): void {
    const entries = this.entries(patch, stored);
    if (entries.length === 0) return;
    const sql = `UPDATE ${this.name} SET ${entries.map(([column]) => `"${column}" = ?`)} WHERE id = ?`;
    if (db.write(this.name, sql, ...entries.map(([, value]) => encode(value)), id).changes === 0)
      this.get(db, id);
  }

  remove(db: Database, id: number): void {
    db.write(this.name, `DELETE FROM ${this.name} WHERE id = ?`, id);
  }

  of(db: Database, [column, id]: Owner): Row[] {
    return this.all(db, `WHERE ${column} IS ? ORDER BY id`, id);
  }

  count(db: Database, [column, id]: Owner): number {
    return db.number(`SELECT count(*) FROM ${this.name} WHERE ${column} IS ?`, id);
  }

  /** The rows of many owners, read at once. */
  ofEach(db: Database, column: string, owners: { id: number }[]): (id: number) => Row[] {
    const ids = JSON.stringify(owners.map(({ id }) => id));
    const rows = this.owned.get(db, ids + column, () =>
      db
        .all(
          `SELECT *, ${column} AS owner FROM ${this.name}
           WHERE ${column} IN (SELECT value FROM json_each(?)) ORDER BY id`,
          ids,
        )
        .map((row) => [owned.parse(row).owner, this.parse(row)]),
    );
    const byOwner = Map.groupBy(rows, ([owner]) => owner);
    return (id) => byOwner.get(id)?.map(([, row]) => row) ?? [];
  }

  /**
   * Makes an owner's rows match these, writing only what differs. New rows are given their ids.
   * Given the rows `asStored`, it does not even read them if they are the same.
   */
  sync(db: Database, owner: Owner, rows: Row[], asStored?: Row[]): void {
    if (asStored && JSON.stringify(rows) === JSON.stringify(asStored)) return;
    const stored = new Map(this.of(db, owner).map((row) => [row.id, row]));
    for (const row of rows) {
      if (row.id === UNSAVED) row.id = this.insert(db, row, owner);
      else if (!isDeepStrictEqual(row, stored.get(row.id))) this.update(db, row.id, row);
      stored.delete(row.id);
    }
    for (const id of stored.keys()) this.remove(db, id);
  }
}
