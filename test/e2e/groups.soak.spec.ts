import { feature } from '#shared/map/features';
import { expect, test } from './app';
import { call, enlist } from './fighting';

/** Three rooms in a row, with the party in the first and the Trove in the last. */
async function drawBarrow(app) {
  const run = (name, input) => call(app, name, input);
  const holdingId = await run('holding.create', { name: 'Barrow', level: 1, stock: false });
  const rooms = [];
  for (const x of [0, 5, 10])
    rooms.push(
      await run('map.addRoom', {
        holdingId,
        shape: { kind: 'rect', x, y: 0, width: 5, height: 5 },
      }),
    );
  for (const x of [5, 10])
    await run('map.addFeature', { holdingId, ...feature('door', { x, y: 2.5 }, { angle: 90 }) });
  await enlist(
    app,
    ['Hadwin Roe', 'Young Tansy', 'Pell', 'Old Dunnock'].map((name) => ({
      name,
      gear: '2 torches',
    })),
  );
  await run('holding.rollTrove', { id: holdingId });
  await run('explore.enter', { roomId: rooms[0] });
  await run('explore.lightTorch', {});
  await run('campaign.setPosition', {
    ...(await run('campaign.position', {})),
    view: 'holdings',
    holdingId,
    roomId: rooms[2],
    mode: 'stock',
  });
  await app.page.reload();
}

test('a scout parts from the others, finds loot and the Trove, and they catch up', async ({
  app,
}) => {
  const { page } = app;
  await app.newCampaign('Apart');
  await drawBarrow(app);
  await page.getByLabel('Add loot').focus();
  await app.enter('40 thalers, silver dagger');
  await app.enter('garnet worth 25, hidden');
  await expect(app.region('Loot')).toContainText('Garnet, worth 25 thalersHidden');
  await page.getByLabel('Add loot').blur();

  const groups = page.getByRole('list', { name: 'Groups' });
  await app.press(3);
  await expect(groups).toHaveCount(0);
  await app.press('Shift+G', 3);
  await app.press('Enter');
  await expect(groups.getByRole('listitem')).toHaveCount(2);
  await expect(app.card('Hadwin Roe')).toHaveCount(0);

  await app.press('D');
  await expect(app.dialog.getByRole('button', { name: 'Apply to Pell' })).toBeVisible();
  await app.press('Escape');

  await app.press('[', 'Enter');
  await expect(page.locator('[data-gold]')).toContainText('Take the loot');
  await app.inspect('a party that has split');
  await app.press('Enter');
  await expect(app.log).toContainText('40 thalers and Silver dagger gained by the party');
  await app.press('Enter');
  await expect(app.region('Trove')).toContainText('Borne by Pell');

  await app.press('g');
  await expect(app.card('Hadwin Roe')).toBeVisible();
  await app.press('[', 'Enter');
  await expect(groups).toHaveCount(0);
  await expect(app.log).toContainText('Together again');

  await app.click('Borne by Pell');
  await page.getByRole('menuitem', { name: 'Drop it where they stand' }).click();
  await expect(page.locator('[data-gold]')).toContainText('Take the Trove');
  await app.click('Bearers…');
  await app.press(1, 2);
  await app.press('Enter');
  await expect(app.region('Trove')).toContainText('Borne by Hadwin Roe and Young Tansy');

  await app.press('Shift+G', 4, 'w');
  await expect(groups.getByRole('listitem')).toHaveCount(2);
  await app.press('[', 'Enter');
  await page.getByLabel('Add residents').focus();
  await app.enter('goblin');
  await page.getByLabel('Add residents').blur();
  await app.press('f');
  await expect(app.card('Goblin')).toBeVisible();
  await app.press('f');
  await app.click('Old Dunnock arrives');
  await expect(app.card('Old Dunnock')).toBeVisible();
});
