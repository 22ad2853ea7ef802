import { createHash } from 'node:crypto';
import type { Database } from './database';
import { createFile, IN_MEMORY } from './file';
import { codeOf, damaged } from './trouble';

const COLUMNS = `
  SELECT t.name || '.' || c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
  WHERE t.type = 'table' ORDER BY 1`;

const columnsOf = ({ sqlite }: Database) => new Set(sqlite.prepare(COLUMNS).pluck().all());

function hasItsTables(db: Database): boolean {
  const model = createFile(IN_MEMORY, () => {}, db.number('PRAGMA user_version'));
  const expected = columnsOf(model);
  model.sqlite.close();
  return expected.isSubsetOf(columnsOf(db));
}

/** SQLite has no checksums, so a picture's hash is all that can vouch for its bytes. */
function hasItsPictures({ sqlite }: Database): boolean {
  const pictures = sqlite.prepare<[], { hash: string; bytes: Uint8Array }>(
    'SELECT hash, bytes FROM pictures',
  );
  for (const { hash, bytes } of pictures.iterate())
    if (createHash('sha256').update(bytes).digest('hex') !== hash) return false;
  return true;
}

const isSound = (db: Database): boolean =>
  db.sqlite.pragma('integrity_check(1)', { simple: true }) === 'ok' &&
  hasItsTables(db) &&
  db.sqlite.prepare('PRAGMA foreign_key_check').get() === undefined &&
  db.number('SELECT count(*) FROM campaign, dice') === 1 &&
  hasItsPictures(db);

/** Reads every page, and so takes as long as the file is large. */
export function verify(db: Database, name: string): void {
  try {
    if (isSound(db)) return;
  } catch (error) {
    if (!/^SQLITE_(CORRUPT|NOTADB|ERROR|TOOBIG)/.test(codeOf(error))) throw error;
  }
  throw damaged(name);
}
