import { existsSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { claim } from '#store/claim';
import { journalOf } from '#store/header';
import { draftBeside } from '../exports/long-work';

/** A file already at `to` is replaced only by one that is whole, and never while it is open. */
export async function writeWhole(to: string, write: (draft: string) => Promise<unknown>) {
  const draft = draftBeside(to);
  const held = existsSync(to) ? claim(to, 'Choose another name.') : null;
  try {
    await write(draft);
    // SQLite would play an earlier file's journal into this one.
    await rm(journalOf(to), { force: true });
    renameSync(draft, to);
  } finally {
    held?.release();
    await rm(draft, { force: true });
  }
}
