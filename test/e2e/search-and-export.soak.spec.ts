import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { AWKWARD } from '../support/awkward';
import { expect, test } from './app';

const results = (app) => app.dialog.getByRole('option');
const sheetName = (app) => app.page.getByRole('heading', { level: 1 }).getByLabel('Name');

async function search(app, words) {
  await app.press('ControlOrMeta+K');
  await app.dialog.getByRole('combobox').fill(words);
  await app.settled();
}

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** From now on, takes whatever name the app offers, and puts a vault in the home folder. */
const acceptDialogs = (app) =>
  app.electron.evaluate(({ dialog }, home) => {
    dialog.showOpenDialog = async () => ({ filePaths: [home] });
    dialog.showSaveDialog = async (_, { defaultPath }) => ({ filePath: defaultPath });
  }, app.home);

test('Ctrl+K finds a passage, a wearer and a rule, and goes there', async ({ app }) => {
  const { page } = app;
  await app.click('Try the sample');
  await expect(page.getByRole('navigation', { name: 'Journal' })).toBeVisible();

  await search(app, 'FLÁGSTONE');
  await expect(results(app).first()).toContainText(/Refectory.*loose flagstone hides.*Room/);
  await expect(results(app).first().locator('mark')).toHaveText('flagstone');
  await expectAccessible(app);
  await app.press('Enter');
  await expect(page.getByLabel('Holding name')).toHaveValue('The Drowned Belfry');
  await expect(page.getByText('A loose flagstone')).toBeInViewport();

  await app.do('Who has the doctor’s bag?');
  await expect(sheetName(app)).toHaveValue('Sister Ottilie');

  await app.do('Eel Weir Abbey');
  await expect(app.page.getByRole('heading', { level: 1 }).getByRole('textbox')).toHaveValue(
    'Eel Weir Abbey',
  );

  await app.resize(1024, 640);
  await app.do('ottilie ember lance');
  const found = app.region('Spells').locator('[aria-current=true]');
  await expect(found).toContainText('Ember Lance');
  await expect(found).toBeInViewport({ ratio: 0.9 });

  await app.do('marsh wyrm tansy');
  await expect(app.region('Young Tansy')).toBeInViewport({ ratio: 0.9 });

  await search(app, 'ember lance');
  await expect(results(app).nth(1)).toContainText('Sister Ottilie knows it');
  await app.press('ArrowDown', 'ArrowUp', 'Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Library');
});

test('awkward names stay text in the window, in search and in every export', async ({ app }) => {
  const { page } = app;
  const folder = join(app.home, 'campaigns');
  await app.newCampaign('../x');
  await acceptDialogs(app);
  for (const name of AWKWARD)
    await app.typeIn({ Name: name, 'Steel levels': 1, 'Maximum Hits': 8 });

  async function saved(name) {
    await expect(page.getByText(`Saved ${name}`, { exact: true })).toBeVisible();
    return join(folder, name);
  }

  await test.step('each is found by typing it', async () => {
    for (const name of AWKWARD) {
      await search(app, name);
      await expect(results(app).first().getByRole('strong')).toHaveText(name);
      await expect(page.locator('img[src="x"]')).toHaveCount(0);
      await app.press('Enter');
      await expect(sheetName(app)).toHaveValue(name);
    }
  });

  await test.step('the sheets are printed with their names, a page each', async () => {
    await app.electron.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.fromId(1);
      const print = webContents.printToPDF.bind(webContents);
      webContents.printToPDF = async (options) => {
        globalThis.printed = await webContents.executeJavaScript(
          `[...document.querySelectorAll('[aria-label=Printout] :is(h1, img)')].map((e) => e.textContent)`,
        );
        return print(options);
      };
    });
    await app.do('Export character sheets');
    await expect(app.dialog.getByRole('button', { name: 'Save 1 sheet' })).toBeFocused();
    await expectAccessible(app);
    await app.press('Enter');
    await saved('x.pdf');

    await app.do('Export character sheets');
    await app.click('Everyone', app.dialog);
    await app.click(/^Save 3 sheets/, app.dialog);
    const pdf = readFileSync(await saved('Character sheets.pdf'), 'latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(AWKWARD.length);
    expect(await app.electron.evaluate(() => globalThis.printed)).toEqual(AWKWARD);
  });

  await test.step('the roster, the ledger and the whole campaign are saved beside it', async () => {
    await app.do('Export the roster');
    expect(readFileSync(await saved('x roster.csv'), 'utf8')).toContain('"O\'Brien ""the Bold"""');
    await app.do('Export the ledger');
    expect(readFileSync(await saved('x ledger.csv'), 'utf8')).toContain('Holder,Thalers,Balance');
    await app.do('Export the whole campaign');
    const { name, tables } = JSON.parse(readFileSync(await saved('x.json'), 'utf8'));
    expect([name, tables.characters.map((row) => row.name)]).toEqual(['../x', AWKWARD]);
  });

  await test.step('the vault stays within its folder, and has the map drawn', async () => {
    await app.press('ControlOrMeta+3');
    await app.click('Generate one');
    await expect(app.region('Trove')).toBeVisible();
    await app.do('Export as Markdown');
    await saved('x');
    const files = readdirSync(join(app.home, 'x'), { recursive: true });
    const within = (name) => files.filter((file) => dirname(file) === name);
    expect(
      within('Characters')
        .map((file) => basename(file))
        .sort(),
    ).toEqual(["O'Brien the Bold.md", 'img src=x onerror=alert(1).md', 'x.md']);
    expect(readFileSync(join(app.home, 'x', within('Pictures')[0]), 'latin1')).toMatch(/^.PNG/);
  });
});
