import { expect, test } from './app';
import { enlist, prepare, roundOf } from './fighting';

test('one key changes a rank in Explore and in a fight, where those who wait cost no keys', async ({
  app,
}) => {
  const { page } = app;
  await app.newCampaign('Narrow');
  const fighter = (name, gear) => ({ name, gear, maxHits: 90, ways: { steel: 1 } });
  await enlist(app, [
    fighter('Ada', 'spear'),
    fighter('Bo', 'sword'),
    fighter('Cy', 'sword'),
    fighter('Di', 'sword'),
    fighter('Ed', 'knife'),
  ]);
  await app.do('Generate a Holding for the party');
  await app.press('3', '.', 'Z');
  const rankOf = (name) => page.getByRole('button', { name: `${name}’s rank` });
  await expect(rankOf('Ada')).toHaveText('Rear');
  await rankOf('Ed').click();
  await page.getByRole('menuitem', { name: 'Stays out' }).click();
  await expect(rankOf('Ed')).toHaveText('Stays out');

  await prepare(app, '40 ruffians level 1, 30 hits', 'Hexer level 2 staff');
  await app.press('Shift+Z');
  await app.enter('1');
  await app.press('Enter', 'Z');
  await expect(page.getByRole('main')).toContainText('frontage 1');
  await expect(app.card('Ed')).toHaveCount(0);
  await expect(app.log).toContainText('To the front: Ada');
  await expect(app.card('Ada')).toContainText('Waiting for a place');

  // Bo's blow, and then that of the one ruffian who can reach him.
  await app.press('Enter', 'Enter');
  expect(await roundOf(app)).toBe('Round 2');
  await expect(app.region('Phases')).not.toContainText('Cy');
});
