import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { IN_MEMORY } from '#store/file';
import { formatOf } from '#store/header';
import { FORMAT_VERSION } from '#store/migrations/index';
import { drive, newCampaign, tracker } from '../support/campaign';
import { cli } from '../support/cli';
import { bytesIn, computer, copyOfFixture, runSql } from '../support/safety';

/** Left by format 1 in mid-fight, with a house rule, a foe and a blow all undone. */
function olderCampaign() {
  const pc = computer();
  vi.stubEnv('TROVEKEEPER_HOME', pc.home);
  onTestFinished(() => vi.unstubAllEnvs());
  const table = join(pc.folder, 'weather.txt');
  writeFileSync(table, 'd2 Weather\n1 Rain\n2 Fog\n');
  return { ...pc, table, path: copyOfFixture('format-1-undone.trove', pc.folder) };
}

const rulesOf = (game, fightId = null) => game.run('rules.view', { fightId }).rules;

test('a format 1 campaign opens with its running fight, its undo and its pending redo', async () => {
  const { open, path } = olderCampaign();
  const game = await open(path);
  const fight = tracker(game, 1);
  const hits = () => fight.members().map(({ name, hits }) => `${name} ${hits}`);
  expect(fight.view()).toMatchObject({ status: 'running', round: 1, turn: { name: 'Bram' } });
  expect(hits()).toEqual(['Ada 7', 'Bram 8', 'Goblin #1 0', 'Goblin #2 5', 'Goblin #3 2']);
  expect(rulesOf(game)).toMatchObject({ torchMinutes: 60, morale: false });
  const asOpened = game.snapshot();

  for (let i = 0; i < 3; i++) game.run('history.redo');
  expect(hits()).toEqual(expect.arrayContaining(['Bram 5', 'Ogre chief 8']));
  expect(rulesOf(game)).toMatchObject({ torchMinutes: 90, morale: true });
  expect(rulesOf(game, 1)).toMatchObject({ torchMinutes: 60, morale: false });

  for (let i = 0; i < 3; i++) game.run('history.undo');
  expect(game.snapshot()).toEqual(asOpened);
  expect(game.run('history.undo')).toBe('hit on Goblin #1');
  expect(fight.view().turn.name).toBe('Ada');
  game.run('fight.act', { fightId: 1, id: fight.who('Ada').id });
  expect((await cli('check', path)).error).toBeUndefined();
});

test('a new default changes no campaign that was made before it', async () => {
  const { open, path } = olderCampaign();
  const recent = newCampaign();
  const { dawnHour } = HOUSE_DEFAULTS;
  HOUSE_DEFAULTS.dawnHour = 9;
  onTestFinished(() => Object.assign(HOUSE_DEFAULTS, { dawnHour }));
  const old = await open(path);
  const later = drive(Campaign.create(IN_MEMORY, 'Later'));
  const dawns = [rulesOf(old), rulesOf(old, 1), rulesOf(recent), rulesOf(later)];
  expect(dawns.map((rules) => rules.dawnHour)).toEqual([6, 6, 6, 9]);
});

test.each([
  ['the window', ({ open, path }) => open(path)],
  ['the import verb', ({ path, table }) => cli('import', path, table)],
])('%s backs a campaign up in its old format, and then upgrades it', async (_, upgrade) => {
  const pc = olderCampaign();
  const exported = await cli('export', pc.path);
  expect((await upgrade(pc)).error).toBeUndefined();
  const [backup, ...others] = pc.backupFolders.backupsOf(pc.path);
  expect([backup.about.reason, formatOf(backup.path), others]).toEqual(['migration', 1, []]);
  expect(await cli('export', backup.path)).toEqual(exported);
  expect(formatOf(pc.path)).toBe(FORMAT_VERSION);
});

test.each([
  [
    'cannot be backed up',
    'the backup failed',
    ({ backupFolders }) => writeFileSync(backupFolders.root, ''),
  ],
  ['is read-only', 'opens a copy of it', ({ path }) => chmodSync(path, 0o444)],
  ['is damaged', 'is damaged', ({ path }) => runSql(path, "UPDATE monsterGroups SET block = '{'")],
])('an older campaign that %s is not changed', async (_, sentence, befall) => {
  const pc = olderCampaign();
  befall(pc);
  const before = bytesIn(pc.folder);
  await expect(pc.open(pc.path)).rejects.toThrow(sentence);
  expect((await cli('import', pc.path, pc.table)).error).toMatch(sentence);
  expect(bytesIn(pc.folder)).toEqual(before);
});

test('a file that the import verb refuses does not upgrade the campaign', async () => {
  const { path, table } = olderCampaign();
  writeFileSync(table, '');
  expect((await cli('import', path, table)).error).toMatch('empty');
  expect(formatOf(path)).toBe(1);
});
