import {
  closeSync,
  copyFileSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { copyAndVerify } from '#campaign/safety/copying';
import { FileGuard } from '#campaign/safety/file-guard';
import { upgradeFile } from '#campaign/safety/upgrading';
import { BackupFolders } from '#store/backups/folders';
import { drive } from './campaign';
import { scratchFolder } from './folder';

/** A computer with a folder of campaigns and another of backups, which it makes in this process. */
export function computer() {
  const folder = scratchFolder();
  const home = scratchFolder();
  const backupFolders = new BackupFolders(join(home, 'backups'));
  const tools = { backupFolders, copy: copyAndVerify, upgrade: upgradeFile };

  async function open(path) {
    const guard = await FileGuard.open(path, tools, () => {});
    let isOpen = true;
    const close = () => {
      if (isOpen) guard.close();
      isOpen = false;
    };
    const quit = () => {
      isOpen = false;
      return guard.closeAndBackUp();
    };
    onTestFinished(async () => {
      // Waits for any backup that is still being made.
      if (isOpen) await guard.backUp('play').catch(() => {});
      close();
    });
    const game = drive({
      call: (request) => guard.call(request),
      get db() {
        return guard.campaign.db;
      },
    });
    const backups = () =>
      backupFolders.all().find(({ folder }) => folder.path === guard.backupPath)?.backups ?? [];
    return { ...game, guard, path, close, quit, backups };
  }

  function create(file = 'Fen.trove', seed = file) {
    Campaign.create(join(folder, file), 'Fen', seed).close();
    return open(join(folder, file));
  }

  return { home, folder, backupFolders, tools, open, create };
}

export function snapshotOf(path) {
  const campaign = Campaign.open(path);
  const snapshot = drive(campaign).snapshot();
  campaign.close();
  return snapshot;
}

export function openCopy(fixtureName) {
  const campaign = Campaign.open(copyOfFixture(fixtureName));
  onTestFinished(() => campaign.close());
  return drive(campaign);
}

export const bytesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

/** Overwrites a page at or near the end of a table or index, which opening the file does not read. */
export function spoil(path, name, { from = 0, back = 0 } = {}) {
  const sqlite = new Sqlite(path, { readonly: true });
  const page = sqlite
    .prepare('SELECT pageno FROM dbstat WHERE name = ? ORDER BY pageno DESC')
    .pluck()
    .all(name)[back];
  const size = sqlite.pragma('page_size', { simple: true });
  sqlite.close();
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(200, 0xa5), 0, 200, (page - 1) * size + from);
  closeSync(file);
}

export function runSql(path, sql) {
  const sqlite = new Sqlite(path);
  sqlite.exec(`PRAGMA foreign_keys = OFF; ${sql}`);
  sqlite.close();
}

/** Changes bytes where they lie, as a failing disk would. */
export function rot(path, from, to) {
  const bytes = readFileSync(path);
  let changed = 0;
  for (let at = bytes.indexOf(from); at >= 0; at = bytes.indexOf(from, at + 1), changed++)
    Buffer.from(to).copy(bytes, at);
  if (changed === 0) throw new Error(`The file does not hold ${from}`);
  writeFileSync(path, bytes);
}

export const fixture = (name) => join(import.meta.dirname, '..', 'fixtures', name);

export function copyOfFixture(name, folder = scratchFolder()) {
  const path = join(folder, 'Fixture.trove');
  copyFileSync(fixture(name), path);
  return path;
}
