import { createHash } from 'node:crypto';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { codeOf, FileTrouble } from './trouble';

export interface Claim {
  release(): void;
}

export const realPath = (path: string): string =>
  existsSync(path) ? realpathSync.native(path) : resolve(path);

function lockFor(path: string): string {
  const key = createHash('sha256').update(realPath(path)).digest('hex').slice(0, 32);
  return join(tmpdir(), `trovekeeper-${key}.lock`);
}

/**
 * Makes this process the only Trovekeeper that writes to a campaign. The lock is the system's, so it
 * ends with the process however that ends, and it is on a file of its own, so the campaign stays
 * free to be read, copied and synced.
 */
export function claim(path: string, advice: string): Claim {
  const lock = lockFor(path);
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(lock, { timeout: 0 });
    sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    sqlite?.close();
    if (codeOf(error) === 'SQLITE_BUSY') {
      const sentence = `“${basename(path)}” is open in another Trovekeeper. ${advice}`;
      throw new FileTrouble('busy', sentence);
    }
    // Nowhere to keep a lock is no reason to refuse: an open campaign notices other writers anyway.
    return { release() {} };
  }
  return {
    release() {
      sqlite.close();
      try {
        rmSync(lock);
      } catch {
        // It is the next holder's by now, or was cleared away with the other temporary files.
      }
    },
  };
}
