// Takes from a backup what the damaged file has lost.
import type { Database } from '#store/database';
import { quoted } from '#store/names';
import type { Damage } from './damage';
import { inserter, keepCounters, lastIdGiven } from './salvage';

type Row = Record<string, unknown> & { id: number };

export const rowIn = (db: Database, table: string, id: number): Row | undefined =>
  db.sqlite.prepare<[number], Row>(`SELECT * FROM ${quoted(table)} WHERE id = ?`).get(id);

/** Puts back one row as the backup has it. False if it has none. */
export type Recover = (table: string, id: number) => boolean;

export function recovering(backup: Database | null, db: Database, damage: Damage): Recover {
  return (table, id) => {
    const row = backup && !damage.wasRecovered(table, id) && rowIn(backup, table, id);
    if (!row || !inserter(db, table)(row)) return false;
    damage.noteRecovered(table, id, row);
    return true;
  };
}

/** A row that has gone without a trace was deleted if a step since the backup touched it. */
function vanished(backup: Database, db: Database, table: string): Set<number> {
  const idsIn = (one: Database) => new Set(one.numbers(`SELECT id FROM ${quoted(table)}`));
  const touched = db.numbers(
    `SELECT rowId FROM changes JOIN history ON id = stepId
     WHERE tableName = ? AND (stepId > ?) <> undone`,
    table,
    backup.number('SELECT max(id) FROM history WHERE NOT undone'),
  );
  return idsIn(backup).difference(idsIn(db)).difference(new Set(touched));
}

/** Pictures are never changed or deleted, so any that only the backup has was lost. */
function recoverPictures(backup: Database, db: Database, damage: Damage): void {
  const insert = inserter(db, 'pictures');
  const pictures = backup.sqlite.prepare<[], { hash: string }>('SELECT * FROM pictures');
  for (const picture of pictures.iterate())
    if (!db.number('SELECT 1 FROM pictures WHERE hash = ?', picture.hash) && insert(picture))
      damage.picturesRecovered++;
}

export function recoverFrom(backup: Database, db: Database, damage: Damage): void {
  const recover = recovering(backup, db, damage);
  for (const { table, id, row } of damage.lost) {
    const isDoubtful = !row || damage.incomplete.has(table);
    if (!recover(table, id) && isDoubtful && id <= lastIdGiven(backup, table))
      damage.forget(table, id);
  }
  for (const table of damage.incomplete.keys())
    for (const id of vanished(backup, db, table)) recover(table, id);
  recoverPictures(backup, db, damage);
  keepCounters(backup, db);
}
