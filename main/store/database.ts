import type Sqlite from 'better-sqlite3';
import { z } from 'zod';

export type Value = string | number | Uint8Array | null;

interface Prepared {
  statement: Sqlite.Statement<[Value[]]>;
  /** The tables that it reads, once somebody has asked. */
  tables?: string[];
}

type Instruction = [
  address: number,
  opcode: string,
  cursor: number,
  rootPage: number,
  file: number,
];

const [numbers, texts] = [z.array(z.number()), z.array(z.string())];

/** A connection that remembers its statements, and knows which tables have been read and written. */
export class Database implements Disposable {
  readonly sqlite: Sqlite.Database;
  readonly written = new Set<string>();
  private read: Set<string> | null = null;
  private readonly prepared = new Map<string, Prepared>();
  private tablesByRootPage: Map<number, string> | undefined;
  private readonly writesTo = new Map<string, number>();
  private revision = 0;
  private ticks = 0;
  private forgotAt = 0;
  /** Of the watched tables only. */
  private readonly writtenAt = new Map<string, number>();

  constructor(sqlite: Sqlite.Database) {
    this.sqlite = sqlite;
    sqlite.function('note_write', (table) => {
      this.writtenAt.set(String(table), ++this.ticks);
    });
  }

  get format(): number {
    return this.number('PRAGMA user_version');
  }

  get bytes(): number {
    return this.number('PRAGMA page_count') * this.number('PRAGMA page_size');
  }

  private prepare(sql: string): Prepared {
    const prepared = this.prepared.get(sql) ?? { statement: this.sqlite.prepare<[Value[]]>(sql) };
    this.prepared.set(sql, prepared);
    return prepared;
  }

  /** SQLite's own plan for a statement says which tables and indexes it opens. */
  private tablesOpenedBy(sql: string, values: Value[]): string[] {
    const rows = <Row>(sql: string, ...values: Value[]) =>
      this.sqlite.prepare<[Value[]], Row>(sql).raw().all(values);
    this.tablesByRootPage ??= new Map(
      rows<[number, string]>('SELECT rootpage, tbl_name FROM sqlite_schema'),
    );
    const opened = rows<Instruction>(`EXPLAIN ${sql}`, ...values).filter(
      ([, opcode, , , file]) => (opcode === 'OpenRead' || opcode === 'ReopenIdx') && file === 0,
    );
    return opened.flatMap(([, , , rootPage]) => this.tablesByRootPage?.get(rootPage) ?? []);
  }

  private query(sql: string, values: Value[]): Prepared['statement'] {
    const prepared = this.prepare(sql);
    if (this.read) {
      prepared.tables ??= this.tablesOpenedBy(sql, values);
      this.noteRead(prepared.tables);
    }
    return prepared.statement;
  }

  all(sql: string, ...values: Value[]): readonly unknown[] {
    return this.query(sql, values).pluck(false).all(values);
  }

  /** The first column of every row. */
  numbers(sql: string, ...values: Value[]): number[] {
    return numbers.parse(this.query(sql, values).pluck().all(values));
  }

  texts(sql: string, ...values: Value[]): string[] {
    return texts.parse(this.query(sql, values).pluck().all(values));
  }

  /** The first column of the first row, as a number; 0 when there is none. */
  number(sql: string, ...values: Value[]): number {
    const statement = this.query(sql, values).pluck();
    return Number(statement.get(values) ?? 0);
  }

  /** Which tables it changed is for the undo triggers to say. */
  run(sql: string, ...values: Value[]): Sqlite.RunResult {
    this.revision++;
    return this.prepare(sql).statement.run(values);
  }

  /** For a statement that is known to write to this table. */
  write(table: string, sql: string, ...values: Value[]): Sqlite.RunResult {
    this.written.add(table);
    this.writesTo.set(table, (this.writesTo.get(table) ?? 0) + 1);
    return this.run(sql, ...values);
  }

  /** What `work` gives, and the tables that it read. */
  reading<T>(work: () => T): [T, string[]] {
    const [outer, own] = [this.read, new Set<string>()];
    this.read = own;
    try {
      return [work(), [...own]];
    } finally {
      this.read = outer;
      this.noteRead(own);
    }
  }

  /** For an answer that depends on these tables without reading them now. */
  noteRead(tables: Iterable<string>): void {
    for (const table of tables) this.read?.add(table);
  }

  /** Rises with each rollback, and each write that is not known to be to one of these tables. */
  revisionApartFrom(tables: readonly string[]): number {
    return tables.reduce((rest, table) => rest - (this.writesTo.get(table) ?? 0), this.revision);
  }

  /** Gives a statement that a trigger must run for every insert, update and delete in the table. */
  watch(table: string): string {
    this.writtenAt.set(table, ++this.ticks);
    return `SELECT note_write('${table}')`;
  }

  get isWatched(): boolean {
    return this.writtenAt.size > 0;
  }

  get moment(): number {
    return this.ticks;
  }

  /** False for a table that is not watched, since there is no telling. */
  isUnchangedSince(moment: number, tables: string[]): boolean {
    return (
      this.forgotAt <= moment &&
      tables.every((table) => (this.writtenAt.get(table) ?? Infinity) <= moment)
    );
  }

  /** For when any table may have changed, with no trigger to say so. */
  forget(): void {
    this.forgotAt = ++this.ticks;
  }

  /** Inside another transaction this is a savepoint. */
  transaction<T>(work: () => T): T {
    try {
      return this.sqlite.transaction(work)();
    } catch (error) {
      this.revision++;
      this.forget();
      throw error;
    }
  }

  async copyTo(path: string): Promise<void> {
    await this.sqlite.backup(path);
  }

  close(): void {
    this.sqlite.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }
}
