import type { Database } from '../database';
import { unpack } from '../packs';
import { FileTrouble } from '../trouble';
import { format1 } from './001/index';
import { format2 } from './002/index';
import { type Migration, type OnUnreadable, Upgrade } from './upgrade';

/** Forward only. A migration uses nothing of today's rules or schemas, since those move on. */
const MIGRATIONS: Migration[] = [({ db }) => db.sqlite.exec(format1), format2];

export const FORMAT_VERSION = MIGRATIONS.length;

function unsound(): never {
  throw new FileTrouble('damaged', 'The campaign’s file is damaged.');
}

interface Options {
  to?: number;
  /** For mending. A row that cannot be read is then dropped, and references are not checked. */
  onUnreadable?: OnUnreadable;
}

/** One transaction, so that a kill leaves the old format or the new. */
export function migrate(db: Database, options: Options = {}): void {
  const { to = FORMAT_VERSION, onUnreadable } = options;
  const from = db.format;
  if (from === to) return;
  const upgrade = new Upgrade(db, onUnreadable ?? unsound);
  // With them on, dropping a table to rebuild it would delete its children. They can be switched
  // only outside a transaction.
  const wereOn = db.number('PRAGMA foreign_keys');
  db.sqlite.pragma('foreign_keys = OFF');
  try {
    if (db.number('PRAGMA foreign_keys'))
      throw new Error('A migration cannot run inside another transaction.');
    db.transaction(() => {
      unpack(db);
      for (const migration of MIGRATIONS.slice(from, to)) migration(upgrade);
      if (!onUnreadable && db.number('SELECT 1 FROM pragma_foreign_key_check')) unsound();
      db.sqlite.pragma(`user_version = ${to}`);
    });
  } finally {
    db.sqlite.pragma(`foreign_keys = ${wereOn}`);
  }
}
