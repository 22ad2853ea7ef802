import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app';

test('a GM writes a monster and a table, plays with the library, and takes it elsewhere', async ({
  app,
}) => {
  const { page } = app;
  const file = join(app.home, 'mine.json');
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  async function section(name) {
    await app.press('ControlOrMeta+7');
    await page.getByText(new RegExp(`^${name} ·`)).click();
    await expect(page.getByRole('listbox', { name })).toBeVisible();
    await expect(page.getByPlaceholder('Type to find')).toBeFocused();
  }
  await app.newCampaign('The fens');
  await app.typeIn({ Name: 'Wren', 'Magic levels': 1, 'Maximum Hits': 6 });

  await test.step('an item is found from the sheet, and a spell taught from its section', async () => {
    await field('Add gear').fill('heron');
    await app.click(/^Heron Spear/);
    await expect(field('Gear name').first()).toHaveValue('Heron Spear');
    await expect(field('Notes on Heron Spear')).toHaveValue(/^its bearer stands/);
    await section('Spells');
    await app.enter('hailstone');
    await expect(app.dialog).toContainText('Wren');
    await app.press('Enter');
    await expect(app.card('Hailstone')).toContainText('Known by Wren');
  });

  await test.step('a monster that was not found is made, and sent to a fight', async () => {
    await section('Bestiary');
    await app.enter('eel king');
    await expect(app.card('Eel king').getByLabel('Name', { exact: true })).toBeFocused();
    await app.press('Enter');
    await page.keyboard.type('Slips any grip.');
    await expect(field('Abilities, line 1')).toHaveValue('Slips any grip.');
    await field('Level').fill('5');
    await field('How many').fill('2');
    await app.press('Enter');
    await expect(page.getByRole('heading', { level: 1 }).getByRole('textbox')).toHaveValue(
      'Eel kings',
    );
    await expect(page.getByRole('main')).toContainText(/Level 5.*Slips any grip/);
  });

  await test.step('a table calls another, and is rolled from a different view', async () => {
    await section('Tables');
    await app.click('New table');
    await expect(app.card('New table').getByLabel('Name', { exact: true })).toBeFocused();
    await app.enter('Ferry');
    await page.keyboard.type('2d6 eels under a sky of [[wea');
    await app.press('Tab', 'Enter');
    await expect(field('Result of 1')).toHaveValue('2d6 eels under a sky of [[Weather]]');
    const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
    expect(violations).toEqual([]);
    await app.press('ControlOrMeta+1', 'ControlOrMeta+R');
    await app.enter('ferry');
    await expect(app.log).toContainText(/Ferry: \d+ eels under a sky of [A-Z]/);
  });

  await test.step('only what was added goes to the next campaign', async () => {
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ filePath });
      dialog.showOpenDialog = async () => ({ filePaths: [filePath] });
    }, file);
    await app.do('Export the library');
    await app.dialog.getByRole('checkbox', { name: /^Only what/ }).check();
    await app.click(/^Export…/, app.dialog);
    await expect(page.getByText('Saved 1 monster and 1 table in mine.json')).toBeVisible();
    await app.do('Close campaign');
    await expect(page).toHaveTitle('Trovekeeper');
    await app.newCampaign('The hills');
    await section('Bestiary');
    await app.click(/^Import/);
    await expect(app.dialog).toContainText('Eel king');
    await app.click('Import 2 of 2');
    await expect(app.log).toContainText('Imported');
    await section('Bestiary');
    await page.getByPlaceholder('Type to find').fill('eel king');
    await expect(field('Abilities, line 1')).toHaveValue('Slips any grip.');
    await expect(field('Level')).toHaveValue('5');
  });
});
