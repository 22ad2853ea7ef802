import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Database } from './database';
import { columnsIn } from './names';
import { packSome, unpack } from './packs';
import { flag, Table } from './table';

/** Tables that undo leaves alone, each with its reason. Every other table is tracked. */
export const EXEMPT_TABLES = {
  history: 'the undo steps themselves',
  changes: 'the row images of those steps',
  packs: 'the images of old steps, compressed',
  preferences: 'the view position and dice mode are not part of the story',
  pictures: 'insert-only and keyed by hash; rows that use them are tracked',
  search: 'the search index, which follows the tracked tables through undo as well',
  search_config: 'part of that index',
  search_data: 'part of that index',
  search_docsize: 'part of that index',
  search_idx: 'part of that index',
  searchRecipe: 'how that index was made',
};

const steps = new Table(
  'history',
  'step',
  z.object({
    id: z.int(),
    label: z.string(),
    gesture: z.string().nullable(),
    request: z.string().nullable(),
    undone: flag,
  }),
);
export type Step = ReturnType<typeof steps.get>;

const TABLES = `
  SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name`;

export const trackedTables = (db: Database): string[] =>
  db.texts(TABLES).filter((name) => !(name in EXEMPT_TABLES));

export interface Recording<T> {
  result: T;
  label: string;
  /** Kept when the step can be run again for a reroll. */
  request: string | null;
}

const OF_STEP = 'stepId = ? AND tableName = ?';

/**
 * Undo and redo for any command, from row images that triggers take. No rule is ever run. A step
 * keeps one image of each row it touched, and both undo and redo swap that with the row.
 */
export class History {
  private readonly db: Database;
  private readonly columns = new Map<string, string[]>();
  private readonly beforeCommit: () => void;
  private isTracking = false;
  private paused = false;

  /** `beforeCommit` ends every transaction that records, undoes or redoes a step. */
  constructor(db: Database, beforeCommit: () => void) {
    this.db = db;
    this.beforeCommit = beforeCommit;
  }

  /**
   * Left until the first change, which spares the launch. It must come before any transaction that
   * may be rolled back, or the triggers would go with it.
   */
  startTracking(): void {
    const { db } = this;
    if (this.isTracking) return;
    // Temporary triggers keep the file free of code and follow the schema through migrations.
    // They are made far sooner together than one by one.
    db.transaction(() => {
      db.sqlite.exec(`
        CREATE TEMP TABLE recording (stepId INTEGER NOT NULL);
        CREATE TEMP TABLE replaying (tableName TEXT, rowId INTEGER, image TEXT)`);
      for (const table of trackedTables(db)) this.track(table);
    });
    this.isTracking = true;
  }

  private track(table: string): void {
    this.columns.set(table, columnsIn(this.db, table));
    const before = `OLD.id, ${this.imageOf(table, 'OLD')}`;
    const events = { INSERT: 'NEW.id, NULL', UPDATE: before, DELETE: before };
    const noteWrite = this.db.watch(table);
    for (const [event, values] of Object.entries(events)) {
      this.db.sqlite.exec(`
        CREATE TEMP TRIGGER track_${table}_${event} AFTER ${event} ON main.${table} BEGIN
          INSERT INTO changes (stepId, tableName, rowId, image)
          SELECT stepId, '${table}', ${values} FROM recording WHERE true ON CONFLICT DO NOTHING;
          ${noteWrite};
        END`);
    }
  }

  private columnsOf(table: string): string[] {
    const columns = this.columns.get(table);
    if (!columns) throw new Error(`The history names a table that is not tracked: ${table}`);
    return columns;
  }

  private imageOf(table: string, row: string): string {
    return `json_object(${this.columnsOf(table).map((name) => `'${name}', ${row}."${name}"`)})`;
  }

  /** The image of a changed row as it now stands. */
  private presentOf(table: string): string {
    return `(SELECT ${this.imageOf(table, 'now')} FROM ${table} now WHERE now.id = changes.rowId)`;
  }

  lastDone(): Step | undefined {
    return steps.first(this.db, 'WHERE undone = 0 ORDER BY id DESC');
  }

  nextUndone(): Step | undefined {
    return steps.first(this.db, 'WHERE undone = 1 ORDER BY id');
  }

  /** Tells two files apart that have the same size and count of commits. */
  digestOfLastStep(): string {
    const rows = this.db.all(`
      SELECT * FROM history JOIN changes ON stepId = id
      WHERE id = (SELECT max(id) FROM history WHERE undone = 0) LIMIT 20`);
    return createHash('sha1').update(JSON.stringify(rows)).digest('hex');
  }

  private noteTables(stepId: number): string[] {
    const tables = this.db.texts('SELECT DISTINCT tableName FROM changes WHERE stepId = ?', stepId);
    for (const table of tables) this.db.written.add(table);
    return tables;
  }

  /** Runs `work` as one transaction and one step. Work that changes nothing leaves redo alone. */
  record<T>(gesture: string | null, work: () => Recording<T>): T {
    if (this.paused) return work().result;
    const { db } = this;
    this.startTracking();
    return db.transaction(() => {
      const last = this.lastDone();
      const continued = gesture !== null && last?.gesture === gesture && !this.nextUndone();
      const id = continued ? last.id : db.number('SELECT max(id) FROM history') + 1;

      db.write('recording', 'INSERT INTO recording VALUES (?)', id);
      const { result, label, request } = work();
      db.write('recording', 'DELETE FROM recording');

      for (const table of this.noteTables(id))
        db.write(
          'changes',
          `DELETE FROM changes WHERE ${OF_STEP} AND image IS ${this.presentOf(table)}`,
          id,
          table,
        );
      const isEmpty = db.number('SELECT 1 FROM changes WHERE stepId = ?', id) === 0;
      if (continued && isEmpty) steps.remove(db, id);
      else if (continued) steps.update(db, id, { request: null });
      else if (!isEmpty) {
        db.write('history', 'DELETE FROM history WHERE undone = 1');
        steps.insert(db, { label, gesture, request, undone: false }, ['id', id]);
        packSome(db);
      }
      this.beforeCommit();
      return result;
    });
  }

  /**
   * Rows are put back before any is deleted. By then nothing that should remain refers to a
   * row that is going, so no cascade takes more than it should. This is also why tracked
   * tables have no unique index besides their id.
   */
  private replay(step: Step): Step {
    const { db } = this;
    db.transaction(() => {
      db.sqlite.pragma('defer_foreign_keys = ON');
      unpack(db, step.id);
      const tables = this.noteTables(step.id);
      db.run(
        'INSERT INTO replaying SELECT tableName, rowId, image FROM changes WHERE stepId = ?',
        step.id,
      );
      for (const table of tables)
        db.run(
          `UPDATE changes SET image = ${this.presentOf(table)} WHERE ${OF_STEP}`,
          step.id,
          table,
        );
      for (const table of tables) {
        const columns = this.columnsOf(table);
        db.run(
          `INSERT INTO ${table} (${columns.map((column) => `"${column}"`)})
           SELECT ${columns.map((column) => `image ->> '${column}'`)}
           FROM replaying WHERE tableName = ? AND image IS NOT NULL
           ON CONFLICT (id) DO UPDATE SET ${columns.map((column) => `"${column}" = excluded."${column}"`)}`,
          table,
        );
      }
      for (const table of tables) {
        db.run(
          `DELETE FROM ${table}
           WHERE id IN (SELECT rowId FROM replaying WHERE tableName = ? AND image IS NULL)`,
          table,
        );
      }
      db.run('DELETE FROM replaying');
      steps.update(db, step.id, { undone: !step.undone });
      this.beforeCommit();
    });
    return step;
  }

  undo(): Step | undefined {
    const step = this.lastDone();
    return step && this.replay(step);
  }

  redo(): Step | undefined {
    const step = this.nextUndone();
    return step && this.replay(step);
  }

  /**
   * Runs commands as one transaction that cannot be undone, which spares each its bookkeeping.
   * None is rolled back alone, so `work` must throw if any is refused.
   */
  beginAfter(work: () => void): void {
    this.startTracking();
    this.paused = true;
    try {
      this.db.transaction(() => {
        work();
        this.forget();
        this.beforeCommit();
      });
    } finally {
      this.paused = false;
    }
  }

  /** Makes the present the beginning. */
  forget(): void {
    this.db.write('history', 'DELETE FROM history');
  }
}
