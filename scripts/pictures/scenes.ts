// The manual's pictures. The sample's dice are seeded, so they fall the same way every time.
import { join } from 'node:path';
import { expect, test } from '../../test/e2e/app';

const FOLDER = join(import.meta.dirname, '..', '..', 'docs', 'pictures');

const OMENS = `Omens on the marsh (d6)
1–2 A heron that will not fly
3 A bell, under the mud
4–5 2d6 eels, crossing the path
6 A tollman’s hat, floating`;

/** Nothing is still being worked out or inked, and the first canvas, if any, has been painted. */
function isDrawn() {
  const canvas = document.querySelector('canvas');
  const pixels = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  return (
    !document.querySelector('[aria-busy=true]') &&
    !document.body.textContent.includes('Playing it out') &&
    (!pixels || pixels.some(Boolean))
  );
}

async function shoot(page, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await page.waitForFunction(isDrawn);
  await page.screenshot({ path: join(FOLDER, `${name}.webp`), quality: 80 });
}

test.beforeEach(({ app }) => app.click('Try the sample'));

test('between game nights', async ({ app }) => {
  const { page } = app;
  await shoot(page, 'sample');
  await app.click(/The hulk/);
  await shoot(page, 'recap');
  for (const [name, words] of Object.entries({
    party: 'Party',
    sheet: 'Sister Ottilie',
    advancement: 'Advancement',
    atlas: 'Holdings',
    treasury: 'Treasury',
    lab: 'Rules lab',
    'house-rules': 'House rules',
    library: 'Library',
  })) {
    await app.do(words);
    if (name === 'lab') await expect(page.locator('canvas')).toBeVisible();
    await shoot(page, name);
  }

  await app.do('Import pasted text');
  await page.keyboard.insertText(OMENS);
  await app.press('ControlOrMeta+Enter');
  await expect(app.dialog).toContainText('4 rows');
  await shoot(page, 'import');
});

test('a town', async ({ app }) => {
  await app.do('Town: the market');
  await app.click(/^More for/, app.page.locator('header'));
  await app.page.getByRole('menuitem', { name: 'Put the party here' }).click();
  await shoot(app.page, 'town');
});

test('a journey', async ({ app }) => {
  await app.do('Holdings');
  await app.click(/^Hart’s Barrow/);
  await expect(app.region('Journey')).toContainText('miles');
  await shoot(app.page, 'travel');
});

test('a new world', async ({ app }) => {
  await app.do('Close campaign');
  await app.newCampaign('The Long Walk');
  await app.click('Generate a world');
  await app.fill({ Seed: '14' });
  await app.settled();
  await shoot(app.page, 'world');
});

test('a game night in the Drowned Belfry', async ({ app }) => {
  const { page } = app;
  await app.do('Start a game night');
  await app.press('Enter');
  await app.do('The Drowned Belfry');
  await app.press(1);
  await shoot(page, 'draw');
  await app.press(2);
  await shoot(page, 'stock');
  await app.press(3, '[', 'Enter');
  await shoot(page, 'explore');

  await app.press('O', 'F');
  while (!(await app.region('Action').textContent()).includes('Sister Ottilie casts'))
    await app.press('Enter');
  await expect(app.region('Forecast')).toContainText('10,000 runs');
  await shoot(page, 'fight');

  const opening = app.electron.waitForEvent('window');
  await app.press('ControlOrMeta+Shift+P', 'Enter');
  const screen = await opening;
  await screen.setViewportSize({ width: 1366, height: 768 });
  await expect(screen.getByRole('img', { name: 'The map' })).toBeVisible();
  await shoot(screen, 'players');
  await app.click('Close the window');
  await app.press('Escape');

  await app.do('Players’ page');
  await expect(page.frameLocator('iframe').getByRole('heading', { level: 1 })).toBeVisible();
  await shoot(page, 'page');
  await app.press('Escape');

  await app.do('Backups and restoring');
  await app.click('Back up now');
  await expect(app.dialog.getByRole('button', { name: /^Restore/ })).toHaveCount(2);
  await shoot(page, 'backups');
});
