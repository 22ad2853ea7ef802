import { lines } from '#resources/conditions';
import { feature } from '#shared/map/features';
import { expect, test } from './app';
import { call, enlist } from './fighting';

/** West to east: the threshold in room 2, a locked door, and room 1 with the Trove, a trap and stairs. */
async function drawBarrow(app) {
  const run = (name, input) => call(app, name, input);
  const holdingId = await run('holding.create', { name: 'Barrow', level: 1, stock: false });
  const room = (x) =>
    run('map.addRoom', { holdingId, shape: { kind: 'rect', x, y: 0, width: 4, height: 4 } });
  const put = (kind, x, y, more) =>
    run('map.addFeature', { holdingId, ...feature(kind, { x, y }, more) });
  const vault = await room(4);
  await room(0);
  await put('threshold', 0.5, 1.5);
  await put('door', 4, 1.5, { angle: 90, door: 'locked', text: 'Green bronze' });
  await put('stairs', 7.5, 0.5, { text: 'Down to the ossuary' });
  await put('trap', 6.5, 3.5, { text: 'Pit', abilities: lines('3 falling', 'when sprung') });
  await run('room.addResidents', { id: vault, text: 'hedge witch' });
  await enlist(app, [{ name: 'Ada' }, { name: 'Bo' }]);
  await run('holding.rollTrove', { id: holdingId });
  const id = await run('note.create', { title: 'The stranger' });
  await run('text.write', { page: { type: 'room', id: vault }, text: 'Dug by [[The stranger]].' });
  await run('note.update', { id, title: 'Duke Orlo' });
  await run('campaign.setPosition', {
    ...(await run('campaign.position', {})),
    view: 'holdings',
    holdingId,
    roomId: vault,
    mode: 'stock',
  });
  await app.page.reload();
}

/** The words on the sheet at the moment that it is printed. */
async function printedKey(app, name) {
  await app.page.evaluate(() =>
    window.addEventListener('beforeprint', () => {
      window.printed = document.querySelector('[aria-label=Printout]').textContent;
    }),
  );
  await app.saved(name, async () => {
    await app.click('Print');
    await app.page.getByRole('menuitem', { name: 'GM’s map and key' }).click();
  });
  return app.page.evaluate(() => window.printed);
}

test('exploring starts at the threshold, stops at a lock, springs a trap, and the printed key keeps up', async ({
  app,
}) => {
  await app.newCampaign('Locks');
  await drawBarrow(app);
  await expect(app.region('Room 1')).toBeVisible();

  const key = await printedKey(app, 'before.pdf');
  for (const words of [
    'West, locked door. Green bronze',
    'Stairs. Down to the ossuary',
    'Trap. Pit',
    '3 falling',
    'has a carrying voice',
    'Says it aloud: when hit',
    'Casts Hailstone: 1d6+1 cold',
    'Dug by Duke Orlo.',
    'in coin',
  ])
    expect(key).toContain(words);

  await app.page.getByRole('application').focus();
  await app.press(3, 'Enter');
  await expect(app.log).toContainText('The party enters room 2');

  await app.click(/^1 Unnamed room/, app.region('Exits'));
  await app.click('The party enters');
  await expect(app.region('The way to room 1')).toContainText(/A locked door.*Hedge witch/);
  await expect(app.log).not.toContainText('enters room 1');
  await app.press('O');
  const trap = app.region('The party meets a trap');
  await expect(trap).toContainText('Spring on Ada');
  await app.press('X');
  await expect(app.log).toContainText('The trap: Ada loses 3');
  await expect(trap.getByRole('button', { name: 'Sprung', pressed: true })).toBeVisible();

  await app.click('Carried');
  const later = await printedKey(app, 'after.pdf');
  expect(later).toContain('The Trove is gone.');
  expect(later).not.toContain('in coin');
});
