import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { Campaign } from '#campaign/campaign';
import { saveJson } from '#campaign/exports/saving';
import { STORED_TABLES } from '#records/stored-tables';
import { EVENT_TYPES } from '#rules/log/events';
import { FORMAT_VERSION } from '#store/migrations/index';
import { drive, newCampaign, trackedTables } from '../support/campaign';
import { cli } from '../support/cli';
import { fixtureCampaign } from '../support/fixture-campaign';
import { scratchFolder } from '../support/folder';
import { copyOfFixture, fixture, snapshotOf } from '../support/safety';

const eventSchemas = Object.fromEntries(
  Object.entries(EVENT_TYPES).map(([type, { schema }]) => [type, schema]),
);

/** What each column may hold, and what a value that it leaves out stands for. */
const storedShapes = () =>
  Object.fromEntries(
    [...STORED_TABLES, { name: 'log.event', shape: eventSchemas, usual: {} }].flatMap(
      ({ name, shape, usual }) =>
        Object.entries(shape).map(([column, schema]) => {
          const { $schema: _, ...allowed } = z.toJSONSchema(schema, { unrepresentable: 'any' });
          return [`${name}.${column}`, { ...allowed, usual: usual[column] }];
        }),
    ),
  );
const SHAPES = fixture(`format-${FORMAT_VERSION}.shapes.json`);

// See docs/maintaining.md.
beforeAll(async () => {
  if (!process.env.MAKE_FIXTURE) return;
  const path = fixture(`format-${FORMAT_VERSION}.trove`);
  rmSync(path, { force: true });
  const { campaign } = fixtureCampaign(path);
  campaign.db.sqlite.exec('VACUUM');
  await saveJson(campaign, fixture(`format-${FORMAT_VERSION}.json`));
  campaign.close();
  const lines = Object.entries(storedShapes()).map((entry) =>
    entry.map((part) => JSON.stringify(part)).join(':'),
  );
  writeFileSync(SHAPES, `{\n${lines.join(',\n')}\n}\n`);
}, 120_000);

test('every table has a schema, which is still the one that its format was made with', () => {
  const names = STORED_TABLES.map(({ name }) => name);
  expect(names.toSorted()).toEqual(trackedTables(newCampaign().campaign).toSorted());
  const frozen = JSON.parse(readFileSync(SHAPES, 'utf8'));
  expect(storedShapes(), 'A stored value changes only by a migration').toEqual(frozen);
});

const expectSound = async (path) => expect((await cli('check', path)).error).toBeUndefined();

test('format 2 holds compressed steps, and steps of every kind that can still be redone', async () => {
  const path = copyOfFixture('format-2.trove');
  const game = drive(Campaign.open(path));
  const [played, waiting] = [game.snapshot(), game.rows('history').filter(({ undone }) => undone)];
  expect(game.rows('packs')).not.toEqual([]);
  expect(waiting.length).toBeGreaterThan(150);
  for (const { label } of waiting) expect(game.run('history.redo')).toBe(label);
  expect(game.log().length).toBeGreaterThan(played.log.length);
  await expectSound(path);
  for (const _ of waiting) game.run('history.undo');
  expect(game.snapshot()).toEqual(played);
  game.campaign.close();
});

describe.each(Array.from({ length: FORMAT_VERSION }, (_, i) => i + 1))('format %i', (format) => {
  const copy = () => copyOfFixture(`format-${format}.trove`);

  test('passes its check, and all that was done in it can be undone and redone', async () => {
    const path = copy();
    const { output } = await cli('check', path, '--json');
    expect(output, 'See docs/maintaining.md').toBe(`{"ok":true,"formatVersion":${format}}`);

    const game = drive(Campaign.open(path));
    const played = game.snapshot();
    const steps = game.rows('history').filter(({ undone }) => !undone).length;
    const undone = Array.from({ length: steps }, () => game.run('history.undo'));
    expect(game.snapshot().characters.map(({ name }) => name)).not.toContain('Wren');
    expect(played.characters.map(({ name }) => name)).toContain('Wren');
    expect(game.run('rules.view', { fightId: null }).rules.system).toBe('5mail');
    await expectSound(path);

    const redone = Array.from({ length: steps }, () => game.run('history.redo'));
    expect(redone).toEqual(undone.reverse());
    expect(game.snapshot()).toEqual(played);
    expect(game.run('rules.view', { fightId: null }).rules.system).toBe('fightmore');
    await expectSound(path);
    game.campaign.close();
  });

  test('is restored from its export, with every row that it held', async () => {
    const path = join(scratchFolder(), 'Restored.trove');
    const exported = fixture(`format-${format}.json`);
    const { output } = await cli('import', path, exported, '--json');
    expect(JSON.parse(output).warnings).toEqual([]);
    const restored = snapshotOf(path);
    expect(restored).toEqual(snapshotOf(copy()));

    const { preferences: _, ...tables } = JSON.parse(readFileSync(exported, 'utf8')).tables;
    const idsOf = (rows) => rows.map(({ id }) => id);
    for (const [table, rows] of Object.entries(tables))
      expect(idsOf(restored[table]), table).toEqual(idsOf(rows));
  });

  test('is checked and exported as it is, and nothing is written to it', async () => {
    const path = copy();
    const before = readFileSync(path);
    await expectSound(path);
    const { output } = await cli('export', path);
    expect(JSON.parse(output)).toEqual(JSON.parse(readFileSync(fixture(`format-${format}.json`))));
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});
