import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { mend } from '#campaign/safety/mend/index';
import { drive, newCampaign } from '../support/campaign';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/folder';
import { runSql } from '../support/safety';

const STEPS = 420;
const rename = (game, step) => game.run('campaign.update', { name: `Step ${step}` });
const nameOf = (game) => game.rows('campaign')[0].name;
const packsOf = (game) => game.rows('packs').map(({ id }) => id);

function played() {
  const game = newCampaign();
  game.campaign.history.forget();
  for (let step = 1; step <= STEPS; step++) rename(game, step);
  return game;
}

function saved(game) {
  const path = join(scratchFolder(), 'Long.trove');
  writeFileSync(path, game.campaign.db.sqlite.serialize());
  return path;
}

test('old steps are packed, and each is undone and redone in its turn', () => {
  const game = played();
  expect(packsOf(game)).toEqual([100, 200, 300]);
  for (let step = STEPS; step > 1; step--) {
    game.run('history.undo');
    expect(nameOf(game)).toBe(`Step ${step - 1}`);
  }
  expect(packsOf(game)).toEqual([]);
  for (let step = 2; step <= STEPS; step++) game.run('history.redo');
  expect(nameOf(game)).toBe(`Step ${STEPS}`);
});

test('a new step at the edge of a pack loses none of the steps before it', () => {
  const game = played();
  for (let step = STEPS; step > 300; step--) game.run('history.undo');
  rename(game, 'aside');
  game.run('history.undo');
  game.run('history.undo');
  expect(nameOf(game)).toBe('Step 299');
});

test('a damaged pack fails the check, and mending keeps every later step', async () => {
  const path = saved(played());
  expect((await cli('check', path)).error).toBeUndefined();
  runSql(path, 'UPDATE packs SET bytes = substr(bytes, 1, length(bytes) - 1) WHERE id = 100');
  expect((await cli('check', path)).error).toMatch('is damaged');

  const to = join(scratchFolder(), 'Mended.trove');
  expect(await mend({ from: path, to, backups: [] })).toMatchObject({ lost: [], undoSteps: 320 });
  const game = drive(Campaign.open(to));
  expect(packsOf(game)).toEqual([200, 300]);
  game.campaign.db.transaction(() => {
    while (game.campaign.history.lastDone()) game.run('history.undo');
  });
  expect(nameOf(game)).toBe('Step 100');
  game.campaign.close();
});
