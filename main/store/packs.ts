// The row images of old undo steps are most of a long campaign's file, so they are kept compressed.
import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import type { Database } from './database';
import { FileTrouble } from './trouble';

/** The steps in a pack. At least as many of the latest stay loose, so that undo seldom opens one. */
const STEPS = 100;

const change = z.tuple([z.int(), z.string(), z.int(), z.string().nullable()]);
/** A row of `changes`: its step, its table, the row's id and its image. */
export type Change = z.infer<typeof change>;

/** Undefined if the pack is damaged. */
export function changesIn(bytes: unknown): Change[] | undefined {
  try {
    const text = inflateSync(z.instanceof(Uint8Array).parse(bytes)).toString();
    return z.array(change).parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

const hasPacks = (db: Database): boolean => db.format > 1;

/** A pack's id is that of its last step. */
export const packsOf = (db: Database, fromStep = 0): number[] =>
  hasPacks(db) ? db.numbers('SELECT id FROM packs WHERE id >= ? ORDER BY id', fromStep) : [];

export const readPack = (db: Database, id: number): Change[] | undefined =>
  changesIn(db.sqlite.prepare('SELECT bytes FROM packs WHERE id = ?').pluck().get(id));

export const putChange = (db: Database, row: Change) =>
  db.write('changes', 'INSERT INTO changes VALUES (?, ?, ?, ?)', ...row);

/** Makes this step and every later one loose again. */
export function unpack(db: Database, fromStep = 0): void {
  for (const id of packsOf(db, fromStep)) {
    const changes = readPack(db, id);
    if (!changes) throw new FileTrouble('damaged', 'The campaign’s undo history is damaged.');
    for (const row of changes) putChange(db, row);
    db.write('packs', 'DELETE FROM packs WHERE id = ?', id);
  }
}

/** Packs the oldest loose steps. False if there are too few. */
export function packSome(db: Database): boolean {
  const last = db.number('SELECT min(stepId) FROM changes') + STEPS - 1;
  if (last + STEPS > db.number('SELECT max(id) FROM history WHERE undone = 0')) return false;
  const rows = db.sqlite.prepare('SELECT * FROM changes WHERE stepId <= ?').raw().all(last);
  db.write('packs', 'INSERT INTO packs VALUES (?, ?)', last, deflateSync(JSON.stringify(rows)));
  db.write('changes', 'DELETE FROM changes WHERE stepId <= ?', last);
  return true;
}

/** For a file whose whole history is loose, as it is after an upgrade or a mending. */
export function packAll(db: Database): void {
  const packs = db.transaction(() => {
    let count = 0;
    while (packSome(db)) count++;
    return count;
  });
  if (packs > 0) db.sqlite.exec('VACUUM');
}
