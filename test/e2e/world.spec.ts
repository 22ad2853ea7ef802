import { expect, test } from './app';
import { countInputs } from './inputs';

test('a first launch reaches a new party in a generated world within 10 inputs, and a Holding is mapped as it is opened', async ({
  app,
}) => {
  const { page } = app;
  const title = page.getByRole('heading', { level: 1 });
  const inputs = await countInputs(app);
  await app.newCampaign('Fen');
  await app.click('Generate a world');
  const name = await app.dialog.getByRole('heading', { level: 3 }).innerText();
  await app.dialog.getByRole('radiogroup', { name: 'Random characters' }).getByText('4').click();
  await app.inspect('generating a world');
  // SHOT dialog
  await app.press('Enter');
  await expect(title).toHaveText(name);
  await expect(page.getByRole('article')).toHaveCount(4);
  // Each letter of the campaign's name is among them.
  expect(await inputs()).toBeLessThanOrEqual(10);
  test.info().annotations.push({ type: 'to a new world', description: `${await inputs()}` });
  // SHOT world

  await app.click(/not yet opened/);
  await expect(title.getByLabel('Holding name')).toBeVisible();
  await expect(app.log).toContainText('Trove');
  // SHOT opened

  // Undo must be able to get past the opening, and then past the world and its party together.
  await app.press('ControlOrMeta+Z');
  await expect(page.getByRole('button', { name: 'Map and stock it' })).toBeVisible();
  await app.inspect('an unopened Holding');
  // SHOT unopened
  await app.press('ControlOrMeta+Z');
  await expect(title).toHaveText('Holdings');
  await app.press('ControlOrMeta+1');
  await expect(page.getByText('Gather the party')).toBeVisible();
  // SHOT party
});
