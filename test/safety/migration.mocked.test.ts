import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { formatOf } from '#store/header';
import { cli } from '../support/cli';
import { bytesIn, computer } from '../support/safety';

const release = vi.hoisted(() => ({ format: 1 }));

// Stands in for a later release, whose second migration adds a table.
vi.mock('#store/migrations/index', async (original) => {
  const { migrate, FORMAT_VERSION } = await original();
  return {
    get FORMAT_VERSION() {
      return FORMAT_VERSION + release.format - 1;
    },
    migrate(db, to = FORMAT_VERSION + release.format - 1) {
      if (db.number('PRAGMA user_version') === to) return;
      migrate(db, FORMAT_VERSION);
      if (to > FORMAT_VERSION)
        db.sqlite.exec(`CREATE TABLE later (id INTEGER PRIMARY KEY); PRAGMA user_version = ${to}`);
    },
  };
});

async function olderCampaign() {
  release.format = 1;
  const pc = computer();
  const { path, close } = await pc.create();
  close();
  const was = formatOf(path);
  release.format = 2;
  return { ...pc, path, was };
}

test('a campaign is backed up in its old format before it is migrated', async () => {
  const { open, path, was } = await olderCampaign();
  const [backup] = (await open(path)).backups();
  expect([backup.about.reason, formatOf(backup.path)]).toEqual(['migration', was]);
  expect(formatOf(path)).toBe(was + 1);
});

test('nothing migrates a campaign that has not been backed up', async () => {
  const { open, path, was, folder, shelves } = await olderCampaign();
  const table = join(folder, 'weather.txt');
  writeFileSync(table, 'd2 Weather\n1 Rain\n2 Fog\n');
  writeFileSync(shelves.root, 'in the way');
  const before = bytesIn(folder);

  await expect(open(path)).rejects.toThrow('the backup failed');
  expect((await cli('import', path, table)).error).toMatch('older format');
  expect(JSON.parse((await cli('check', path, '--json')).output).formatVersion).toBe(was);
  expect(bytesIn(folder)).toEqual(before);
});
