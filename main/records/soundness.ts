// What `check`, backups and exports ask of a file. It reads every page, so it is never done in play.
import { basename } from 'node:path';
import type { Database } from '#store/database';
import { openToRead, upgradeScratchCopy } from '#store/file';
import { trackedTables } from '#store/history';
import { FORMAT_VERSION } from '#store/migrations/index';
import { Scratch } from '#store/scratch';
import { codeOf, damaged, isDamage } from '#store/trouble';
import * as verify from '#store/verify';
import { STORED_TABLES } from './stored-tables';

/** An export leaves out the indexes and the undo history, so damage to them does not stop one. */
type Scope = 'whole file' | 'records';

const HAS_ITS_ESSENTIALS = `
  SELECT count(*) = 1 AND NOT EXISTS (SELECT 1 FROM holdings WHERE id NOT IN (SELECT id FROM maps))
  FROM campaign, dice, houseRules WHERE fightId IS NULL`;

/** Stops at the first, which also lets go of the statement that found it. */
const isEmpty = (faults: Generator<unknown>): boolean => faults.every(() => false);

const holdsSoundValues = (db: Database, scope: Scope): boolean =>
  db.number(HAS_ITS_ESSENTIALS) === 1 &&
  STORED_TABLES.every((table) => isEmpty(verify.unsoundRows(db, table))) &&
  (scope === 'records' || isEmpty(verify.unsoundSteps(db, STORED_TABLES)));

async function upgradedCopy(db: Database, scratch: Scratch, keepUndo: boolean): Promise<Database> {
  const path = scratch.pathFor('Campaign.trove');
  await db.copyTo(path);
  return upgradeScratchCopy(path, { keepUndo });
}

async function isSound(db: Database, scope: Scope): Promise<boolean> {
  const isWellFormed =
    (scope === 'records' || verify.hasSoundIndexes(db)) &&
    verify.hasItsTables(db) &&
    [...trackedTables(db), ...(scope === 'records' ? [] : ['changes'])].every((table) =>
      verify.hasItsReferences(db, table),
    ) &&
    verify.hasItsPictures(db);
  if (!isWellFormed) return false;
  if (db.format === FORMAT_VERSION) return holdsSoundValues(db, scope);

  // An older file is sound if it upgrades to one that is.
  using scratch = new Scratch();
  using upgraded = await upgradedCopy(db, scratch, scope === 'whole file');
  return holdsSoundValues(upgraded, scope);
}

/** Holds every stored value to its schema, and never writes to `db`. */
export async function checkSoundness(db: Database, name: string, scope: Scope = 'whole file') {
  try {
    if (await isSound(db, scope)) return;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  throw damaged(name);
}

/** A save that was interrupted has to be rolled back before a file can be read, so a copy is. */
export function openUnwritten(path: string, scratch: Scratch): Database {
  const db = openToRead(path);
  try {
    db.number('PRAGMA user_version');
    return db;
  } catch (error) {
    db.close();
    if (codeOf(error) !== 'SQLITE_READONLY_ROLLBACK') throw error;
    return openToRead(scratch.copyOf(path), { mendIfInterrupted: true });
  }
}

/** To read in today's format. Of an older file, it is a copy that is upgraded. */
export async function openUpToDate(path: string, scratch: Scratch): Promise<Database> {
  const db = openUnwritten(path, scratch);
  if (db.format === FORMAT_VERSION) return db;
  using older = db;
  return await upgradedCopy(older, scratch, false);
}

/** Returns the file's format. */
export async function checkFile(path: string): Promise<number> {
  using scratch = new Scratch();
  using db = openUnwritten(path, scratch);
  await checkSoundness(db, basename(path));
  return db.format;
}
