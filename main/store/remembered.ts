// One key reads the same rows many times over, so they are kept until their tables are written to.
import type { Database } from './database';

/** In rows, for each `Remembered`. */
const MOST_KEPT = 1000;

/** Far quicker than `structuredClone`, for data such as JSON can hold. */
function copyOf<T>(value: T): T;
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const part = copy[key];
    if (typeof part === 'object' && part !== null) copy[key] = copyOf(part);
  }
  return copy;
}

interface Kept<Row> {
  rows: Row[];
  tables: string[];
  /** The database's `moment` when they were read. */
  at: number;
}

/** Lists of plain data that follow from tables alone. Whoever asks gets a copy of their own to change. */
export class Remembered<Row> {
  private readonly shelves = new WeakMap<
    Database,
    { kept: Map<string, Kept<Row>>; size: number }
  >();

  /** `key` must tell apart whatever else `read` depends on. */
  get(db: Database, key: string, read: () => Row[]): Row[] {
    if (!db.isWatched) return read();
    let shelf = this.shelves.get(db);
    const kept = shelf?.kept.get(key);
    if (kept && db.isUnchangedSince(kept.at, kept.tables)) {
      db.noteRead(kept.tables);
      return copyOf(kept.rows);
    }
    const at = db.moment;
    const [rows, tables] = db.reading(read);
    if (rows.length >= MOST_KEPT || !db.isUnchangedSince(at, tables)) return rows;
    if (!shelf || shelf.size + rows.length >= MOST_KEPT) {
      shelf = { kept: new Map(), size: 0 };
      this.shelves.set(db, shelf);
    }
    shelf.size += rows.length - (shelf.kept.get(key)?.rows.length ?? -1);
    shelf.kept.set(key, { rows, tables, at });
    return copyOf(rows);
  }
}

/** `read`, done again only once a table that it read has been written to. */
export function remembered<Row>(read: (db: Database) => Row[]): (db: Database) => Row[] {
  const lists = new Remembered<Row>();
  return (db) => lists.get(db, '', () => read(db));
}
