import { expect, test } from './app';
import { call, enlist } from './fighting';

const FIGHTER = { maxHits: 10, gear: 'sword, shield' };

test('an aimed Holding shows its figure and its tolls, follows an edit, and hides them on request', async ({
  app,
}) => {
  const { page } = app;
  const run = (name, input) => call(app, name, input);
  await app.newCampaign('Odds');
  await enlist(
    app,
    ['Ada', 'Bo', 'Cy'].map((name) => ({ ...FIGHTER, name })),
  );

  await app.do('New Holding');
  await app.fill({ Seed: 'weir' });
  await app.dialog.getByText('Fair', { exact: true }).click();
  await app.click('Create Holding');
  const chip = page.getByRole('button', { name: /^Trove out/ });
  const notice = page.getByText(/^Fair: Trove out \d+%/);
  await expect(chip).toBeVisible({ timeout: 60_000 });
  const [figure] = (await notice.textContent()).match(/Trove out \d+% · [a-z ]+ <?\d+%/);
  await expect(chip).toHaveText(figure, { timeout: 60_000 });
  const tolls = page.getByRole('application').getByText(/\d+ Hits?$/);
  await expect(tolls.first()).toBeVisible();

  await app.press('3');
  await chip.click();
  await app.dialog.getByText('Through every room').click();
  await expect(app.dialog).toContainText('goes through every room');
  await app.inspect('a Holding’s forecast in full');
  await app.press('Escape');

  await app.do('Show or hide forecasts');
  await expect(chip).toHaveCount(0);
  await expect(tolls).toHaveCount(0);
  await app.do('Show or hide forecasts');
  await expect(tolls.first()).toBeVisible();

  const { holdingId } = await run('campaign.position', {});
  const { trove } = await run('holding.view', { id: holdingId });
  await run('room.addResidents', { id: trove.roomId, text: '3 ogres level 12 fearless' });
  await expect(chip).toHaveText(/^Trove out 0%/);
});
