import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';

test('an old campaign is offered the new starters once, and takes those that are ticked', async ({
  app,
}) => {
  const path = join(app.home, 'Old.trove');
  copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'format-1.trove'), path);
  await app.stop();
  await app.start(path);
  const offer = app.region('Update on offer');
  await app.press('ControlOrMeta+7');
  await expect(offer).toBeVisible();
  await app.click('Preview the update…', offer);

  const monsters = app.region('Starter monsters');
  const ghoul = monsters
    .getByRole('listitem')
    .filter({ has: app.page.getByLabel('Ghoul', { exact: true }) })
    .first();
  await expect(ghoul).toContainText('paralysed');
  await expect(app.dialog.getByRole('heading', { level: 2 })).toBeInViewport();
  await ghoul.getByRole('checkbox').uncheck();
  await app.press('Enter');
  await expect(app.page.getByText(/^Updated \d+ entries/)).toBeVisible();
  await expect(offer).toBeHidden();

  await app.do('Update old monsters');
  await expect(app.dialog.getByRole('button', { name: /^Update 1 entry/ })).toBeFocused();
  await app.inspect('the offer');
  await app.press('Enter');
  await app.do('Update old monsters');
  await expect(app.dialog).toContainText('Nothing is left to update.');
});
