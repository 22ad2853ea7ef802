import { parse } from 'node:path';
import type { Mending } from '#shared/contract/safety';
import { refuse } from '#shared/refusal';
import { lineageOf } from '#store/backups/facts';
import type { Database } from '#store/database';
import { createFile, openToRead, upgradeScratchCopy } from '#store/file';
import { formatOf } from '#store/header';
import { trackedTables } from '#store/history';
import { FORMAT_VERSION, migrate } from '#store/migrations/index';
import { quoted } from '#store/names';
import { packAll } from '#store/packs';
import { Scratch } from '#store/scratch';
import { isDamage } from '#store/trouble';
import { unsoundRows, unsoundSteps } from '#store/verify';
import { checkSoundness } from '../soundness';
import { STORED_TABLES } from '../stored-tables';
import { Damage } from './damage';
import { recoverFrom, recovering } from './from-backup';
import { findMissingPictures, mendReferences, shortenUndo, supplyEssentials } from './references';
import { reportOf } from './report';
import { attempt, openDamaged, salvage } from './salvage';

export interface MendOrder {
  from: string;
  /** A path that is not yet taken. */
  to: string;
  /** Newest first. */
  backups: { path: string; at: number }[];
}

function salvaged(from: string, to: string, scratch: Scratch, damage: Damage): Database {
  using damagedFile = openDamaged(scratch.copyOf(from));
  const stated = attempt(() => damagedFile.format) ?? 0;
  const version = stated >= 1 && stated <= FORMAT_VERSION ? stated : FORMAT_VERSION;
  const db = createFile(to, (db) => salvage(damagedFile, db, damage), version);
  db.sqlite.pragma('foreign_keys = OFF');
  return db;
}

function dropUnsoundValues(db: Database, damage: Damage): void {
  for (const table of STORED_TABLES) {
    for (const row of [...unsoundRows(db, table)]) {
      db.run(`DELETE FROM ${quoted(table.name)} WHERE id = ?`, row.id);
      damage.note(table.name, row.id, row);
    }
  }
  for (const id of unsoundSteps(db, STORED_TABLES)) damage.steps.add(id);
}

/** The newest that is sound and of this campaign, in today's format. */
async function bestBackup(order: MendOrder, lineage: string | undefined, scratch: Scratch) {
  for (const { path, at } of order.backups) {
    let db: Database | undefined;
    try {
      db = upgradeScratchCopy(scratch.copyOf(path), { keepUndo: true });
      await checkSoundness(db, path, 'records');
      if ((lineage ?? lineageOf(db)) === lineageOf(db)) return { db, at, path };
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    db?.close();
  }
  return null;
}

/** A migration works one table out from others, so they are made as whole as they can be first. */
function upgrade(db: Database, backupPath: string | undefined, damage: Damage): void {
  const version = db.format;
  if (version === FORMAT_VERSION) return;
  if (backupPath && formatOf(backupPath) === version) {
    using backup = openToRead(backupPath);
    db.transaction(() => recoverFrom(backup, db, damage));
  }
  migrate(db, { onUnreadable: (table, id, row) => damage.note(table, id, row) });
}

export async function rebuild(order: MendOrder): Promise<Mending> {
  const damage = new Damage();
  using scratch = new Scratch();
  using db = salvaged(order.from, order.to, scratch, damage);
  const lineage = db.number('SELECT 1 FROM dice') ? lineageOf(db) : undefined;
  const best = await bestBackup(order, lineage, scratch);
  using backup = best?.db ?? null;
  if (!backup && trackedTables(db).every((name) => !db.number(`SELECT 1 FROM ${quoted(name)}`)))
    refuse('Nothing in that file can be read, and this computer has no backup of it.');
  upgrade(db, best?.path, damage);

  const mending = db.transaction(() => {
    dropUnsoundValues(db, damage);
    if (backup) recoverFrom(backup, db, damage);
    const recover = recovering(backup, db, damage);
    const gone = mendReferences(db, recover, damage);
    supplyEssentials(db, parse(order.from).name, recover);
    gone.push(...mendReferences(db, recover, damage));
    findMissingPictures(db, damage);
    const isShortened = shortenUndo(db, gone, damage);
    return {
      ...reportOf(damage, { hadBackup: backup !== null }),
      backupAt: best?.at ?? null,
      undoSteps: isShortened ? db.number('SELECT count(*) FROM history WHERE NOT undone') : null,
    };
  });
  packAll(db);
  return mending;
}
