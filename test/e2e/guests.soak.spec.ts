import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app';

async function openGuests(app) {
  await app.newCampaign('Guests');
  await app.press('ControlOrMeta+8');
  await pick(app, 'Guest systems');
}

async function pick(app, ...names) {
  for (const name of names) {
    await app.page.getByRole('radio', { name, exact: true }).click();
    await app.settled();
  }
}

async function fightToTheEnd(app) {
  const verdict = app.page.getByRole('heading', { name: /(wins?|Draw), in round \d+/ });
  while (!(await verdict.isVisible())) await app.press('Enter');
}

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('a GM plays every guest system, and the campaign is none the wiser', async ({ app }) => {
  const { page } = app;
  const [log, odds] = [app.region('Lab log'), app.region('Odds')];
  const realDice = page.getByRole('checkbox', { name: 'Real dice' });
  const stamina = (name) => app.card(name).getByLabel('Stamina now');
  await openGuests(app);

  await test.step('the dice pool, beside its published tables', async () => {
    await expect(page.getByText('A reconstruction')).toBeVisible();
    await app.fill({ 'Armour Abs': 2 }, app.card('Champion'));
    await expect(odds).toContainText('77% Champion wins');
    await app.press('Enter');
    await expect(app.dialog.getByRole('button', { name: /^7 \/ 2/ })).toHaveText('7 / 27');
    await app.press(7);
    await expect(log).toContainText('Round 1');
    await fightToTheEnd(app);
    await expect(log).toContainText('falls');
    await pick(app, 'Tables');
    await expect(
      page.getByRole('row', { name: 'Armour 2 77 / 8 / 14 77.3 / 8.4 / 14.3' }),
    ).toBeVisible();
  });

  await test.step('Fighting Fantasy’s worked example on real dice, taken back and played out', async () => {
    await pick(app, 'Fighting Fantasy');
    await app.fill({ Skill: 10 }, app.card('Hero'));
    await app.fill({ Skill: 5 }, app.card('Troll'));
    for (const name of ['Spite', 'Finesse']) await page.getByRole('checkbox', { name }).check();
    await realDice.check();
    await app.press('Enter', 5, 4, 6, 1);
    await expect(app.dialog).toContainText('Hero deals 4. Test Luck 9?');
    await app.press('Enter', 'Enter');
    await expect(stamina('Hero')).toHaveValue('18');
    await expect(stamina('Troll')).toHaveValue('10');
    await expectAccessible(app);

    await app.press('ControlOrMeta+1', 'ControlOrMeta+8');
    await expect(log).toContainText('Round 1');
    await app.press('Backspace');
    await expect(stamina('Troll')).toHaveValue('14');
    await stamina('Troll').click();
    await app.enter('8');
    await expect(log).toContainText('Troll: Stamina 14 → 8, set by hand');
    await realDice.uncheck();
    await app.card('Hero').getByLabel('Tests Luck').selectOption({ label: 'To kill or to live' });
    await app.settled();
    await app.click('Fight a round');
    await fightToTheEnd(app);
  });

  await test.step('Graduated Dice', async () => {
    await pick(app, 'Graduated Dice');
    await app.card('Mercenary').getByLabel('Manoeuvre').selectOption({ label: 'Open guard' });
    await expect(page.getByRole('alert')).toHaveText(
      'Open guard needs skill 3, and Mercenary has 2.',
    );
    await page.getByText('House defaults').click();
    await app.fill({ 'Skill to open a guard': 2 }, page);
    await expect(odds).toContainText('Exact');
    await app.fill({ Skill: 6 }, app.card('Mercenary'));
    await app.press('Enter');
    await expect(log).not.toContainText('Round 1');
    await app.fill({ Skill: 2 }, app.card('Mercenary'));
    await app.card('Knight').getByLabel('Manoeuvre').focus();
    await app.press('Enter');
    await expect(log).toContainText('Round 1');
    await fightToTheEnd(app);
    await expect(log).toContainText('is out of the fight');
  });

  await test.step('the finger game', async () => {
    await pick(app, 'Finger game');
    await expect(odds).toContainText('33% Thief wins');
    // Nobody has a 9 to show, so it is not taken for the default.
    await app.press('Enter', 9, 2);
    await expect(log).toContainText('Thief shows 2');
  });

  await test.step('Tunnels & Trolls', async () => {
    await pick(app, 'Tunnels & Trolls');
    await app.press('Enter');
    await expect(app.card('Delver')).toContainText(/Strength\d+.*Gold\d+/);
    await pick(app, 'Tables');
    await expect(page.getByRole('img', { name: /Chance by Score/ })).toBeVisible();
    await expectAccessible(app);
  });

  await expect(app.log).toContainText('Every roll will be written here');
  await expect(page.getByRole('button', { name: /^Undo/ })).toHaveCount(0);
});

test('a new character’s stats roll over on a triple', async ({ app }) => {
  await app.newCampaign('Delvers');
  await app.do('Players roll their own');
  await app.press('ControlOrMeta+N');
  await app.fill({ Name: 'Ada' });
  await app.dialog
    .getByLabel('How stats are rolled')
    .selectOption({ label: '3d6, triples roll over' });
  await app.click('Roll stats');
  for (const faces of ['6 6 6 1 2 3', '1 2 4', '9']) await app.enter(faces);
  await expect(app.dialog.getByLabel('Physique')).toHaveValue('24');
});
