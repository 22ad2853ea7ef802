import type { Database } from '../database';
import { format1 } from './001/index';

/** Forward only. Each must also rewrite the row images in `changes` for the tables it alters. */
const MIGRATIONS = [format1];

export const FORMAT_VERSION = MIGRATIONS.length;

export function migrate(db: Database, to = FORMAT_VERSION): void {
  const from = db.number('PRAGMA user_version');
  if (from === to) return;
  db.transaction(() => {
    for (const sql of MIGRATIONS.slice(from, to)) db.sqlite.exec(sql);
    db.sqlite.pragma(`user_version = ${to}`);
  });
}
