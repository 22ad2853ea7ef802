import { createWriteStream } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { vaultFiles } from '#features/exporting/vault/index';
import { checkSoundness } from '#records/soundness';
import { writeDump } from '#store/dump/write';
import { safeFileName } from '#store/file-names';
import { Scratch } from '#store/scratch';
import { codeOf } from '#store/trouble';
import { Campaign } from '../campaign';
import { queryContext } from '../dispatch';
import { replaceFile, type Watching } from '../safety/long-work';

/** Works from a copy, so that the export is of one moment and the campaign is free meanwhile. */
async function withSnapshot<T>(campaign: Campaign, work: (copy: Campaign) => Promise<T>) {
  using scratch = new Scratch();
  const path = scratch.pathFor('snapshot.trove');
  await campaign.db.copyTo(path);
  const copy = Campaign.open(path);
  using _ = copy.db;
  return await work(copy);
}

export function saveJson(campaign: Campaign, path: string, watching: Watching = {}): Promise<void> {
  return withSnapshot(campaign, async ({ db, name }) => {
    await checkSoundness(db, name, 'records');
    await replaceFile(path, async (draft) => {
      const file = createWriteStream(draft, { flags: 'wx', flush: true });
      const closed = new Promise<void>((resolve) => file.once('close', resolve));
      await pipeline(writeDump(db, watching.onProgress), file, { signal: watching.signal }).finally(
        () => closed,
      );
    });
  });
}

async function newFolder(parent: string, name: string): Promise<string> {
  for (let n = 1; ; n++) {
    const path = join(parent, `${safeFileName(name)}${n > 1 ? ` ${n}` : ''}`);
    try {
      await mkdir(path);
      return path;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

/** Always makes a new folder within `parent`, and returns its path. `maps` are PNGs by Holding. */
export function saveVault(
  campaign: Campaign,
  parent: string,
  maps: Map<number, Uint8Array>,
  { signal, onProgress }: Watching = {},
): Promise<string> {
  return withSnapshot(campaign, async (copy) => {
    const folder = await newFolder(parent, copy.name);
    try {
      for (const { path, content } of vaultFiles(queryContext(copy), maps, onProgress)) {
        signal?.throwIfAborted();
        const file = join(folder, ...path);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, content, { flag: 'wx' });
      }
      return folder;
    } catch (error) {
      await rm(folder, { recursive: true, force: true });
      throw error;
    }
  });
}
