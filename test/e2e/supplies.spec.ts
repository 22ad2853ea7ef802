import { expect, test } from './app';

test('Explore shows what is running out, and the dark says why it blinds', async ({ app }) => {
  await app.click('Try the sample');
  await app.click(/^Holdings/);
  await app.click(/^The Drowned Belfry/);
  const strip = app.region('The party');
  const notice = app.page.getByRole('status').filter({ hasText: 'blinded' });
  await app.press(3, 'N');
  await expect(strip).toContainText(/\d torch.*food for \d days/);
  await expect(app.card('Pell')).toContainText(/\d+ bolts/);
  await expect(strip).toContainText(/(Torch|Lantern) \d+ min/);

  await app.click(/^Put out the/);
  await expect(notice).toContainText('Nothing is alight');
  await expect(app.card('Pell')).toContainText('Blinded by the dark');
  await app.inspect('the dark');
  await app.click('This Holding is lit');
  await expect(notice).toBeHidden();
  await expect(app.card('Pell')).not.toContainText('Blinded');

  await app.click(/min left|20:/);
  await expect(app.dialog).toContainText('At Eel Weir Abbey, where rations are eaten');
  await app.press('Escape');

  await app.click('House rules');
  await app.page.getByLabel('Count load').click();
  await app.settled();
  await app.do('Hadwin Roe');
  await expect(app.region('Vitals')).toContainText(/Load\d+ of 1\d/);
});
