import { expect, test } from './app';

test('a faction’s plan halts downtime, and a rumour that is heard becomes a lead', async ({
  app,
}) => {
  const { page } = app;
  const banner = app.region('Reminder due');
  const clock = page.getByRole('navigation', { name: 'Campaign' });
  await app.newCampaign('Plots');

  await test.step('a plan is made for a new faction, by keyboard', async () => {
    await app.do('New plan for a faction');
    await app.enter('The Salt Guild');
    await expect(app.dialog.getByLabel('Goal')).toBeFocused();
    await page.keyboard.type('Buys the causeway');
    await app.fill({ 'Days between steps': 3, 'Reminder at step 2': '<b>Tolls</b> double' });
    await app.inspect('a plan');
    await app.press('Enter');
    await app.do('What is open');
    await expect(app.region('Plans')).toContainText(
      /Nearly due.*Next step in 3 days\. Halts time in 6 days: <b>Tolls<\/b> double/,
    );
  });

  await test.step('downtime halts at its reminder, and one key goes on', async () => {
    await app.press('ControlOrMeta+T', 'D');
    await expect(app.dialog.getByLabel('Days or weeks')).toBeFocused();
    await app.enter('10');
    await expect(banner).toContainText('The Salt Guild: <b>Tolls</b> double');
    await expect(clock).toContainText('Day 7, 06:00');
    await app.inspect('a halt');
    await app.press('ControlOrMeta+G');
    await expect(clock).toContainText('Day 11, 08:00');
    await app.click('Dealt with', banner);
    await expect(banner).toBeHidden();
    await app.click('Advance: Buys the causeway');
    await expect(app.region('Plans').getByRole('img')).toHaveAccessibleName('4 of 6 steps');
  });

  await test.step('a rumour is written and heard', async () => {
    await app.click('New rumour');
    await page.keyboard.type('The Guild is broke.');
    await app.click(/^About/);
    await app.enter('salt');
    await app.dialog.getByText('False').click();
    await app.inspect('a rumour');
    await app.click('Add the rumour');
    await app.click('The Salt Guild', app.region('Plans'));
    await page.getByRole('checkbox', { name: 'Heard: The Guild is broke.' }).click();
    await expect(app.log).toContainText('The party hears: “The Guild is broke.”');
    await app.inspect('a faction');
    await app.do('What is open');
    await expect(app.region('Rumours to follow')).toContainText(
      'False The Salt Guild · Heard, Day 11',
    );
    await app.inspect('what is open');
  });
});
