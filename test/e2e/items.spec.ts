import { expect, test } from './app';

test('an item is bought, used, recounted and revealed on a sheet, and a technique is learnt', async ({
  app,
}) => {
  const { page } = app;
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const gear = app.region('Gear');
  async function choose(menu, item) {
    await app.click(menu);
    await page.getByRole('menuitem', { name: item }).click();
  }
  await app.newCampaign('The fens');
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 8, Thalers: 200 });
  const techniques = app.region('Secret Weapon Techniques');
  await expect(techniques).toBeHidden();

  await field('Add gear').fill('3 heal');
  await app.click('Buy for 150 thalers');
  await expect(app.log).toContainText('3 Healing potions bought by Wren for 150 thalers');
  await field('Add gear').fill('champion’s torc, wand of embers, heron spear, miser’s axe');
  await app.press('Enter');
  await expect(gear).toContainText('Not at work until it is wielded');
  await expect(field('Fighting Capability')).toHaveValue('2');
  await field('Fighting Capability').fill('5');
  await app.press('Enter');
  await expect(field('Fighting Capability')).toHaveValue('5');

  await app.click('Use Healing potions');
  await app.press('Enter');
  await expect(field('Quantity of Healing potions')).toHaveValue('2');
  await field('Charges left in Wand of embers').fill('3');
  await app.press('Enter');
  await app.click('Reveal Avarice');
  await expect(gear.getByRole('button', { name: /^Reveal/ })).toHaveCount(2);

  await choose('More for Wand of embers', 'Details and abilities…');
  await field('Abilities, new line').fill('half from fire');
  await app.click('Done');
  await expect(gear).toContainText('half from fire');
  await expect(field('Charges left in Wand of embers')).toHaveValue('3');

  await choose('More for this character', 'Secret Weapon Techniques…');
  await app.click(/^The Windmill/);
  await app.click('Done');
  await expect(techniques.getByRole('button', { name: 'Use The Windmill' })).toBeVisible();
  await app.inspect('a sheet with magic items');
});
