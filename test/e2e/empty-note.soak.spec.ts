import { expect, test } from './app';
import { call } from './fighting';

test('an empty note takes the first letter, whether it is reached by key or by click', async ({
  app,
}) => {
  await app.newCampaign('Notes');
  const id = await call(app, 'holding.create', { name: 'Barrow', level: 1, stock: false });
  await call(app, 'room.add', { holdingId: id, name: 'Crypt' });
  await app.do('Barrow');
  await app.press('2');
  await app.page.getByRole('textbox', { name: 'Read aloud' }).focus();
  await app.page.keyboard.press('Tab');
  await app.page.keyboard.type('By key');
  await app.page.getByRole('textbox', { name: 'Holding notes' }).click();
  await app.page.keyboard.type('By click');
  await app.press('Escape');
  await expect
    .poll(() => call(app, 'holding.view', { id }))
    .toMatchObject({ notes: 'By click', rooms: [{ notes: 'By key' }] });
});
