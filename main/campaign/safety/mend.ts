import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import { writeDump } from '#store/dump/write';
import { openToRead } from '#store/file';
import { troubleOf } from '#store/trouble';
import { draftBeside } from '../exports/long-work';
import { restoreCampaign } from '../exports/restore';

/** Goes by way of an export, which leaves out the indexes and the undo history, damage and all. */
export async function mend(from: string, to: string): Promise<void> {
  const exported = draftBeside(to);
  let db: Database | undefined;
  try {
    db = openToRead(from);
    const file = createWriteStream(exported);
    const closed = new Promise<void>((resolve) => file.once('close', resolve));
    await pipeline(writeDump(db), file).finally(() => closed);
    await restoreCampaign(exported, to);
  } catch (error) {
    if ((troubleOf(error)?.kind ?? 'damaged') !== 'damaged') throw error;
    refuse('The damage reaches the campaign’s own records, so it cannot be mended.');
  } finally {
    db?.sqlite.close();
    await rm(exported, { force: true });
  }
}
