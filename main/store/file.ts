import { closeSync, existsSync, openSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import Sqlite from 'better-sqlite3';
import { refuse } from '#shared/refusal';
import { Database } from './database';
import { FORMAT_VERSION, migrate } from './migrations';

/** "TROV" */
const APPLICATION_ID = 0x54524f56;

export const IN_MEMORY = ':memory:';

function configure(sqlite: Sqlite.Database): void {
  // People copy and sync this file, and a copy taken under WAL lacks the latest commits.
  sqlite.pragma('journal_mode = DELETE');
  sqlite.pragma('synchronous = EXTRA');
  sqlite.pragma('fullfsync = ON');
  sqlite.pragma('foreign_keys = ON');
  sqlite.pragma('temp_store = MEMORY');
}

function connect(path: string, prepare: (db: Database) => void, readonly = false): Database {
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
      db.transaction(() => {
        db.sqlite.pragma(`application_id = ${APPLICATION_ID}`);
        migrate(db, version);
        fill(db);
      });
    });
  } catch (error) {
    if (path !== IN_MEMORY) rmSync(path, { force: true });
    throw error;
  }
}

function connectToCampaign(path: string, readonly: boolean): Database {
  const name = `“${basename(path)}”`;
  if (!existsSync(path)) refuse(`${name} is no longer there. It may have been moved or renamed.`);
  const prepare = (db: Database) => {
    if (db.number('PRAGMA application_id') !== APPLICATION_ID)
      refuse(`${name} is not a Trovekeeper campaign.`);
    if (db.number('PRAGMA user_version') > FORMAT_VERSION) {
      refuse(`${name} was saved by a newer Trovekeeper. Update the app to open it.`);
    }
    if (readonly) return;
    configure(db.sqlite);
    migrate(db);
  };
  return connect(path, prepare, readonly);
}

/** Nothing is written until the file is known to be a campaign that this version understands. */
export const openFile = (path: string): Database => connectToCampaign(path, false);

/** The file stays in the format it has, which may be an older one. */
export const openToRead = (path: string): Database => connectToCampaign(path, true);

const TROUBLES: [code: RegExp, sentence: string][] = [
  [/^SQLITE_NOTADB/, 'That file is not a Trovekeeper campaign.'],
  [/^SQLITE_CORRUPT/, 'The campaign file is damaged. It has been left as it was.'],
  [
    /^(SQLITE_FULL|ENOSPC)/,
    'The disk is full, so that was not saved. Free some space and try again.',
  ],
  [
    /^(SQLITE_BUSY|SQLITE_LOCKED)/,
    'Another program is using the campaign file. Close it and try again.',
  ],
  [
    /^SQLITE_READONLY_ROLLBACK/,
    'The campaign was interrupted while saving. Open it in Trovekeeper once, which mends it.',
  ],
  [
    /^(SQLITE_READONLY|EROFS|EACCES|EPERM)/,
    'That was not saved: the file or its folder cannot be written to.',
  ],
  [
    /^(SQLITE_CANTOPEN|SQLITE_IOERR)/,
    'The campaign file could not be reached. Is its disk still connected?',
  ],
  [/^ENOENT/, 'That file or folder is no longer there. Is its disk still connected?'],
];

/** A sentence for the GM, if the error is the file's or the disk's rather than ours. */
export function explainTrouble(error: unknown): string | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return TROUBLES.find(([pattern]) => pattern.test(code))?.[1];
}
