import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app';

async function inspect({ page }, where) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      where,
    )
    .toEqual([]);
}

async function choose(app, thing, item) {
  await app.click(`More for ${thing}`);
  await app.page.getByRole('menuitem', { name: item }).click();
  await app.settled();
}

test('a fortnight passes in the GM’s calendar, and the Baron’s seal is traced to its buyer', async ({
  app,
}) => {
  const { page } = app;
  const sidebar = page.getByRole('navigation', { name: 'Campaign' });
  const threat = '<b>The Baron</b> wants it back';
  await app.newCampaign('The Long and Winding Chronicle of the Saltmarch Barons');
  await app.resize(1024, 612);
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 8 });
  await app.typeIn({ Name: 'Tam', 'Arts levels': 1, 'Maximum Hits': 4 });

  await test.step('the months are named and a reminder set', async () => {
    await app.press('ControlOrMeta+T', 'C');
    await app.click('Name the months…');
    await page.keyboard.type('Thaw 10\nSowing 31');
    await app.fill({ Day: 11, Year: 1247 });
    await app.press('Enter');
    await expect(app.dialog.getByRole('alert')).toHaveText('Thaw has only 10 days.');
    await app.enter('4');
    await app.click('New reminder');
    await page.keyboard.type(threat);
    await app.press('Tab');
    await app.enter('2 weeks');
    await expect(app.region('Reminders')).toContainText(`${threat}8 Sowing 1247 · in 14 days`);
    await inspect(app, 'calendar');
    await app.press('Escape');
  });

  await test.step('the days pass as one step, and the reminder falls due', async () => {
    await app.press('ControlOrMeta+T', 'D');
    await page.keyboard.type('14');
    await expect(app.region('Falling due on the way')).toContainText(threat);
    await app.dialog.getByLabel('Halt at each reminder').uncheck();
    await app.fill({ 'Thalers a head each week': 1 });
    await inspect(app, 'passing days');
    await app.press('Enter');
    await expect(app.dialog).toContainText(/Tam earns \d+ thalers? by Odd jobs/);
    await expect(app.dialog).toContainText(
      'Wren pays 2 thalers of upkeep, and is 2 thalers in debt',
    );
    await app.press('Enter');
    await expect(sidebar).toContainText(/08:00\s*8 Sowing 1247/);
    await expect(app.region('Thalers')).toContainText('8 Sowing 1247 · Upkeep for 14 days');
    await app.press('ControlOrMeta+Z');
    await expect(sidebar).toContainText(/08:00\s*4 Thaw 1247/);
    await expect(app.region('Reminder due')).toBeHidden();
    await app.press('ControlOrMeta+Y', 'ControlOrMeta+6');
    await expect(app.region('Reminder due')).toContainText(threat);
  });

  await test.step('the seal changes hands and is sold, and its price shared out', async () => {
    await app.click(/^Tam/, page.getByRole('group', { name: 'Purses' }));
    await page.getByLabel('Add gear').fill('Baron’s seal');
    await app.press('Tab');
    await app.enter('Lifted from his study');
    await choose(app, 'Baron’s seal', 'Give to the party');
    await app.click(/^The party/);
    await page.getByLabel('Find goods').fill('seal');
    await choose(app, 'Baron’s seal', 'Sell…');
    await page.keyboard.type('101');
    await app.press('Tab');
    await app.enter('to the fence');
    await page.getByLabel('Find goods').fill('');
    await app.click('Share out');
    await expect(app.dialog.getByRole('status')).toHaveText(
      '50 thalers each. The purse keeps the 1 left over.',
    );
    await app.press('Enter');
    await expect(app.region('Ledger')).toContainText('101 in − 100 out = 1 thaler');
    await inspect(app, 'treasury');
  });

  await page.getByLabel('Find goods').fill("baron's");
  await expect(app.card('Baron’s seal')).toContainText('Gone');
  await expect(app.card('Baron’s seal').getByRole('listitem')).toHaveText([
    /The party · Sold: to the fence \(101 thalers\)$/,
    /The party · From Tam$/,
    /^8 Sowing 1247.*Tam · Lifted from his study$/,
  ]);
  await app.click('Dealt with');
  await expect(app.region('Reminder due')).toBeHidden();
  await expect(sidebar.getByRole('button', { name: /8 Sowing/ })).toBeInViewport({ ratio: 1 });
});
