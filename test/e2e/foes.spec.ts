import { expect, test } from './app';
import { call } from './fighting';

test('a room’s hidden foes, typed targets, a sheet’s spell and a second fight', async ({ app }) => {
  const { page } = app;
  await app.newCampaign('Foes');
  await app.typeIn({ Name: 'Bo', 'Magic levels': 1, 'Maximum Hits': 9, Spells: 'Grit in the Eye' });
  const holdingId = await call(app, 'holding.create', { name: 'Barrow', level: 1, stock: false });
  for (const [name, foes] of [
    ['Hall', ['2 wolves hidden', '3 goblins 5 hits', 'goblin chief 5 hits', '2 boars 5 hits']],
    ['Crypt', ['1 troll']],
  ]) {
    const id = await call(app, 'room.add', { holdingId, name });
    for (const text of foes) await call(app, 'room.addResidents', { id, text });
  }

  await test.step('the room’s panel shows and changes who is hidden', async () => {
    await app.do('Hall');
    const wolves = app.region('Residents').getByRole('listitem').filter({ hasText: '2 Wolves' });
    await expect(wolves).toContainText('Hidden');
    await app.click('More for Wolves');
    await page.getByRole('menuitem', { name: 'Bring out of hiding' }).click();
    await expect(wolves).not.toContainText('Hidden');
    await app.click('More for Wolves');
    await page.getByRole('menuitem', { name: 'Hide from the players' }).click();
    await app.click(/Start fight/);
    await expect(app.card('Wolves')).toContainText('2 hidden');
  });

  await test.step('a typed list reaches only those it names', async () => {
    await app.press('D');
    await page.keyboard.type('goblin 1-2, bo');
    await expect(app.dialog.getByLabel('Who (3 chosen)')).toBeFocused();
    await app.press('Tab');
    await app.enter('1');
    await expect(app.card('Bo')).toContainText('8 / 9');
    await expect(app.card('Goblin chief')).toContainText('5 / 5');
    await expect(page.getByRole('button', { name: /: 4 of 5 Hits/ })).toHaveText(['#14', '#24']);
  });

  await test.step('Cast on the sheet declares the spell in the fight', async () => {
    await app.do('Bo');
    await app.click('Cast Grit in the Eye');
    await app.press('Enter');
    await expect(app.card('Bo')).toContainText('casts Grit in the Eye on');
    await expect(app.card('Bo')).toContainText('mana 1 of 1');
  });

  await test.step('a second fight begins only by leaving the first', async () => {
    await app.do('Crypt');
    await app.click(/Start fight/);
    await expect(page.getByText('Bo is still in the fight “Hall”.')).toBeVisible();
    await app.click('Leave it, and begin this one');
    await expect(app.card('Bridge troll')).toBeVisible();
    await app.click(/End fight/);
    await expect(page.getByRole('row', { name: /Bo/ })).toContainText('8 Hits');
  });
});
