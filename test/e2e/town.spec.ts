import { expect, test } from './app';
import { countInputs } from './inputs';

test('a town tops up, sells, hires and takes a Trove home, each in a few inputs', async ({
  app,
}) => {
  const { page } = app;
  await app.click('Try the sample');
  await app.press('ControlOrMeta+Shift+T');
  await app.click(/^More for/, page.locator('header'));
  await page.getByRole('menuitem', { name: 'Put the party here' }).click();
  await expect(app.region('Visits')).toContainText('still here');
  await expect(app.region('To top up')).toContainText(/\d+ thalers/);
  await app.inspect('a town');

  await app.press('ControlOrMeta+3');
  await expect(app.region('In town')).toBeVisible();
  const inputs = await countInputs(app);
  await app.press('Enter');
  await expect(app.region('To top up')).toBeVisible();
  await app.press('Enter');
  await expect(app.region('To top up')).toContainText('Everyone has enough');
  expect(await inputs()).toBeLessThanOrEqual(2);
  await expect(app.log).toContainText(/The party buys .*\d+ rations/);

  await app.click(/^Pell/, app.region('The party'));
  await app.press('F');
  await app.enter('crowb');
  await expect(app.log).toContainText('Pell buys Crowbar for 2 thalers');
  await app.region('Market').getByRole('searchbox').fill('sword');
  await app.press('Enter');
  await expect(app.log).toContainText('Pell buys Sword for 10 thalers');
  await app.region('Market').getByRole('searchbox').clear();
  await app.region('Market').getByText('Sell', { exact: true }).click();
  await app.click('Sell Crowbar for 1 thaler');
  await expect(app.log).toContainText('Crowbar sold by Pell for 1 thaler');

  await app.region('Market').getByText('Hire', { exact: true }).click();
  await app.click(/^Hire /);
  await expect(app.region('For hire this week').getByRole('article')).toHaveCount(2);
  const hireling = app.region('Hirelings').getByRole('article').last();
  const name = await hireling.getAttribute('aria-label');
  await app.click(`More for ${name}`);
  await page.getByRole('menuitem', { name: 'Wage and share…' }).click();
  await app.fill({ 'Share of plunder (%)': 50, 'Wages owed': 6 });
  await app.press('Enter');
  await expect(hireling).toContainText('Pay 6 owed');
  await app.do('What is open');
  await expect(app.region('Money falling due')).toContainText('Is owed 6 thalers, and may leave');

  await app.do('The Toll House');
  await app.click('Carried', app.region('Trove'));
  await app.press('ControlOrMeta+Shift+T');
  await expect(app.region('Market')).toBeVisible();
  const before = await inputs();
  await app.press('Enter');
  await expect(app.dialog).toContainText(new RegExp(`${name} takes \\d+ thalers as a share`));
  await app.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Advancement');
  await expect(app.log).toContainText(`${name} is paid 6 thalers in wages`);
  await expect(app.log).toContainText(/earns level \d/);
  expect((await inputs()) - before).toBeLessThanOrEqual(4);

  await app.do('New recurring entry');
  await app.fill({ 'What for': 'Boathouse', Thalers: 5, 'Days until the next': 0 });
  await app.press('Enter');
  await expect(app.card('Boathouse')).toContainText('The party · every 30 days');
  await expect(app.log).toContainText('Boathouse: 5 thalers from the party');
  await app.inspect('the Treasury with wages and rents');
});
