import { expect, test } from './app';

test('a changed key and a larger text work at once, and after a restart', async ({ app }) => {
  await app.newCampaign('Keys');
  await app.press('F1');
  await app.click('Change keys');
  await app.click(/^Treasury/, app.dialog);
  await app.press('ControlOrMeta+C');
  await expect(app.dialog.getByRole('alert')).toContainText('Ctrl C is kept');
  await app.press('ControlOrMeta+5');
  await expect(app.dialog.getByRole('alert')).toContainText('Ctrl 5 belongs to “Journal”');
  await app.inspect('changing keys');
  await app.press('ControlOrMeta+5');
  await app.click(/^Find or do/, app.dialog);
  await app.press('F2');
  await app.click('Done');
  await expect(app.dialog.getByRole('listitem').filter({ hasText: 'Treasury' })).toHaveText(
    'TreasuryCtrl 5',
  );
  await expect(app.dialog.getByRole('listitem').filter({ hasText: 'Journal' })).toHaveCount(0);
  await app.press('Escape', 'ControlOrMeta+=', 'ControlOrMeta+=', 'ControlOrMeta+=');
  await expect(app.page.getByText('Larger text would not fit this window')).toBeVisible();

  await app.stop();
  const page = await app.start();
  await expect.poll(() => page.evaluate(() => window.devicePixelRatio)).toBe(1.25);
  await expect(page.getByRole('button', { name: 'Find or do' })).toContainText('F2');
  await app.press('ControlOrMeta+6');
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Treasury');
  await app.press('ControlOrMeta+5');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Treasury');
  const accelerator = await app.electron.evaluate(
    ({ Menu }) => Menu.getApplicationMenu().getMenuItemById('palette').accelerator,
  );
  expect(accelerator).toBe('F2');
  await app.resize(1024, 640);
  await expect.poll(() => page.evaluate(() => window.devicePixelRatio)).toBe(1);
});

test('a dialog’s keys can be found and changed, and their hints follow', async ({ app }) => {
  await app.newCampaign('Keys');
  await app.do('Everyone rolls real dice');
  await app.press('F1');
  await app.click('Change keys');
  await expect(app.dialog.getByRole('textbox')).toBeFocused();
  for (const [words, name, key] of [
    ['1 hour', /^1 hour/, 'O'],
    ['all the rest', /^Let the app roll all/, 'Z'],
    ['ctrl+shift+s', /^Make the selected words secret/, 'F4'],
  ]) {
    await app.fill({ 'Find an action or a key': words });
    await expect(app.dialog.getByRole('listitem')).toHaveCount(1);
    await app.click(name, app.dialog);
    await app.press(key);
    await expect(app.dialog.getByRole('listitem').locator('kbd')).toHaveText(key);
  }
  await app.click('Restore all');
  await app.click('Undo', app.page.getByRole('status', { name: 'Notice' }));
  await app.click('Close', app.dialog);

  await app.press('ControlOrMeta+T');
  await expect(app.dialog.getByRole('button', { name: '1 hour' }).locator('kbd')).toHaveText('O');
  await app.press('H', 'O');
  await expect(app.log.getByText('Time passes')).toHaveCount(1);

  await app.do('Roll on Omens');
  await expect(app.dialog.getByRole('button', { name: 'Roll all the rest' })).toContainText('Z');
  await app.press('A');
  await expect(app.dialog).toBeVisible();
  await app.press('Z');
  await expect(app.dialog).toBeHidden();

  await app.page.getByRole('button', { name: 'Game night 1', exact: true }).click();
  await app.page.getByRole('textbox', { name: 'The story' }).click();
  await app.page.keyboard.type('Herons');
  await app.press('Shift+Home', 'F4');
  await expect(app.page.getByRole('textbox', { name: 'The story' })).toHaveText('%%Herons%%');
});
