import { closeSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { Keeper } from '#campaign/safety/keeper';
import { copyAndVerify } from '#store/backups/copy';
import { Shelves } from '#store/backups/shelves';
import { drive } from './campaign';
import { scratchFolder } from './folder';

/** A computer with a folder of campaigns and another of backups, which it makes in this process. */
export function computer() {
  const folder = scratchFolder();
  const shelves = new Shelves(join(scratchFolder(), 'backups'));
  const storeroom = { shelves, copy: copyAndVerify };

  async function open(path) {
    const keeper = await Keeper.open(path, storeroom, () => {});
    let isOpen = true;
    const close = () => {
      if (isOpen) keeper.close();
      isOpen = false;
    };
    onTestFinished(async () => {
      // Waits for any backup that is still being made.
      if (isOpen) await keeper.backUp('play').catch(() => {});
      close();
    });
    const game = drive({
      call: (request) => keeper.call(request),
      get db() {
        return keeper.campaign.db;
      },
    });
    const backups = () =>
      shelves.all().find(({ shelf }) => shelf.folder === keeper.shelfFolder)?.backups ?? [];
    return { ...game, keeper, path, close, backups };
  }

  function create(file = 'Fen.trove', seed = file) {
    Campaign.create(join(folder, file), 'Fen', seed).close();
    return open(join(folder, file));
  }

  return { folder, shelves, storeroom, open, create };
}

export function snapshotOf(path) {
  const campaign = Campaign.open(path);
  const snapshot = drive(campaign).snapshot();
  campaign.close();
  return snapshot;
}

export const bytesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

/** Overwrites the last page of a table or index, which opening the file does not read. */
export function spoil(path, name, { from = 0 } = {}) {
  const sqlite = new Sqlite(path, { readonly: true });
  const page = sqlite.prepare('SELECT max(pageno) FROM dbstat WHERE name = ?').pluck().get(name);
  const size = sqlite.pragma('page_size', { simple: true });
  sqlite.close();
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(200, 0xa5), 0, 200, (page - 1) * size + from);
  closeSync(file);
}
