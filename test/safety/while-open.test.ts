import {
  chmodSync,
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { replaceFile } from '#campaign/safety/long-work';
import { FIRST_POSITION } from '#shared/blanks';
import { drive } from '../support/campaign';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/folder';
import { bytesIn, computer, snapshotOf } from '../support/safety';

const rename = (game, name = 'Marsh') => game.call('campaign.update', { name });

/** A game that has gone on since its last backup, and the version of it on another computer. */
async function inPlay() {
  const pc = computer();
  const game = await pc.create();
  game.enter('Ada');
  await game.guard.backUp('opening');

  const theirs = join(scratchFolder(), 'Fen.trove');
  copyFileSync(game.path, theirs);
  const other = drive(Campaign.open(theirs));
  for (const name of ['A', 'B', 'C', 'D']) other.run('campaign.update', { name });
  other.campaign.close();

  game.run('character.random', { level: 3 });
  game.run('holding.create', { name: 'Barrow', level: 2 });
  game.run('history.undo');
  game.withDice('dice.roll', { expression: 'd6' }, 4);
  return { ...pc, game, theirs, shown: game.snapshot() };
}

async function expectToCarryOn({ game, shown }) {
  const copy = join(scratchFolder(), 'Mine.trove');
  await game.guard.saveCopy(copy);
  await game.guard.moveTo(copy);
  expect([game.guard.trouble, game.snapshot()]).toEqual([null, shown]);
  expect(game.run('history.undo')).toMatch('roll');
}

const moveOver = (from, to) => {
  copyFileSync(from, `${to}.sync`);
  renameSync(`${to}.sync`, to);
};
const writeOver = (from, to) => writeFileSync(to, readFileSync(from));

// Windows lets no program move or delete a file that is open.
const MISHAPS = [
  ['overwritten where it lies', 'replaced', (path, theirs) => writeOver(theirs, path)],
  ['emptied', 'replaced', (path) => writeFileSync(path, '')],
  ...(process.platform === 'win32'
    ? []
    : [
        ['deleted', 'gone', (path) => rmSync(path)],
        ['moved away', 'gone', (path) => renameSync(path, join(scratchFolder(), 'Fen.trove'))],
        ['swapped for another version', 'replaced', (path, theirs) => moveOver(theirs, path)],
      ]),
];

test.each(MISHAPS)('a file %s loses nothing that was shown as done', async (_, kind, befall) => {
  const scene = await inPlay();
  const { game, theirs, shown } = scene;
  befall(game.path, theirs);
  const there = () => existsSync(game.path) && readFileSync(game.path, 'base64');
  const before = there();

  expect(rename(game).kind).toBe('failed');
  await game.guard.settled();
  expect(game.guard.trouble).toMatchObject({ kind, isAtRisk: false });
  expect(rename(game).kind).toBe('failed');
  expect(game.snapshot()).toEqual(shown);
  const [rescued] = game.backups();
  expect([rescued.about.reason, snapshotOf(rescued.path)]).toEqual(['rescue', shown]);

  await expectToCarryOn(scene);
  expect(there()).toBe(before);
});

test('the copy carried on in can be overwritten too, before its own first backup', async () => {
  const { game, theirs, folder } = await inPlay();
  writeOver(theirs, game.path);
  const copy = join(folder, 'Fen (mine).trove');
  await game.guard.saveCopy(copy);
  await game.guard.moveTo(copy);
  game.enter('Bram');
  const shown = game.snapshot();
  writeOver(theirs, copy);
  await game.guard.settled();
  expect(game.guard.trouble.sentence).toContain('Everything you did is safe');
  expect(snapshotOf(game.backups()[0].path)).toEqual(shown);
});

test('a campaign whose file is lost when no backup can be made can still be saved', async () => {
  const scene = await inPlay();
  const { game, theirs, tools } = scene;
  const { copy } = tools;
  tools.copy = () => Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' }));
  writeOver(theirs, game.path);
  await game.guard.settled();
  expect(game.guard.trouble).toMatchObject({
    isAtRisk: true,
    sentence: expect.stringContaining('save it somewhere'),
  });
  tools.copy = copy;
  await expectToCarryOn(scene);
});

describe('play goes on by itself when the file', () => {
  test('only has its date changed', async () => {
    const { game } = await inPlay();
    utimesSync(game.path, 1e9, 1e9);
    expect(rename(game).kind).toBe('done');
  });

  test('is overwritten and then put back as it was', async () => {
    const { game, theirs } = await inPlay();
    const mine = readFileSync(game.path);
    writeOver(theirs, game.path);
    await game.guard.settled();
    writeFileSync(game.path, mine);
    await game.guard.settled();
    expect([game.guard.trouble, rename(game).kind]).toEqual([null, 'done']);
  });

  test.runIf(process.platform !== 'win32')('is renamed within its folder', async () => {
    const { game, folder } = await inPlay();
    renameSync(game.path, join(folder, 'Marsh.trove'));
    await game.guard.settled();
    expect([game.guard.path, rename(game).kind]).toEqual([join(folder, 'Marsh.trove'), 'done']);
    expect(game.backups()).toHaveLength(2);
  });
});

test('a full disk fails the command whole, and the next one works once there is room', async () => {
  const scene = await inPlay();
  const { game, shown } = scene;
  const { sqlite } = game.guard.campaign.db;
  const bytes = Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.alloc(2e6)]);
  const add = () => game.call('handout.add', { name: 'Chart', bytes });
  sqlite.pragma('max_page_count = 1');
  expect(add()).toMatchObject({ kind: 'failed', sentence: expect.stringMatching('disk is full') });
  expect([game.guard.trouble.kind, game.snapshot()]).toEqual(['full', shown]);
  sqlite.pragma('max_page_count = 100000');
  expect([add().kind, game.guard.trouble]).toEqual(['done', null]);
});

test('a full disk is still shown after looking around, and until trying again finds room', async () => {
  const { game } = await inPlay();
  const { sqlite } = game.guard.campaign.db;
  const picture = (size) => Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.alloc(size)]);
  // This takes up the pages that were free.
  game.run('handout.add', { name: 'Chart', bytes: picture(1e6) });
  const shown = game.snapshot();
  sqlite.pragma('max_page_count = 1');
  game.call('handout.add', { name: 'Plan', bytes: picture(2e6) });
  game.run('campaign.setPosition', { ...FIRST_POSITION, view: 'rules' });
  await expect(game.guard.retry()).rejects.toThrow('still no room');
  expect(game.guard.trouble.kind).toBe('full');
  sqlite.pragma('max_page_count = 100000');
  await game.guard.retry();
  await game.guard.settled();
  expect([game.guard.trouble, game.snapshot()]).toEqual([null, shown]);
});

test('a lock that is known to be held is not waited for, and trying again looks at it', async () => {
  const { game } = await inPlay();
  const patience = () => game.guard.campaign.db.sqlite.pragma('busy_timeout', { simple: true });
  const other = new Sqlite(game.path);
  other.exec('BEGIN IMMEDIATE');
  expect([rename(game).trouble, patience()]).toEqual(['busy', 50]);
  await expect(game.guard.retry()).rejects.toThrow('still in use');
  other.close();
  await game.guard.retry();
  expect([game.guard.trouble, patience(), rename(game).kind]).toEqual([null, 5000, 'done']);
});

test('an export that runs out of room leaves the earlier one, and nothing else', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'Roster.csv');
  writeFileSync(path, 'Ada');
  const writing = replaceFile(path, async (draft) => {
    writeFileSync(draft, 'Br');
    throw new Error('No room');
  });
  await expect(writing).rejects.toThrow('No room');
  expect(bytesIn(folder)).toEqual([['Roster.csv', btoa('Ada')]]);
});

describe('a read-only file', () => {
  test('can be read, says so at once, and saves again when it is allowed to', async () => {
    const { game, open, shown } = await inPlay();
    game.close();
    chmodSync(game.path, 0o444);
    const reader = await open(game.path);
    expect(reader.guard.trouble.kind).toBe('readOnly');
    expect([rename(reader).kind, reader.snapshot()]).toEqual(['failed', shown]);
    chmodSync(game.path, 0o644);
    await reader.guard.retry();
    expect([reader.guard.trouble, rename(reader).kind]).toEqual([null, 'done']);
  });

  test('can be carried on in a copy', async () => {
    const scene = await inPlay();
    chmodSync(scene.game.path, 0o444);
    expect(rename(scene.game).trouble).toBe('readOnly');
    await expectToCarryOn(scene);
  });
});

test('no other Trovekeeper writes to an open campaign until it is closed', async () => {
  const { game, folder, shown } = await inPlay();
  const table = join(folder, 'weather.txt');
  writeFileSync(table, 'd2 Weather\n1 Rain\n2 Fog\n');
  const second = computer();
  const other = await second.create();

  await expect(second.open(game.path)).rejects.toThrow('open in another Trovekeeper');
  await expect(other.guard.saveCopy(game.path)).rejects.toThrow('Choose another name');
  expect((await cli('import', game.path, table)).error).toMatch('Import the file there');
  expect((await cli('export', game.path)).error).toBeUndefined();
  expect(snapshotOf(game.path)).toEqual(shown);

  game.close();
  expect((await cli('import', game.path, table)).error).toBeUndefined();
  await second.open(game.path);
});
