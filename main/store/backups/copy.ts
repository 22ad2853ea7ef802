// The slow part of a backup. It blocks, so the app runs it in a process of its own.
import { closeSync, fdatasyncSync, fstatSync, openSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Database } from '../database';
import { openToRead } from '../file';
import { commitsIn } from '../header';
import { damaged, FileTrouble, troubleOf } from '../trouble';
import { verify } from '../verify';
import { type Facts, factsOf } from './facts';

/** The campaign cannot be written during a step, so steps are short. */
const PAGES_PER_STEP = 64;
const STEPS_PER_FLUSH = 8;
/** After giving way it waits for a lull in play, of twice the length each time. */
const LULL = { first: 500, longest: 8000 };

export interface Order {
  /** Null to verify what is already at `to`. */
  from: string | null;
  to: string;
}

export interface Copy extends Facts {
  /** The state of the original that it holds. */
  stamp: string | null;
}

export type Copier = (order: Order) => Promise<Copy>;

/** Differs after any write to the file, whoever made it. */
export function stampOf(file: number): string {
  const { size, mtimeMs } = fstatSync(file);
  return `${commitsIn(file)} ${size} ${mtimeMs}`;
}

/** False if the GM wrote meanwhile, in which case it gave way at once. */
async function copyOnce(db: Database, to: string, isUnchanged: () => boolean): Promise<boolean> {
  const copy = openSync(to, 'w');
  let steps = 0;
  const progress = () => {
    if (!isUnchanged()) throw new Error('The campaign changed while it was being copied.');
    // Or SQLite would flush it all in the last step, with the campaign locked.
    if (++steps % STEPS_PER_FLUSH === 0) fdatasyncSync(copy);
    return PAGES_PER_STEP;
  };
  try {
    const { totalPages } = await db.sqlite.backup(to, { progress });
    if (totalPages === 0) throw new FileTrouble('busy', 'Another program is using the file.');
    return isUnchanged();
  } catch (error) {
    if (isUnchanged()) throw error;
    return false;
  } finally {
    closeSync(copy);
  }
}

async function copyAtRest(from: string, to: string): Promise<string> {
  const db = openToRead(from);
  const file = openSync(from, 'r');
  try {
    for (let lull = 0; ; lull = Math.min(lull * 2 || LULL.first, LULL.longest)) {
      const stamp = stampOf(file);
      const isUnchanged = () => stampOf(file) === stamp;
      if (lull > 0) await setTimeout(lull);
      if (isUnchanged() && (await copyOnce(db, to, isUnchanged))) return stamp;
    }
  } finally {
    db.sqlite.close();
    closeSync(file);
  }
}

/** It is the copy that is verified, so the original is never locked for long. */
export async function copyAndVerify({ from, to }: Order, onCopied?: () => void): Promise<Copy> {
  const name = basename(from ?? to);
  let db: Database | undefined;
  try {
    const stamp = from && (await copyAtRest(from, to));
    onCopied?.();
    db = openToRead(to);
    verify(db, name);
    return { ...factsOf(db), stamp };
  } catch (error) {
    throw troubleOf(error)?.kind === 'damaged' ? damaged(name) : error;
  } finally {
    db?.sqlite.close();
  }
}
