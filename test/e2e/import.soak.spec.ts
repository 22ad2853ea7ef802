import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import iconv from 'iconv-lite';
import { donjon, realPng, uvtt, watabou } from '../support/maps';
import { expect, test } from './app';

const NASTY = '<img src=x onerror=alert(1)>';

function fileOf(app, name, content) {
  const path = join(app.home, name);
  writeFileSync(path, content.constructor === Object ? JSON.stringify(content) : content);
  return path;
}

/** Answers the system's file dialog, and picks an item from the menu. */
async function byMenu(app, id, path) {
  await app.electron.evaluate(
    ({ dialog, Menu }, { id, path }) => {
      dialog.showOpenDialog = async () => ({ filePaths: [path] });
      Menu.getApplicationMenu().getMenuItemById(id).click();
    },
    { id, path },
  );
}

async function hold(app, ...files) {
  const session = await app.page.context().newCDPSession(app.page);
  const drag = { x: 600, y: 60, data: { items: [], files, dragOperationsMask: 1 } };
  const send = (type) => session.send('Input.dispatchDragEvent', { type, ...drag });
  for (const type of ['dragEnter', 'dragOver']) await send(type);
  await expect(app.page.getByText(/^Drop to/)).toBeVisible();
  return send;
}

const drop = async (app, ...files) => (await hold(app, ...files))('drop');

async function paste(app, text) {
  await app.electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await app.press('ControlOrMeta+V');
}

const exported = (campaign) =>
  execFileSync(process.env.ELECTRON_EXEC_PATH, ['out/main/cli.js', 'export', campaign], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    encoding: 'utf8',
  });

const goldButton = (app, name) => app.dialog.getByRole('button', { name, exact: true });

test('files and pastes are previewed, imported, shown and undone', async ({ app }) => {
  const { page } = app;
  const holdingName = page.getByLabel('Holding name');
  await app.newCampaign('Salt Coast');

  await test.step('a map by the menu is drawn first, and is one undo step', async () => {
    await byMenu(app, 'campaign.import', fileOf(app, 'cellar.txt', watabou({ title: NASTY })));
    await expect(app.dialog.getByRole('img', { name: `Map of ${NASTY}` })).toBeVisible();
    await expect(app.dialog).toContainText('11 × 9 squares · 2 rooms · 1 secret door');
    await app.press('Enter');
    await expect(holdingName).toHaveValue(NASTY);
    await expect(page.getByRole('button', { name: 'Stock it' })).toBeVisible();
    await app.press('ControlOrMeta+Z');
    await expect(page.getByRole('status')).toContainText(`Undone: importing ${NASTY}`);
    await expect(holdingName).toBeHidden();
  });

  await test.step('dropped files share a preview, with ticks and warnings', async () => {
    await drop(app, fileOf(app, 'tower.dd2vtt', uvtt()), fileOf(app, 'looms.json', donjon()));
    await expect(app.region('Left out or assumed')).toContainText('tower.dd2vtt: Left out 1 door');
    const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);

    await app.dialog.getByRole('checkbox', { name: 'Tower' }).focus();
    await app.press('ArrowDown', 'Space', 'ArrowDown');
    await expect(app.region('Preview')).toContainText('Weaver’s ghost, counting');
    await app.click('Import 2 of 3');
    await expect(holdingName).toHaveValue('Tower');
    await expect(page.getByLabel('Squares across')).toHaveValue('6');
    await expect(app.log).toContainText('Imported Tower and 1 table');
  });

  await test.step('Ctrl+V imports outside a text field, and only there', async () => {
    const diceBox = page.getByPlaceholder('Roll, like');
    await diceBox.focus();
    await paste(app, '2d6');
    await expect(diceBox).toHaveValue('2d6');
    await diceBox.blur();
    await paste(app, 'Name\tClass\tHP\nMaud\tFighter 2\t11\nPike\tCaster 1\t4');
    await expect(goldButton(app, 'Import 2 of 2')).toBeFocused();
    await app.press('Enter');
    await expect(page.getByRole('main')).toContainText(/Maud.*Pike/);
  });

  await test.step('a copied picture is a map, and Escape imports nothing', async () => {
    await app.electron.evaluate(
      ({ clipboard, nativeImage }, path) => clipboard.writeImage(nativeImage.createFromPath(path)),
      fileOf(app, 'ford.png', realPng(600, 400)),
    );
    await app.press('ControlOrMeta+V');
    await expect(app.region('Preview')).toContainText('30 × 20 squares');
    await app.press('Escape');
    await expect(app.log).not.toContainText('Imported Image');
  });

  await test.step('text that cannot be read stays to be mended', async () => {
    await app.do('Import pasted text');
    await paste(app, '{"rects": [');
    await app.press('ControlOrMeta+Enter');
    await expect(app.dialog.getByRole('alert')).toContainText('stops short');
    await expect(app.dialog.getByRole('textbox')).toHaveValue('{"rects": [');
    await app.dialog.getByRole('textbox').fill('1-3 A crow\n4-6 A bell');
    await app.press('ControlOrMeta+Enter');
    await app.fill({ Name: 'Salt omens' });
    await app.press('Enter');
    await expect(app.log).toContainText('Imported Salt omens');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Library');
  });

  await test.step('a drag that is called off leaves nothing over the window', async () => {
    const send = await hold(app, fileOf(app, 'tower.dd2vtt', uvtt()));
    await send('dragCancel');
    await page.mouse.move(610, 70);
    await expect(page.getByText(/^Drop to/)).toBeHidden();
  });

  await test.step('an unreadable file gets its cause', async () => {
    await drop(app, fileOf(app, 'rules.pdf', '%PDF-1.7'));
    await expect(app.dialog.getByRole('alert')).toContainText('“rules.pdf” cannot be imported.');
    await expect(app.dialog).not.toContainText('Read as');
    await app.press('Enter');
  });

  await test.step('the welcome screen restores an export as a new campaign', async () => {
    const path = fileOf(
      app,
      'whole.json',
      exported(join(app.home, 'campaigns', 'Salt Coast.trove')),
    );
    await byMenu(app, 'campaign.close', path);
    await app.click('Restore an export…');
    await expect(goldButton(app, 'Restore and open')).toBeFocused();
    await app.press('Enter');
    await expect(app.log).toContainText('Imported Salt omens');
    await byMenu(app, 'campaign.close', path);
    await expect(page.getByRole('button', { name: 'Salt Coast 2.trove' })).toBeVisible();
  });
});

test('a GM’s own pages become notes, and the palette knows other games’ words', async ({ app }) => {
  const { page } = app;
  await app.newCampaign('Salt Coast');

  await test.step('a page is read as a note on request', async () => {
    await drop(app, fileOf(app, 'Orlo.md', '## Wants\n- His seal\n- A quiet winter'));
    await app.dialog.getByLabel('Read as').selectOption('Journal notes');
    await expect(app.region('Preview')).toContainText('## Wants');
    await app.press('Enter');
    await expect(page.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue('Orlo');
  });

  await test.step('close readings are asked about, and a column can be corrected', async () => {
    await drop(app, fileOf(app, 'foes.csv', 'Name,Level,HP,AC,Hiebe\nOgre,4,19,5 [14],3'));
    await expect(app.dialog.getByRole('alert')).toContainText('as monsters or as characters');
    await app.click('Read as monsters');
    await expect(app.region('Source')).toContainText('5 [14]');
    const meaning = app.dialog.getByLabel('Meaning of Hiebe');
    await meaning.focus();
    await meaning.selectOption('Attacks');
    await expect(app.region('Preview')).toContainText('3 attacks');
    await expect(meaning).toBeFocused();
    const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    await app.press('Escape');
  });

  await test.step('a table pasted into the Library’s filter is imported', async () => {
    await app.do('bestiary');
    await expect(page.getByPlaceholder('Type to find')).toBeFocused();
    await paste(app, 'Tides (d4)\n1-2 Ebb\n3-4 Flood');
    await app.click('Import', app.dialog);
    await expect(app.card('Tides')).toBeVisible();
  });

  await test.step('a call completes in the middle of a row that is already there', async () => {
    const row = page.getByRole('textbox', { name: 'Result of 1–2' });
    await row.focus();
    await app.press('Home');
    await page.keyboard.type('[[wea');
    await app.press('Tab');
    await page.keyboard.type(' at ');
    await expect(row).toHaveValue('[[Weather]] at Ebb');
    await expect(app.card('Tides').getByRole('button', { name: 'Weather' })).toBeVisible();
  });

  await test.step('a picker that opens under a resting pointer marks its first row', async () => {
    await page.mouse.move(680, 330);
    await page.getByRole('button', { name: /^Find or do/ }).evaluate((button) => button.click());
    await expect(app.dialog.getByRole('option').first()).toHaveAttribute('aria-selected', 'true');
    await expect(app.dialog.locator('[data-hovered]')).toHaveCount(0);
    await app.enter('roll tides');
    await expect(app.log).toContainText(/Tides: .*(Ebb|Flood)/);
  });

  await test.step('the last session’s recap is one search away', async () => {
    await app.do('start session');
    await app.click('Start', app.dialog);
    await app.do('end session');
    await app.press('ControlOrMeta+1');
    await app.do('recap');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Game night 1');
  });
});

test('the GM chooses the letters of a short Windows file, and is then asked about its log', async ({
  app,
}) => {
  await app.newCampaign('Letters');
  const log = iconv.encode('Date;Item;Cost\n2024-01-05;Меч;10\n2024-01-19;Щит;5', 'windows-1251');
  await drop(app, fileOf(app, 'loot.csv', log));
  await expect(app.dialog.getByRole('alert')).toContainText('not in UTF-8');
  await app.inspect('the question of letters');
  await app.click('Меч, Щит');
  await expect(app.dialog.getByRole('alert')).toContainText('a log or a tally');
  await app.click('Read as items');
  await expect(app.dialog).toContainText('Щит');
  await expect(app.dialog.getByRole('alert')).toHaveCount(0);
});
