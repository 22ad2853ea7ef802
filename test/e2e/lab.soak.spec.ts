import { expect, test } from './app';

test('a forecast sharpens beside the fight, follows it, and stays hidden once put away', async ({
  app,
}) => {
  await app.newCampaign('Omens');
  await app.typeIn({ Name: 'Ada', 'Steel levels': 1, 'Maximum Hits': 5 });
  await app.do('Prepare a new fight');
  await app.press('F');
  await app.enter('ogre fc 9 damage 1 900 hits');
  await app.press('Escape');
  const forecast = app.region('Forecast');
  await expect(forecast).toContainText('10,000 runs, ±1%');
  await expect(forecast).toContainText('100% all down');
  await expect(forecast).toContainText('About 5 rounds');

  await app.press('Enter', 'Enter', 'Enter');
  await expect(forecast).toContainText('About 4 rounds');
  await app.resize(1024, 612);
  await expect(forecast.getByText('10,000 runs, ±1%')).toBeInViewport();
  await expect(forecast.getByText(/Most at risk: Ada/)).toBeInViewport();
  await app.press('Shift+F');
  await expect(app.dialog.getByRole('row', { name: /Ada/ })).toContainText('100%');
  await expect(app.dialog).toContainText('The party flees once half of them are down');
  await app.inspect('the forecast in full');
  await app.press('Escape');

  await app.click('Hide forecasts');
  await app.stop();
  await app.start();
  await expect(app.card('Ada')).toBeVisible();
  await expect(app.region('Forecast')).toHaveCount(0);
  await app.do('Show or hide forecasts');
  await expect(app.region('Forecast')).toContainText('all down');
});

test('the lab charts dice, sweeps a duel into files, and tries a house rule', async ({ app }) => {
  const { page } = app;
  await app.click(/Try the sample/);
  await app.press('ControlOrMeta+8');
  await page.getByLabel('Dice 3').fill('d10000*d10000');
  await expect(app.region('Dice')).toContainText('Too large to be exact: estimated from');
  await page.getByLabel('Dice 3').fill('d20');
  await page.getByRole('radio', { name: 'At least' }).check();
  await expect(page.getByRole('row', { name: /^11 / })).toHaveText('1150.00%73.07%50.00%');
  await app.inspect('dice');

  await page.getByRole('radio', { name: 'Duels' }).check();
  await app.fill({ FC: 9, Hits: 1 }, app.region('Fighter A'));
  await app.fill({ FC: 0, Hits: 1 }, app.region('Fighter B'));
  await expect(page.getByRole('main')).toContainText('33.33% A wins66.67% draw');
  await app.click('+1 to +3');
  expect(String(await app.saved('sweep.csv', () => app.click('CSV'))).split('\r\n')).toHaveLength(
    10,
  );
  expect(String(await app.saved('sweep.png', () => app.click('PNG')))).toMatch(/^.PNG/);
  await app.inspect('duels');

  await page.getByRole('radio', { name: 'Try a house rule' }).check();
  await page.getByLabel('Critical wounds, rules B').uncheck();
  await expect(app.region('Rules B')).toContainText(' 0% any death');
  await expect(app.region('Rules A').getByRole('row')).toHaveCount(5);
  await app.inspect('house rule trial');
  await expect(page.getByRole('main')).toContainText(/a death, down from \S+ to 0%/);
  await app.click('Adopt these rules');
  await expect(app.log).toContainText('House rule: Critical wounds, off');

  await page.getByRole('radio', { name: 'Duels' }).check();
  await app.click('From the campaign…');
  await app.enter('Hadwin');
  await page.getByLabel('System', { exact: true }).selectOption({ label: 'FIGHTMORE' });
  await app.settled();
  await app.stop();
  await app.start();
  await expect(app.region('Hadwin Roe (A)').getByLabel('Hits')).toHaveValue('18');
  await expect(app.page.getByRole('main')).toContainText('% Hadwin Roe (A) wins');
  await app.page.getByRole('radio', { name: 'Dice', exact: true }).check();
  await expect(app.page.getByLabel('Dice 3')).toHaveValue('d20');
});
