import { closeSync, openSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Database } from './database';
import { APPLICATION_ID, formatOf } from './header';
import { FORMAT_VERSION, migrate } from './migrations';
import { packAll, packsOf } from './packs';

export const IN_MEMORY = ':memory:';

function configure(sqlite: Sqlite.Database): void {
  // People copy and sync this file, and a copy taken under WAL lacks the latest commits.
  sqlite.pragma('journal_mode = DELETE');
  // On macOS, `fullfsync` would add three flushes of about 20 ms each to every key, so it stays off.
  sqlite.pragma('synchronous = EXTRA');
  sqlite.pragma('foreign_keys = ON');
  sqlite.pragma('temp_store = MEMORY');
  // The system caches the file too, so 2 MB are kept. A large change may still hold 16 before it spills.
  sqlite.pragma('cache_size = -2000');
  sqlite.pragma('cache_spill = 4000');
}

function connect(
  path: string | Buffer,
  prepare: (db: Database) => void,
  readonly = false,
): Database {
  const sqlite = new Sqlite(path, { fileMustExist: path !== IN_MEMORY, readonly });
  try {
    sqlite.pragma('trusted_schema = OFF');
    const db = new Database(sqlite);
    prepare(db);
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Never overwrites, and leaves nothing behind if `fill` fails. */
export function createFile(
  path: string,
  fill: (db: Database) => void,
  version = FORMAT_VERSION,
): Database {
  if (path !== IN_MEMORY) closeSync(openSync(path, 'wx'));
  try {
    return connect(path, (db) => {
      configure(db.sqlite);
      db.sqlite.pragma('foreign_keys = OFF');
      db.transaction(() => {
        db.sqlite.pragma(`application_id = ${APPLICATION_ID}`);
        migrate(db, { to: version });
        fill(db);
      });
      db.sqlite.pragma('foreign_keys = ON');
    });
  } catch (error) {
    if (path !== IN_MEMORY) rmSync(path, { force: true });
    throw error;
  }
}

/** Nothing is written until the file is known to be a campaign that this version understands. */
export function openFile(path: string): Database {
  formatOf(path);
  return connect(path, (db) => {
    configure(db.sqlite);
    if (db.format === FORMAT_VERSION) return;
    migrate(db);
    packAll(db);
  });
}

/** A campaign in memory, from the bytes of one in today's format. */
export const openBytes = (bytes: Buffer): Database => connect(bytes, (db) => configure(db.sqlite));

/** The file stays in the format it has, which may be an older one. */
export function openToRead(path: string, { mendIfInterrupted = false } = {}): Database {
  formatOf(path);
  return connect(path, () => {}, !mendIfInterrupted);
}

/** For a copy that is about to be thrown away, so nothing waits for the disk. */
export function upgradeScratchCopy(path: string, { keepUndo }: { keepUndo: boolean }): Database {
  formatOf(path);
  return connect(path, (db) => {
    db.sqlite.exec('PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF');
    if (!keepUndo) db.sqlite.exec('DELETE FROM changes; DELETE FROM history');
    if (!keepUndo && packsOf(db).length > 0) db.sqlite.exec('DELETE FROM packs');
    migrate(db);
  });
}

/** Throws unless the file can take a change and grow a little. What it holds stays the same. */
export const tryWriting = (db: Database): void =>
  db.transaction(() => {
    db.sqlite.exec(`
      INSERT INTO preferences VALUES ('trial', quote(zeroblob(32768)));
      DELETE FROM preferences WHERE key = 'trial'`);
  });

/** SQLite holds up the whole process while it waits for another program's lock. */
export const waitForLocks = (db: Database, isPatient: boolean): void =>
  void db.sqlite.pragma(`busy_timeout = ${isPatient ? 5000 : 50}`);

/** So that the next read comes from the file, whoever has written to it. */
export function forgetCachedPages(db: Database): void {
  db.sqlite.pragma('shrink_memory');
  db.forget();
}
