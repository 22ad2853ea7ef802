import { lineageOf } from '#store/backups/facts';
import { inodeAt } from '#store/backups/shelves';
import { type Claim, claim } from '#store/claim';
import { openToRead } from '#store/file';
import { formatOf } from '#store/header';
import { FORMAT_VERSION } from '#store/migrations/index';
import { FileTrouble, troubleOf } from '#store/trouble';
import { Backups, type Storeroom } from './backups';
import { WatchedFile } from './watched-file';

export interface Opened {
  file: WatchedFile;
  backups: Backups;
}

export const claimForWindow = (path: string): Claim =>
  claim(path, 'Use it there, or close it there and try again.');

async function backUpOlderFormat(path: string, storeroom: Storeroom): Promise<void> {
  const db = openToRead(path, { mendIfInterrupted: true });
  try {
    const label = { lineage: lineageOf(db), path, inode: inodeAt(path) ?? '' };
    await new Backups(storeroom, label).take('migration', () => '');
  } catch (error) {
    if (troubleOf(error)?.kind === 'damaged') throw error;
    throw new FileTrouble(
      'full',
      'This campaign must be backed up before it is brought up to date, and the backup failed. Free some space and try again.',
    );
  } finally {
    db.sqlite.close();
  }
}

/** Reads only the first few pages, unless the file is about to be migrated. */
export async function openWatched(path: string, storeroom: Storeroom): Promise<Opened> {
  if (formatOf(path) < FORMAT_VERSION) await backUpOlderFormat(path, storeroom);
  const file = new WatchedFile(path);
  try {
    const label = { lineage: lineageOf(file.campaign.db), path, inode: file.inode };
    return { file, backups: new Backups(storeroom, label) };
  } catch (error) {
    file.close();
    throw error;
  }
}
