import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';

const fileOf = (app, name = 'Fen') => join(app.home, 'campaigns', `${name}.trove`);
const bar = (app) => app.page.getByRole('alert', { name: 'Trouble' });

async function roll(app, expression) {
  await app.page.getByLabel('Roll dice').fill(expression);
  await app.press('Enter');
}

function backupsIn({ home }) {
  const folder = join(home, 'backups');
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => name.endsWith('.trove')).length;
}

async function beginCampaign(app) {
  await app.newCampaign('Fen');
  await expect.poll(() => backupsIn(app)).toBe(1);
}

test('backups are listed, restored beside the file, and offered when it is cut short', async ({
  app,
}) => {
  await beginCampaign(app);
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 8 });
  const copy = await app.saved('Spare.trove', () => app.do('Save a copy'));
  expect(copy.includes('Wren')).toBe(true);

  await app.do('Backups');
  await app.click('Back up now');
  const rows = app.dialog.getByRole('listitem');
  await expect(rows).toHaveText([/1 character.*creating Wren/, /On opening.*0 characters/]);
  await app.inspect('the backups');

  const before = readFileSync(fileOf(app));
  await app.click(/^Restore/, rows.last());
  await expect(app.page.getByText('You are now playing in Fen (restored).trove')).toBeVisible();
  await expect(app.log).not.toContainText('Wren');
  expect(readFileSync(fileOf(app)).equals(before)).toBe(true);

  await app.stop();
  const half = before.subarray(0, 20_000);
  writeFileSync(fileOf(app), half);
  await app.start(fileOf(app));
  await expect(bar(app)).toContainText('“Fen.trove” is damaged: its end is missing');
  await app.inspect('a damaged file');
  await app.click('All backups…');
  await expect(app.dialog.getByLabel('Campaign').locator(':checked')).toContainText('Fen.trove');
  await app.press('Escape');
  await app.click(/^Restore the last good backup/);
  await expect(app.log).toContainText('Wren');
  expect(readFileSync(fileOf(app)).equals(half)).toBe(true);
});

test('what is typed while the file cannot take it is held, and saved once it can', async ({
  app,
}) => {
  const { page } = app;
  await beginCampaign(app);
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 8 });
  // Should this fail with text still held, quitting must not wait for an answer.
  page.on('dialog', () => {});
  await app.electron.evaluate(({ dialog }) => {
    dialog.showMessageBoxSync = () => 1;
  });
  chmodSync(fileOf(app), 0o444);
  await page.getByLabel('Name', { exact: true }).fill('Wrenna');
  await app.press('Enter');
  await expect(bar(app)).toContainText(/is read-only.*is being held/);

  await page.getByRole('button', { name: 'Game night 1', exact: true }).click();
  await page.getByRole('textbox', { name: 'The story' }).click();
  await page.keyboard.type('Herons everywhere');
  await app.press('ControlOrMeta+1');
  chmodSync(fileOf(app), 0o644);
  await app.click('Try again', bar(app));
  await expect(bar(app)).toBeHidden();
  await expect(page.getByRole('table', { name: 'Roster' })).toContainText('Wrenna');
  await page.getByRole('button', { name: 'Game night 1', exact: true }).click();
  await expect(page.getByText('Herons everywhere')).toBeVisible();
});

test('held text does not replace what was typed later in the same place', async ({ app }) => {
  const story = app.page.getByRole('textbox', { name: 'The story' });
  async function write(text) {
    await app.page.getByRole('button', { name: 'Game night 1', exact: true }).click();
    await story.click();
    await app.page.keyboard.insertText(text);
    await app.settled();
  }
  await beginCampaign(app);
  chmodSync(fileOf(app), 0o444);
  await write('Herons');
  await app.press('ControlOrMeta+1');
  await write('Bitterns');
  chmodSync(fileOf(app), 0o644);
  await expect(bar(app)).not.toContainText('is read-only');
  await expect(bar(app)).toContainText('could not be saved when you typed it: “Herons”');
  await app.click('Discard it');
  await app.stop();
  await app.start();
  await app.page.getByRole('button', { name: 'Game night 1', exact: true }).click();
  await expect(app.page.getByText('Bitterns')).toBeVisible();
});

test('a view that can never be drawn offers ways out', async ({ app }) => {
  await app.newCampaign('Fen');
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 8 });
  await app.press('ControlOrMeta+6');
  await app.page.evaluate(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (value === 'Player') throw new Error('A fault in drawing');
      setAttribute.call(this, name, value);
    };
  });
  await app.do('Wren');
  await expect(app.page.getByRole('alert')).toContainText('This view could not be drawn');
  await app.click('Close this page');
  await expect(app.page.getByRole('table', { name: 'Roster' })).toContainText('Wren');
  expect(app.errors.splice(0).join()).toContain('A fault in drawing');
});

test('a file that a sync tool overwrites is kept, and so is the GM’s version', async ({ app }) => {
  await beginCampaign(app);
  const theirs = readFileSync(fileOf(app));
  await roll(app, 'd1+4000');
  writeFileSync(fileOf(app), theirs);
  await expect(bar(app)).toContainText('has been replaced');
  await app.click('Keep both and carry on in mine');
  await expect(bar(app)).toBeHidden();
  await roll(app, 'd1+5000');
  await expect(app.log).toContainText(/4,?001/);
  await expect(app.log).toContainText(/5,?001/);
  expect(readFileSync(fileOf(app)).equals(theirs)).toBe(true);

  await test.step('and one that goes just before quitting is offered at the next start', async () => {
    await roll(app, 'd1+6000');
    writeFileSync(fileOf(app, 'Fen (mine)'), '');
    await app.stop();
    rmSync(fileOf(app, 'Fen (mine)'));
    await app.start();
    await expect(bar(app)).toContainText('is no longer there');
    await app.click(/^Restore the last good backup/);
    await expect(app.log).toContainText(/6,?001/);
  });
});

test('a view that fails, and a window whose process dies, come back where they were', async ({
  app,
}) => {
  await app.newCampaign('Fen');
  await app.page.evaluate(() => {
    const { createElement } = document;
    document.createElement = (tag, ...rest) => {
      if (tag !== 'h1' || document.body.textContent.includes('was reloaded'))
        return createElement.call(document, tag, ...rest);
      throw new Error('A fault in drawing');
    };
  });
  await app.press('ControlOrMeta+6');
  await expect(app.page.getByText('The view stopped and was reloaded')).toBeVisible();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Treasury');
  expect(app.errors.splice(0).join()).toContain('A fault in drawing');

  // Playwright gives up on a page that has crashed, so the new one is read through Electron.
  await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.fromId(1);
    const revived = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return revived.then(() => {});
  });
  const shown = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.fromId(1).webContents.executeJavaScript(
        `[...document.querySelectorAll('h1, [aria-label=Notice]')].map((e) => e.textContent).join()`,
      ),
    );
  await expect.poll(shown).toMatch(/^Treasury,The window stopped and was reloaded/);
});

test('a format 1 campaign is upgraded, mended when damaged, and keeps text typed before a crash', async ({
  app,
}) => {
  const path = join(app.home, 'Old.trove');
  copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'format-1-undone.trove'), path);
  await app.stop();
  await app.start(path);
  await expect(app.page).toHaveTitle('Undone — Trovekeeper');
  await app.press('ControlOrMeta+4', 'ControlOrMeta+Shift+Z', 'ControlOrMeta+Shift+Z');
  await app.click(/^At the ford/);
  await expect(app.card('Ogre chief')).toBeVisible();

  await test.step('a view that cannot load says so, and mending loses nothing', async () => {
    await app.stop();
    const spoilt = readFileSync(path, 'latin1').replaceAll('{"name":"Ogre', '{#name":"Ogre');
    writeFileSync(path, spoilt, 'latin1');
    await app.start();
    await expect(bar(app)).toContainText('is damaged');
    await expect(app.page.getByText('Some of this view could not be loaded')).toBeVisible();
    await app.click('Mend a copy');
    await expect(app.dialog).toContainText(/Taken from the last good backup.*“Ogre chief”/);
    await app.inspect('what mending did');
    await app.press('Enter');
    await expect(app.card('Ogre chief')).toBeVisible();
  });

  await test.step('text that the file could not take outlives the app', async () => {
    const mended = join(app.home, 'Old (mended).trove');
    await app.page.getByRole('button', { name: 'Game night 1', exact: true }).click();
    await app.page.getByRole('textbox', { name: 'The story' }).click();
    chmodSync(mended, 0o444);
    await app.page.keyboard.insertText('Herons everywhere');
    await expect(bar(app)).toContainText('held in Trovekeeper’s own folder');
    await app.kill();
    chmodSync(mended, 0o644);
    await app.start();
    await expect(bar(app)).toContainText(
      'could not be saved when you typed it: “Herons everywhere”',
    );
    await app.click('Save it now');
    await expect(bar(app)).toBeHidden();
    await app.page.getByRole('button', { name: 'Game night 1', exact: true }).click();
    await expect(app.page.getByText('Herons everywhere')).toBeVisible();
    await expect.poll(() => readdirSync(join(app.home, 'unsaved'))).toEqual([]);
  });
});
