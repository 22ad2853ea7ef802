import type Sqlite from 'better-sqlite3';

export type Value = string | number | Uint8Array | null;

interface Prepared {
  statement: Sqlite.Statement<Value[]>;
  tables: string[];
}

/** A connection that remembers its statements, and notes which tables they read and write. */
export class Database {
  readonly sqlite: Sqlite.Database;
  readonly read = new Set<string>();
  readonly written = new Set<string>();
  private readonly prepared = new Map<string, Prepared>();

  constructor(sqlite: Sqlite.Database) {
    this.sqlite = sqlite;
  }

  private prepare(sql: string, notes: Set<string>): Sqlite.Statement<Value[]> {
    let prepared = this.prepared.get(sql);
    if (!prepared) {
      const names = sql.matchAll(/\b(?:FROM|JOIN|INTO|UPDATE)\s+(\w+)/g);
      prepared = {
        statement: this.sqlite.prepare(sql),
        tables: [...names].flatMap((m) => m[1] ?? []),
      };
      this.prepared.set(sql, prepared);
    }
    for (const table of prepared.tables) notes.add(table);
    return prepared.statement;
  }

  all(sql: string, ...values: Value[]): unknown[] {
    return this.prepare(sql, this.read).all(...values);
  }

  /** The first column of the first row, as a number; 0 when there is none. */
  number(sql: string, ...values: Value[]): number {
    return Number(
      this.prepare(sql, this.read)
        .pluck()
        .get(...values) ?? 0,
    );
  }

  run(sql: string, ...values: Value[]): Sqlite.RunResult {
    return this.prepare(sql, this.written).run(...values);
  }

  /** Inside another transaction this is a savepoint. */
  transaction<T>(work: () => T): T {
    return this.sqlite.transaction(work)();
  }
}
