import { expect, test } from './app';

const runner = (app) => async (name, input) =>
  (await app.page.evaluate((request) => window.trovekeeper.invoke(request), { name, input })).value;

test('the GM sees secrets drawn as secrets, and their marks only while editing', async ({
  app,
}) => {
  const { page } = app;
  const run = runner(app);
  await app.newCampaign('Masks');
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 8 });
  const player = page.getByLabel('Player');
  await player.fill('Sam %%a spy%%');
  await app.press('Enter');
  const secrets = (words) => page.getByTitle('Secret', { exact: true }).filter({ hasText: words });
  await expect(secrets('a spy').first()).toBeVisible();
  await expect(player).toHaveCSS('color', 'rgba(0, 0, 0, 0)');
  await player.focus();
  await expect(player).not.toHaveCSS('color', 'rgba(0, 0, 0, 0)');
  await expect(player).toHaveValue('Sam %%a spy%%');
  await app.press('Escape');

  const fightId = await run('fight.create', {});
  await run('fight.addFoes', { fightId, text: '2 monks %%vampires%% level 1' });
  await run('fight.begin', { fightId });
  await app.press('ControlOrMeta+4');
  await app.click(/^Monks/);
  await expect(app.card('Monks vampires').filter({ has: secrets('vampires') })).toBeVisible();
  expect(await page.locator('body').innerText()).not.toContain('%%');
});

test('quitting asks before it loses a name that is refused, and goes back to it', async ({
  app,
}) => {
  await app.newCampaign('Long names');
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 8 });
  const name = app.page.getByLabel('Name', { exact: true });
  await name.fill('n'.repeat(70));
  await name.fill('n'.repeat(140));
  const asked = await app.electron.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBoxSync = (_, { detail }) => {
          resolve(detail);
          // The next time, the GM lets it go.
          dialog.showMessageBoxSync = () => 1;
          return 0;
        };
        app.quit();
      }),
  );
  expect(asked).toMatch(/“Name”.*at most \d+ characters/);
  await expect(name).toHaveValue('n'.repeat(140));
  await app.stop();
  await expect((await app.start()).getByLabel('Name', { exact: true })).toHaveValue('Wren');
});
