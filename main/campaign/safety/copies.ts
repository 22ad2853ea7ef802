import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { claim } from '#store/claim';
import { journalOf } from '#store/header';
import { putInPlace } from '#store/small-files';
import { draftBeside } from './long-work';

/** A file already at `to` is replaced only by one that is whole, and never while it is open. */
export async function writeWhole<T>(to: string, write: (draft: string) => Promise<T>): Promise<T> {
  const draft = draftBeside(to);
  const held = existsSync(to) ? claim(to, 'Choose another name.') : null;
  try {
    const result = await write(draft);
    // SQLite would play an earlier file's journal into this one.
    await rm(journalOf(to), { force: true });
    putInPlace(draft, to);
    return result;
  } finally {
    held?.release();
    for (const file of [draft, journalOf(draft)]) await rm(file, { force: true });
  }
}
