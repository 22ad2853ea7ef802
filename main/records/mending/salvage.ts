// Reads whatever can still be read of a damaged file into a new one of the same format.
import Sqlite from 'better-sqlite3';
import { Database } from '#store/database';
import { trackedTables } from '#store/history';
import { columnsIn, quoted } from '#store/names';
import { changesIn, putChange } from '#store/packs';
import { isDamage } from '#store/trouble';
import { hasSoundPages, matchesItsHash } from '#store/verify';
import type { Damage } from './damage';

type Row = Record<string, unknown>;

/** How far to look past the last row, when nothing can say how many there were. */
const GUESSED_ROWS = 5000;
const MOST_ROWS = 20_000_000;

/** Undefined if the damage is in the way. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}

/** `path` must be a scratch copy. */
export function openDamaged(path: string): Database {
  const sqlite = new Sqlite(path).unsafeMode();
  sqlite.pragma('trusted_schema = OFF');
  // A value that is not allowed is then no reason to doubt the page that it is on.
  sqlite.pragma('ignore_check_constraints = ON');
  // SQLite then reads on in a file that is cut short, or has a table's definition spoilt.
  sqlite.pragma('writable_schema = ON');
  // Without its indexes, a table is read and judged by its own pages alone.
  attempt(() =>
    sqlite.exec(`
      DELETE FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL;
      PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON`),
  );
  return new Database(sqlite);
}

/** Puts a row into `table`, and is false if the table's constraints do not allow it. */
export function inserter(db: Database, table: string): (row: Row) => boolean {
  const columns = columnsIn(db, table);
  const insert = db.sqlite.prepare(
    `REPLACE INTO ${quoted(table)} (${columns.map(quoted)}) VALUES (${columns.map(() => '?')})`,
  );
  return (row) =>
    columns.every((column) => column in row) &&
    attempt(() => insert.run(columns.map((column) => row[column]))) !== undefined;
}

export const lastIdGiven = (db: Database, table: string): number =>
  attempt(() => db.number('SELECT seq FROM sqlite_sequence WHERE name = ?', table)) ?? 0;

/** Scans until it meets damage, steps over that an id at a time, and scans on. */
function readAround(from: Database, table: string, keep: (row: Row, id: number) => void): number[] {
  const select = (clause: string) =>
    from.sqlite.prepare<[number], Row & { at: number }>(
      `SELECT rowid AS at, * FROM ${quoted(table)} WHERE ${clause}`,
    );
  const statements = attempt(() => ({ onward: select('rowid >= ?'), one: select('rowid = ?') }));
  if (!statements) return [];
  const last =
    lastIdGiven(from, table) ||
    attempt(() => from.number(`SELECT max(rowid) FROM ${quoted(table)}`));
  const unreadable: number[] = [];
  let [next, reached] = [0, 0];
  const take = ({ at, ...row }: Row & { at: number }) => {
    keep(row, at);
    if (at <= (last ?? MOST_ROWS)) reached = Math.max(reached, at);
  };
  const scan = () => {
    for (const row of statements.onward.iterate(next)) take(row);
    return true;
  };
  while (!attempt(scan)) {
    next = Math.max(next, reached + 1);
    if (next > Math.min(MOST_ROWS, last ?? reached + GUESSED_ROWS)) break;
    const found = attempt(() => statements.one.all(next));
    if (found) found.forEach(take);
    else unreadable.push(next);
    next++;
  }
  return unreadable;
}

const isWhole = (from: Database, table: string): boolean =>
  attempt(() => hasSoundPages(from, quoted(table))) === true;

function salvageRecords(from: Database, db: Database, damage: Damage): void {
  for (const table of trackedTables(db)) {
    const hasItsColumns = attempt(() => columnsIn(from, table).length > 0);
    if (!hasItsColumns || !isWhole(from, table))
      damage.incomplete.set(table, lastIdGiven(from, table) || Infinity);
    const insert = inserter(db, table);
    // What a spoilt page gives may be another table's, so it is not named.
    const keep = (row: Row, id: number) =>
      insert(row) || damage.note(table, id, damage.incomplete.has(table) ? undefined : row);
    for (const id of readAround(from, table, keep)) damage.note(table, id);
  }
  // A spoilt page can give rubbish under the id of a row that is sound.
  for (const { table, id } of damage.lost)
    if (db.number(`SELECT 1 FROM ${quoted(table)} WHERE id = ?`, id)) damage.forget(table, id);
}

function salvageUndo(from: Database, db: Database, damage: Damage): void {
  const [insertStep, insertChange] = [inserter(db, 'history'), inserter(db, 'changes')];
  const steps: number[] = [];
  const keep = (row: Row, id: number) => (insertStep(row) ? steps.push(id) : damage.steps.add(id));
  for (const id of readAround(from, 'history', keep)) damage.steps.add(id);
  readAround(from, 'packs', ({ bytes }) => {
    for (const change of changesIn(bytes) ?? []) attempt(() => putChange(db, change));
  });
  for (const id of steps) {
    if (db.number('SELECT 1 FROM changes WHERE stepId = ?', id)) continue;
    const changes = attempt(() =>
      from.sqlite.prepare<[number], Row>('SELECT * FROM changes WHERE stepId = ?').all(id),
    );
    if (!changes?.length || !changes.every(insertChange)) damage.steps.add(id);
  }
  // Half a step would do harm, and there is no telling which steps are whole.
  if (damage.steps.size === 0 && !(isWhole(from, 'history') && isWhole(from, 'changes')))
    for (const id of [0, ...steps]) damage.steps.add(id);
}

export function keepCounters(from: Database, db: Database): void {
  const counters = from.sqlite.prepare<[], Row>('SELECT * FROM sqlite_sequence');
  for (const { name, seq } of attempt(() => counters.all()) ?? []) {
    if (typeof name !== 'string' || typeof seq !== 'number' || seq > MOST_ROWS) continue;
    if (seq <= db.number('SELECT seq FROM sqlite_sequence WHERE name = ?', name)) continue;
    db.run('DELETE FROM sqlite_sequence WHERE name = ?', name);
    db.run('INSERT INTO sqlite_sequence VALUES (?, CAST(? AS INTEGER))', name, seq);
  }
}

export function salvage(from: Database, db: Database, damage: Damage): void {
  salvageRecords(from, db, damage);
  salvageUndo(from, db, damage);
  attempt(() => keepCounters(from, db));
  readAround(from, 'preferences', inserter(db, 'preferences'));

  const insertPicture = inserter(db, 'pictures');
  readAround(from, 'pictures', ({ hash, type, bytes }) => {
    if (matchesItsHash({ hash, bytes })) insertPicture({ hash, type, bytes });
  });
}
