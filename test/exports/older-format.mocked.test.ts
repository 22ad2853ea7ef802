import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { restoreCampaign } from '#campaign/exports/restore';
import { writeDump } from '#store/dump/write';
import { FORMAT_VERSION } from '#store/migrations/index';
import { newCampaign } from '../support/campaign';
import { scratchFolder } from '../support/folder';

const release = vi.hoisted(() => ({ isLater: false }));

// A later release, whose one new migration adds a column and fills it from another.
vi.mock('#store/migrations/index', async (original) => {
  const today = await original();
  const latest = () => today.FORMAT_VERSION + Number(release.isLater);
  return {
    get FORMAT_VERSION() {
      return latest();
    },
    migrate(db, to = latest()) {
      if (db.number('PRAGMA user_version') === to) return;
      today.migrate(db, Math.min(to, today.FORMAT_VERSION));
      if (to === today.FORMAT_VERSION) return;
      db.sqlite.exec(`
        ALTER TABLE characters ADD COLUMN shout TEXT;
        UPDATE characters SET shout = upper(name);
        PRAGMA user_version = ${to}`);
    },
  };
});

test('a later release builds the tables of the export’s format, and then migrates them', async () => {
  const [from, to] = ['old.json', 'New.trove'].map((name) => join(scratchFolder(), name));
  const game = newCampaign();
  game.enter('Wren');
  writeFileSync(from, [...writeDump(game.campaign.db)].join(''));

  release.isLater = true;
  await restoreCampaign(from, to);
  const { db } = Campaign.open(to);
  expect(db.number('PRAGMA user_version')).toBe(FORMAT_VERSION);
  expect(db.all('SELECT name, shout FROM characters')).toEqual([{ name: 'Wren', shout: 'WREN' }]);
  db.sqlite.close();
});
