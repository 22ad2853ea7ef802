import { basename } from 'node:path';
import { lineageOf } from '#store/backups/facts';
import { type Claim, claim } from '#store/claim';
import { FileTrouble, troubleOf } from '#store/trouble';
import { Backups, type BackupTools } from './backups';
import { backUpAndUpgrade, isOlder } from './upgrading';
import { WatchedFile } from './watched-file';

export interface Opened {
  file: WatchedFile;
  backups: Backups;
}

export const claimForWindow = (path: string): Claim =>
  claim(path, 'Use it there, or close it there and try again.');

async function upToDate(path: string, tools: BackupTools): Promise<WatchedFile> {
  try {
    if (isOlder(path)) await backUpAndUpgrade(path, tools);
    return new WatchedFile(path);
  } catch (error) {
    if (troubleOf(error)?.kind !== 'full') throw error;
    const sentence = `There is no room on the disk to bring “${basename(path)}” up to date. Nothing in it has been lost. Free some space and try again.`;
    throw new FileTrouble('full', sentence);
  }
}

/** Reads only the first few pages, unless the file has to be upgraded. */
export async function openWatched(path: string, tools: BackupTools): Promise<Opened> {
  const file = await upToDate(path, tools);
  try {
    const label = { lineage: lineageOf(file.campaign.db), path, inode: file.inode };
    return { file, backups: new Backups(tools, label) };
  } catch (error) {
    file.close();
    throw error;
  }
}
