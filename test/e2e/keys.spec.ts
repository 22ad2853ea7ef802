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
