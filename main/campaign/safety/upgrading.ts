import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { lineageOf } from '#store/backups/facts';
import { inodeAt } from '#store/backups/folders';
import { openToRead } from '#store/file';
import { canBeSavedIn } from '#store/file-names';
import { formatOf, journalOf } from '#store/header';
import { FORMAT_VERSION } from '#store/migrations/index';
import { damaged, FileTrouble, isDamage, troubleOf } from '#store/trouble';
import { Backups, type BackupTools } from './backups';
import { openCampaign } from './watched-file';

/** Opening it migrates it, and then makes its search index again. */
export const upgradeFile = async (path: string): Promise<void> => openCampaign(path).close();

/** An upgrade that was interrupted may have left the new number in the header, until rolled back. */
export function isOlder(path: string): boolean {
  if (!existsSync(journalOf(path))) return formatOf(path) < FORMAT_VERSION;
  using db = openToRead(path, { mendIfInterrupted: true });
  return db.format < FORMAT_VERSION;
}

async function backUp(path: string, tools: BackupTools): Promise<void> {
  try {
    using db = openToRead(path);
    const label = { lineage: lineageOf(db), path, inode: inodeAt(path) ?? '' };
    await new Backups(tools, label).take('migration', { stamp: '', isOwn: () => true });
  } catch (error) {
    if (isDamage(error)) throw damaged(basename(path));
    if (troubleOf(error)?.kind === 'full') throw error;
    throw new FileTrouble(
      'unreachable',
      `This campaign must be backed up before it is brought up to date, and the backup failed. Make sure that ${tools.backupFolders.root} can be written to, and try again.`,
    );
  }
}

/** The caller must hold the file's claim. */
export async function backUpAndUpgrade(path: string, tools: BackupTools): Promise<void> {
  await backUp(path, tools);
  if (!canBeSavedIn(path)) {
    const sentence = `“${basename(path)}” is from an earlier Trovekeeper and is read-only, so it cannot be brought up to date. Restoring the backup just made opens a copy of it.`;
    throw new FileTrouble('readOnly', sentence);
  }
  await tools.upgrade(path);
}
