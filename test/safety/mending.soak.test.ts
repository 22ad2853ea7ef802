import { copyFileSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { mend } from '#campaign/safety/mend/index';
import { writeDump } from '#store/dump/write';
import { openToRead } from '#store/file';
import { drive } from '../support/campaign';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/folder';
import { computer, copyOfFixture, rot, runSql, snapshotOf, spoil } from '../support/safety';

const PORTRAIT = Buffer.concat([
  Buffer.from([0xff, 0xd8, 0xff]),
  Buffer.from('portrait'.repeat(9)),
]);
const spoilPicture = (path) => rot(path, 'portraitportrait', 'portraitportraiu');
const WOLVES = '"name":"Wolf","plural":"Wolves","knownAs"';
const spoilWolves = (path) => rot(path, WOLVES, WOLVES.replace('"', '#'));

/** Ada and the wolves are in a backup, and a note has been written since. */
async function played({ quits = false, backsUp = true } = {}) {
  const pc = computer();
  const game = await pc.create();
  const characterId = game.enter('Ada', { gear: 'lantern' });
  game.run('character.setPortrait', { characterId, bytes: PORTRAIT });
  game.run('fight.addFoes', { fightId: game.run('fight.create'), text: '2 wolves' });
  if (backsUp) await game.guard.backUp('play');
  game.run('note.create', { title: 'The ferryman', text: 'Knows the way.' });
  const [shown, steps] = [game.snapshot(), game.rows('history')];
  if (quits) await game.quit();
  else game.close();
  return { ...pc, path: game.path, shown, steps };
}

async function mended({ path, backupFolders }) {
  const to = join(scratchFolder(), 'Mended.trove');
  const before = readFileSync(path);
  const report = await mend({ from: path, to, backups: backupFolders?.backupsOf(path) ?? [] });
  expect(readFileSync(path).equals(before)).toBe(true);
  const game = drive(Campaign.open(to));
  const after = { report, to, rows: game.snapshot(), steps: game.rows('history') };
  game.campaign.db.transaction(() => {
    for (const { undone } of after.steps) if (!undone) game.run('history.undo');
  });
  game.campaign.close();
  return after;
}

test('a backup is made on quitting, and spares the next opening its own', async () => {
  const { open, path, backupFolders, shown, tools } = await played({ quits: true });
  const [last] = backupFolders.backupsOf(path);
  expect([last.about.reason, snapshotOf(last.path)]).toEqual(['closing', shown]);
  tools.copy = () => new Promise(() => {});
  const game = await open(path);
  const result = await game.guard.change({ name: 'campaign.update', input: { name: 'Marsh' } });
  expect(result.kind).toBe('done');
  game.close();
});

describe.each([
  ['a flipped bit in a picture', spoilPicture, '1 picture'],
  ['a stat block that is no longer JSON', spoilWolves, '1 stat block: “Wolf”'],
  [
    'a stat block with a value that it cannot have',
    (path) => runSql(path, `UPDATE monsterGroups SET block = json_set(block, '$.armour', 'silk')`),
    '1 stat block: “Wolf”',
  ],
  [
    'a row whose owner is missing',
    (path) => runSql(path, 'DELETE FROM characters'),
    '1 character: “Ada”',
  ],
  ['a spoilt page of characters', (path) => spoil(path, 'characters'), '1 character: “Ada”'],
])('%s', (_, harm, recovered) => {
  test('fails the check and the export, never becomes a backup, and costs nothing', async () => {
    const scene = await played();
    const { path, backupFolders } = scene;
    harm(path);
    for (const verb of ['check', 'export'])
      expect(await cli(verb, path)).toEqual({ error: expect.stringMatching('is damaged') });
    const [before, backups] = [readFileSync(path), backupFolders.backupsOf(path)];
    const game = await scene.open(path);
    const result = await game.guard.change({ name: 'note.create', input: { title: 'At once' } });
    expect([result.kind, game.guard.trouble.kind]).toEqual(['failed', 'damaged']);
    await game.quit();
    expect([readFileSync(path).equals(before), backupFolders.backupsOf(path)]).toEqual([
      true,
      backups,
    ]);

    const { report, rows, steps } = await mended(scene);
    expect(report).toMatchObject({ recovered: [recovered], lost: [], undoSteps: null });
    expect([rows, steps]).toEqual([scene.shown, scene.steps]);
  });
});

test('a view that meets a damaged value is told why, and writing stops', async () => {
  const { open, path } = await played();
  spoilWolves(path);
  const game = await open(path);
  expect(game.call('fight.view', { fightId: 1 })).toMatchObject({
    kind: 'failed',
    sentence: expect.stringMatching('is damaged'),
  });
  expect(game.guard.trouble.kind).toBe('damaged');
});

describe('with no backup, damage costs only what is damaged', () => {
  test('a picture', async () => {
    const scene = await played({ backsUp: false });
    spoilPicture(scene.path);
    const { report, rows } = await mended(scene);
    expect(report).toMatchObject({
      recovered: [],
      lost: ['A picture (character “Ada”)'],
      backupAt: null,
    });
    const characters = [{ ...scene.shown.characters[0], portrait: null }];
    expect(rows).toEqual({ ...scene.shown, characters });
  });

  test('a picture in a note, whose words are kept', async () => {
    const path = copyOfFixture('format-1.trove');
    const { notes } = snapshotOf(path);
    const [hash] = JSON.stringify(notes).match(/[\da-f]{64}/);
    runSql(path, `UPDATE pictures SET bytes = x'00' WHERE hash = '${hash}'`);
    const { report, rows } = await mended({ path });
    expect([report.lost, rows.notes]).toEqual([
      [expect.stringMatching(/^A picture \(note “/)],
      notes,
    ]);
  });

  test('a stat block, with the monsters that had it and the undo that needs them', async () => {
    const scene = await played({ backsUp: false });
    spoilWolves(scene.path);
    const { report, rows, steps } = await mended(scene);
    expect(report.lost).toEqual(['1 stat block: “Wolf”', '2 monsters', '2 combatants']);
    const combatants = scene.shown.combatants.filter(({ characterId }) => characterId);
    expect(rows).toEqual({ ...scene.shown, monsterGroups: [], monsters: [], combatants });
    expect([report.undoSteps, steps]).toEqual([1, scene.steps.slice(-1)]);
  });

  test('a character, whose gear becomes the party’s', async () => {
    const scene = await played({ backsUp: false });
    runSql(
      scene.path,
      "PRAGMA ignore_check_constraints = ON; UPDATE characters SET standing = '?'",
    );
    const { report, rows } = await mended(scene);
    expect(report.lost[0]).toBe('1 character: “Ada”');
    expect(rows.gear).toMatchObject([{ name: 'Lantern', characterId: null }]);
  });

  test('one page in the middle of a table', async () => {
    const path = copyOfFixture('format-1.trove');
    const { log, ...others } = snapshotOf(path);
    spoil(path, 'log', { back: 3 });
    const { report, rows } = await mended({ path });
    expect(report.lost).toEqual(['Some log lines']);
    expect(rows).toEqual({ ...others, log: expect.any(Array) });
    expect(log).toEqual(expect.arrayContaining(rows.log));
    expect(log.length - rows.log.length).toBeLessThan(40);
    expect(rows.log.at(-1)).toEqual(log.at(-1));
  });

  test.each([
    ['an index', (path) => spoil(path, 'log_kind'), null],
    ['the undo history', (path) => spoil(path, 'changes'), expect.any(Number)],
    [
      'an undo image',
      (path) => runSql(path, "UPDATE changes SET image = '{}' WHERE stepId = 4"),
      1,
    ],
  ])('%s', async (_, harm, undoSteps) => {
    const scene = await played({ backsUp: false });
    harm(scene.path);
    expect((await cli('check', scene.path)).error).toMatch('is damaged');
    expect((await cli('export', scene.path)).error).toBeUndefined();
    const { report, rows } = await mended(scene);
    expect([report, rows]).toMatchObject([{ lost: [], undoSteps }, scene.shown]);
  });
});

describe('a page that has another table’s rows written over it', () => {
  function misplaced() {
    const path = copyOfFixture('format-1.trove');
    const sqlite = new Sqlite(path, { readonly: true });
    const [from, to] = ['tableRows', 'tasks'].map((name) => {
      const leaf = "SELECT pgoffset FROM dbstat WHERE name = ? AND pagetype = 'leaf'";
      return sqlite.prepare(leaf).pluck().get(name);
    });
    sqlite.close();
    writeFileSync(path, readFileSync(path).copyWithin(to, from, from + 4096));
    return path;
  }

  test('is not counted as so many lost rows', async () => {
    expect((await mended({ path: misplaced() })).report.lost).toEqual(['Some tasks']);
  });

  test('is no loss at all when the backup has every row', async () => {
    const backupFolders = { backupsOf: () => [{ path: copyOfFixture('format-1.trove'), at: 1 }] };
    expect((await mended({ path: misplaced(), backupFolders })).report.lost).toEqual([]);
  });
});

test('what was deleted since the backup does not come back with what was damaged', async () => {
  const scene = await played({ quits: true });
  const game = await scene.open(scene.path);
  game.run('note.remove', { id: 1 });
  const shown = game.snapshot();
  game.close();
  spoil(scene.path, 'notes_title');
  spoilWolves(scene.path);
  expect((await mended(scene)).rows).toEqual(shown);
});

test('a backup that is itself damaged is passed over for the one before', async () => {
  const scene = await played({ quits: true });
  const [newest, earlier] = scene.backupFolders.backupsOf(scene.path);
  for (const path of [scene.path, newest.path]) spoilWolves(path);
  const { report, rows } = await mended(scene);
  expect([report.backupAt, rows]).toEqual([earlier.at, scene.shown]);
});

test('changes made before silent damage is found are rescued whole', async () => {
  const scene = await played({ quits: true });
  const game = await scene.open(scene.path);
  await game.guard.change({ name: 'note.create', input: { title: 'The heron' } });
  const shown = game.snapshot();
  scene.tools.copy = ((copy) => (order) => {
    if (order.from) spoilPicture(order.from);
    return copy(order);
  })(scene.tools.copy);
  await game.quit();
  const [rescued] = scene.backupFolders.backupsOf(scene.path);
  expect([rescued.about.reason, snapshotOf(rescued.path)]).toEqual(['rescue', shown]);
});

test('a file that is overwritten just after its first change loses nothing', async () => {
  const { open, path } = await played({ backsUp: false });
  const game = await open(path);
  await game.guard.change({ name: 'note.create', input: { title: 'The heron' } });
  const shown = game.snapshot();
  writeFileSync(path, 'A sync tool was here.');
  await game.guard.settled();
  expect(snapshotOf(game.backups()[0].path)).toEqual(shown);
});

test('a change that is waiting for the first check is saved before the campaign closes', async () => {
  const { open, path } = await played({ backsUp: false });
  const game = await open(path);
  void game.guard.change({ name: 'note.create', input: { title: 'The heron' } });
  await game.guard.settled();
  await game.quit();
  expect(snapshotOf(path).notes).toHaveLength(2);
});

test('a large file takes changes once it is copied, and loses none if it is then overwritten', async () => {
  const { open, path, tools } = await played({ backsUp: false });
  runSql(path, 'CREATE TABLE bulk (b); INSERT INTO bulk VALUES (zeroblob(17e6)); DROP TABLE bulk');
  const { copy } = tools;
  const checking = Promise.withResolvers();
  tools.copy = (...order) => copy(...order).finally(() => checking.promise);
  const game = await open(path);
  await game.guard.change({ name: 'note.create', input: { title: 'The heron' } });
  const shown = game.snapshot();
  expect([shown.notes.length, game.backups()]).toEqual([2, []]);
  writeFileSync(path, 'A sync tool was here.');
  checking.resolve();
  await game.guard.settled();
  expect(snapshotOf(game.backups()[0].path)).toEqual(shown);
});

test('a damaged value that format 1 exported costs the restore only that, with a warning', async () => {
  const path = copyOfFixture('format-1-undone.trove');
  rot(path, '{"name":"Goblin"', '{#name":"Goblin"');
  const [from, to] = ['old.json', 'New.trove'].map((name) => join(scratchFolder(), name));
  const db = openToRead(path);
  writeFileSync(from, [...writeDump(db)].join(''));
  db.sqlite.close();
  const { warnings } = JSON.parse((await cli('import', to, from, '--json')).output);
  expect(warnings[0]).toMatch('1 stat block: “Goblin”');
  expect(snapshotOf(to).characters).toHaveLength(2);
});

test('nothing that can be read and no backup is refused', async () => {
  const { path } = await played({ backsUp: false });
  truncateSync(path, 200);
  await expect(mended({ path })).rejects.toThrow('Nothing in that file can be read');
});

test.each([
  ['is cut in half', (path) => truncateSync(path, statSync(path).size / 2)],
  ['has its list of tables spoilt', (path) => spoil(path, 'sqlite_schema')],
  ...[1, 2, 3].map((seed) => [
    `has six pages wiped at random (${seed})`,
    (path) => {
      const [random, bytes] = [seedrandom(`${seed}`), readFileSync(path)];
      for (let i = 0; i < 6; i++) {
        const page = 1 + Math.floor(random() * (bytes.length / 4096 - 1));
        bytes.fill(0, page * 4096, (page + 1) * 4096);
      }
      writeFileSync(path, bytes);
    },
  ]),
])('a format 1 campaign that %s is whole again with its backup', async (_, harm) => {
  const [path, backup] = [copyOfFixture('format-1.trove'), join(scratchFolder(), 'Backup.trove')];
  copyFileSync(path, backup);
  harm(path);
  const { rows } = await mended({
    path,
    backupFolders: { backupsOf: () => [{ path: backup, at: 1 }] },
  });
  expect(rows).toEqual(snapshotOf(backup));
});
