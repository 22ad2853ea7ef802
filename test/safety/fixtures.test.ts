import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { saveJson } from '#campaign/exports/saving';
import { FORMAT_VERSION } from '#store/migrations/index';
import { verify } from '#store/verify';
import { drive } from '../support/campaign';
import { cli } from '../support/cli';
import { everyFeature } from '../support/every-feature';
import { scratchFolder } from '../support/folder';
import { snapshotOf } from '../support/safety';

const fixture = (format, extension) =>
  join(import.meta.dirname, '..', 'fixtures', `format-${format}.${extension}`);

function copyOf(format) {
  const path = join(scratchFolder(), 'Fixture.trove');
  copyFileSync(fixture(format, 'trove'), path);
  return path;
}

// See docs/backups.md.
beforeAll(async () => {
  if (!process.env.MAKE_FIXTURE) return;
  const path = fixture(FORMAT_VERSION, 'trove');
  rmSync(path, { force: true });
  const { campaign } = everyFeature(path);
  campaign.db.sqlite.exec('VACUUM');
  await saveJson(campaign, fixture(FORMAT_VERSION, 'json'));
  campaign.close();
});

describe.each(Array.from({ length: FORMAT_VERSION }, (_, i) => i + 1))('format %i', (format) => {
  test('passes its check, and all that was done in it can be undone and redone', async () => {
    const path = copyOf(format);
    const { output } = await cli('check', path, '--json');
    expect(output, 'See docs/backups.md').toBe(`{"ok":true,"formatVersion":${format}}`);

    const game = drive(Campaign.open(path));
    const played = game.snapshot();
    const steps = game.rows('history').length;
    const undone = Array.from({ length: steps }, () => game.run('history.undo'));
    expect(game.snapshot().characters.map(({ name }) => name)).not.toContain('Wren');
    expect(played.characters.map(({ name }) => name)).toContain('Wren');
    verify(game.campaign.db, path);

    const redone = Array.from({ length: steps }, () => game.run('history.redo'));
    expect(redone).toEqual(undone.reverse());
    expect(game.snapshot()).toEqual(played);
    verify(game.campaign.db, path);
    game.campaign.close();
  });

  test('is restored from its export', async () => {
    const path = join(scratchFolder(), 'Restored.trove');
    expect((await cli('import', path, fixture(format, 'json'))).error).toBeUndefined();
    expect(snapshotOf(path)).toEqual(snapshotOf(copyOf(format)));
  });
});
