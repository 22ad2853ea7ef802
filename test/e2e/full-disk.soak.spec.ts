import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { BALLAST, limitFiles, startUnderLimit } from './file-size-limit';

const FULL = 'The disk may be full, so that was not saved.';
const bar = (app) => app.page.getByRole('alert', { name: 'Trouble' });
const notice = (app) => app.page.getByRole('status', { name: 'Notice' });
const noteField = (app) => app.page.getByRole('textbox', { name: 'Text', exact: true });
const prose = (word, length) => `${`${word} `.repeat(19)}end\n\n`.repeat(length / 100);

const call = (app, name, input) =>
  app.page.evaluate((request) => window.trovekeeper.invoke(request), { name, input });

const underElectron = (...args) =>
  execFileSync(process.env.ELECTRON_EXEC_PATH, args, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });

/** Weighs a closed campaign down with a picture, and leaves it no free page. */
const weighDown = (path) =>
  underElectron(
    '-e',
    `const db = new (require('better-sqlite3'))(process.argv[1]);
    const bytes = Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.alloc(${BALLAST})]);
    const hash = require('crypto').createHash('sha256').update(bytes).digest('hex');
    db.prepare("INSERT INTO pictures VALUES (?, 'image/jpeg', ?)").run(hash, bytes);
    db.prepare('UPDATE campaign SET regionPicture = ?').run(hash);
    db.exec('VACUUM');`,
    path,
  );

async function heavyCampaign(app) {
  await app.newCampaign('Fen');
  await app.press('ControlOrMeta+J');
  await app.enter('Chronicle');
  await expect(noteField(app)).toBeFocused();
  await app.press('ControlOrMeta+1');
  await app.stop();
  const path = join(app.home, 'campaigns', 'Fen.trove');
  weighDown(path);
  return path;
}

async function roll(app, total) {
  await app.page.getByLabel('Roll dice').fill(`d1+${total - 1}`);
  await app.press('Enter');
}

/** Returns the totals that were shown as rolled. */
async function rollUntilFull(app) {
  const shown = [];
  for (let total = 101; total < 900; total++) {
    await roll(app, total);
    if (!(await app.log.innerText()).includes(`comes to ${total}`)) break;
    shown.push(total);
  }
  await expect(bar(app)).toContainText(FULL);
  return shown;
}

async function paste(app, text) {
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
  await app.press('ControlOrMeta+V');
}

const saveTo = (app, filePath) =>
  app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ filePath });
  }, filePath);

const drafts = ({ home }) =>
  readdirSync(home, { recursive: true }).filter((name) => name.includes('.partial'));

// Only Linux can change the limits of a process that is running.
if (process.platform === 'linux') {
  test('with no room, nothing shown as done is lost, and play goes on once there is some', async ({
    app,
  }) => {
    const path = await heavyCampaign(app);
    const { size } = statSync(path);
    await startUnderLimit(app, size);
    const shown = await rollUntilFull(app);
    const chronicle = prose('reed', 200_000);

    await test.step('the bar stays while the GM looks around or tries again', async () => {
      await app.press('ControlOrMeta+6');
      await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Treasury');
      await app.click('Try again', bar(app));
      await expect(notice(app)).toHaveText('There is still no room on the disk.');
      await expect(bar(app)).toContainText(FULL);
      await app.inspect('a full disk');
    });

    await test.step('an import waits in its preview', async () => {
      const rows = Array.from(
        { length: 100 },
        (_, at) => `${at + 1} ${'Mist and rain. '.repeat(9)}`,
      );
      await app.do('Import pasted');
      await app.dialog.getByRole('textbox').fill(['d100 Fen skies', ...rows].join('\n'));
      await app.click('Preview');
      await app.click(/^Import/, app.dialog);
      await expect(app.dialog).toContainText(FULL);
      limitFiles(app, null);
      await app.click(/^Import/, app.dialog);
      await expect(app.dialog).toBeHidden();
      await expect(bar(app)).toBeHidden();
      limitFiles(app, statSync(path).size);
    });

    await test.step('an export leaves the one before it', async () => {
      const filePath = join(app.home, 'Fen.json');
      writeFileSync(filePath, 'Last week');
      await saveTo(app, filePath);
      await app.do('Export the whole campaign');
      await expect(notice(app)).toContainText(FULL);
      expect(readFileSync(filePath, 'utf8')).toBe('Last week');
    });

    await test.step('a long note is held, and saves itself once there is room', async () => {
      await app.press('ControlOrMeta+5');
      await noteField(app).click();
      await paste(app, chronicle);
      await expect(bar(app)).toContainText('held in Trovekeeper’s own folder');
      limitFiles(app, null);
      await expect(bar(app)).toBeHidden();
      expect((await call(app, 'note.view', { id: 1 })).value.text).toBe(chronicle);
    });

    await test.step('what is still held at quitting is offered after a start with no room', async () => {
      const { size } = statSync(path);
      limitFiles(app, size);
      await paste(app, prose('mire', 400_000));
      await expect(bar(app)).toContainText('held in Trovekeeper’s own folder');
      await app.stop();
      await startUnderLimit(app, size);
      await app.click('Save it now');
      await expect(bar(app)).toContainText(FULL);
      limitFiles(app, null);
      await app.click('Try again', bar(app));
      await app.click('Save it now');
      await expect(bar(app)).toBeHidden();
    });

    await roll(app, 999);
    const { text } = (await call(app, 'note.view', { id: 1 })).value;
    expect(text === chronicle + prose('mire', 400_000)).toBe(true);
    const totals = [...(await app.log.innerText()).matchAll(/comes to (\d+)/g)];
    expect(totals.map(([, total]) => Number(total)).reverse()).toEqual([...shown, 999]);
    await app.stop();
    underElectron('out/main/cli.js', 'check', path);
    expect(drafts(app)).toEqual([]);
  });

  test('a disk too full for a backup, or to take back half a change, loses nothing', async ({
    app,
  }) => {
    const path = await heavyCampaign(app);
    // The last pages of the file cannot even be overwritten.
    const limit = statSync(path).size - 600_000;
    await startUnderLimit(app, limit);
    await expect(bar(app)).toContainText('no backup was made. There is too little room');
    await saveTo(app, join(app.home, 'Spare.trove'));
    await app.click('Save a copy…', bar(app));
    await expect(notice(app)).toContainText(FULL);
    limitFiles(app, null);
    await app.click('Try again', bar(app));
    await expect(bar(app)).toBeHidden();
    await roll(app, 50);

    async function leaveHalfWritten() {
      limitFiles(app, limit);
      await roll(app, 60);
      await expect(bar(app)).toContainText(FULL);
      expect(existsSync(`${path}-journal`)).toBe(true);
    }

    await test.step('the next change is taken, and the view that could not be read is drawn', async () => {
      await leaveHalfWritten();
      await app.press('ControlOrMeta+6');
      await expect(app.page.getByText('Some of this view could not be loaded')).toBeVisible();
      limitFiles(app, null);
      await roll(app, 70);
      await expect(app.log).toContainText('comes to 70');
      await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Treasury');
    });

    await test.step('the GM can carry on on another disk', async () => {
      await leaveHalfWritten();
      // The limit knows no disks, so it is lifted just as the copy begins.
      await app.electron.evaluate(() => {
        const fs = process.getBuiltinModule('fs');
        const { copyFileSync } = fs;
        fs.copyFileSync = (...args) => {
          const lift = ['--pid', String(process.pid), '--fsize=unlimited:'];
          process.getBuiltinModule('child_process').execFileSync('prlimit', lift);
          copyFileSync(...args);
        };
        process.getBuiltinModule('module').syncBuiltinESMExports();
      });
      await app.click('Carry on in a copy…');
      await expect(notice(app)).toHaveText('You are now playing in Spare.trove');
      limitFiles(app, null);
    });

    await app.stop();
    await app.start(path);
    await expect(app.log).toContainText(/comes to 70.*comes to 50/);
    await expect(app.log).not.toContainText('comes to 60');
    for (const file of [path, join(app.home, 'Spare.trove')])
      underElectron('out/main/cli.js', 'check', file);
    expect(drafts(app)).toEqual([]);
  });

  test('an old campaign with no room to be upgraded is left whole, and opens once there is', async ({
    app,
  }) => {
    const path = join(app.home, 'Old.trove');
    copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'format-1.trove'), path);
    weighDown(path);
    const before = readFileSync(path);
    await app.stop();
    await startUnderLimit(app, before.length - 4096, path);
    const NO_ROOM = 'There is no room on the disk to bring “Old.trove” up to date.';
    await expect(bar(app)).toContainText(NO_ROOM);
    expect(readFileSync(path).equals(before)).toBe(true);
    // Room comes a little at a time, so that each stage of the upgrade may run out of it.
    const [retry, dice] = [
      bar(app).getByText('Try again', { exact: true }),
      app.page.getByLabel('Roll dice'),
    ];
    for (let limit = before.length; !(await dice.isVisible()); limit += 150_000) {
      await expect(bar(app)).toContainText(NO_ROOM);
      limitFiles(app, limit);
      await call(app, 'file.retry', {});
      const { value } = await call(app, 'app.state', {});
      await expect(value.opened ? dice : retry).toBeVisible();
    }
    limitFiles(app, null);
    await roll(app, 999);
    await expect(app.log).toContainText('comes to 999');
    await app.stop();
    underElectron('out/main/cli.js', 'check', path);
    expect(drafts(app)).toEqual([]);
  });
}
