import { createHash } from 'node:crypto';
import { type Contents, contents } from '#shared/contract/safety';
import type { Database } from '../database';
import { layoutOf } from '../dump/layout';
import { quoted } from '../names';
import { FileTrouble } from '../trouble';

export interface Facts {
  contents: Contents;
  /** The same for two files that differ at most in which view was open. */
  digest: string;
}

/** Follows a campaign through any change of name or place, and is shared by its copies. */
export function lineageOf(db: Database): string {
  const [seed] = db.texts('SELECT CAST(seed AS TEXT) FROM dice WHERE seed NOT NULL');
  if (seed === undefined) throw new FileTrouble('damaged', 'The campaign’s file is damaged.');
  return createHash('sha256').update(seed).digest('hex');
}

// Also run on a file that is about to be migrated, so it must suit every format.
const CONTENTS = `
  SELECT name, night,
    (SELECT user_version FROM pragma_user_version) AS formatVersion,
    (SELECT count(*) FROM characters) AS characters,
    (SELECT count(*) FROM holdings) AS holdings,
    (SELECT count(*) FROM fights) AS fights,
    (SELECT count(*) FROM notes) AS notes,
    (SELECT label FROM history WHERE undone = 0 ORDER BY id DESC LIMIT 1) AS lastStep,
    (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size) AS bytes
  FROM campaign`;

function digestOf(db: Database): string {
  const selections = [
    ...layoutOf(db)
      .filter(({ table }) => table !== 'preferences')
      .map(({ table, keys }) => `* FROM ${quoted(table)} ORDER BY ${keys.map(quoted)}`),
    "* FROM preferences WHERE key <> 'position' ORDER BY key",
    '* FROM history ORDER BY id',
    '* FROM sqlite_sequence ORDER BY name',
    'hash FROM pictures ORDER BY hash',
  ];
  const hash = createHash('sha256');
  for (const selection of selections) {
    hash.update(selection);
    for (const row of db.sqlite.prepare(`SELECT ${selection}`).raw().iterate())
      hash.update(JSON.stringify(row));
  }
  return hash.digest('hex');
}

export const factsOf = (db: Database): Facts => ({
  contents: contents.parse(db.all(CONTENTS)[0]),
  digest: digestOf(db),
});
