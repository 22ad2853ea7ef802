import { feature } from '#shared/map/features';
import { expect, test } from './app';
import { call, enlist } from './fighting';

/** West to east: a hall where the party stands, a den with a rat and its hoard, and a vault of orcs. */
async function drawWarren(app) {
  const run = (name, input) => call(app, name, input);
  const holdingId = await run('holding.create', { name: 'Warren', level: 1, stock: false });
  const room = (x) =>
    run('map.addRoom', { holdingId, shape: { kind: 'rect', x, y: 0, width: 5, height: 4 } });
  const [hall, den, vault] = [await room(0), await room(5), await room(10)];
  const put = (kind, x, more) =>
    run('map.addFeature', { holdingId, ...feature(kind, { x, y: 1.5 }, more) });
  await put('threshold', 0.5);
  for (const x of [5, 10]) await put('door', x, { angle: 90 });
  await run('room.addResidents', { id: den, text: 'Vermin level 1, 1 hits' });
  await run('room.addResidents', { id: vault, text: '3 orcs' });
  await run('loot.add', { roomId: den, text: '12 thalers' });
  await enlist(app, [
    { name: 'Ada', ways: { steel: 1 }, maxHits: 8 },
    { name: 'Bo', ways: { steel: 1 }, maxHits: 8 },
    { name: 'Cy', ways: { steel: 1 }, maxHits: 8, hits: 0 },
  ]);
  await run('explore.enter', { roomId: hall });
  await run('campaign.setPosition', {
    ...(await run('campaign.position', {})),
    view: 'holdings',
    holdingId,
    roomId: den,
    mode: 'explore',
  });
  await app.page.reload();
  return holdingId;
}

test('a meeting leads to the first blow in three inputs, and the last blow back to the map in three', async ({
  app,
}) => {
  await app.newCampaign('Meetings');
  const holdingId = await drawWarren(app);
  const here = app.region('Who is here');
  const gold = app.page.locator('[data-gold]');
  await app.click('The party enters');
  await expect(gold).toContainText('Meet them');

  await test.step('meet, fight, strike', async () => {
    await app.press('Enter');
    await expect(app.log).toContainText('Their reaction to Ada');
    await app.inspect('a meeting');
    const feet = await here.getByLabel('Distance, in feet').inputValue();
    await app.press('F');
    await expect(app.page.getByText(`met at ${feet} ft`)).toBeVisible();
    await app.press('Enter');
    await expect(app.log).toContainText(/(hits|misses) (Vermin|Ada|Bo)/);
  });

  await test.step('end with aid and loot, and go back', async () => {
    const fightId = (await call(app, 'fights.list', {}))[0].id;
    const foe = async () =>
      (await call(app, 'fight.view', { fightId })).sides[1].units[0].members[0];
    while ((await foe()).hits > 0) await app.press('Enter');
    let inputs = 0;
    for (; await app.region('Action').isVisible(); inputs++) {
      await app.press('Enter');
    }
    await app.press('Escape');
    expect(inputs + 1).toBeLessThanOrEqual(3);
    await expect(app.page.getByRole('application')).toBeVisible();
    await expect(app.log).toContainText('12 thalers');
    await expect(app.card('Cy')).not.toContainText('Down');
  });

  await test.step('the party flees a fight, and is back in the room before', async () => {
    await app.press('Enter', 'Enter');
    for (const [fact, name] of [
      [/^Reaction/, 'Hostile'],
      [/^Surprised/, 'Nobody'],
    ]) {
      await app.click(fact, here);
      await app.page.getByRole('menuitem', { name }).click();
    }
    await expect(gold).toContainText('Fight');
    await expect(here).toContainText('Withdraw · 33%');
    await app.press('Enter');
    await app.press('W');
    await expect(app.dialog).toContainText('33%');
    await app.dialog.getByLabel('Nobody gives chase').check();
    await app.click('Withdraw', app.dialog);
    await app.press('Enter', 'Escape');
    await expect(app.region('Room 2')).toBeVisible();
  });

  await test.step('a Holding that has been left offers to restock', async () => {
    await call(app, 'explore.leave', { holdingId });
    await call(app, 'clock.days', { days: 8, spent: 'downtime' });
    await expect(app.region('Left for 8 days')).toContainText('adds 1 Vermin');
    await app.click('Restock');
    await expect(app.log).toContainText('Warren is restocked after 8 days');
    await expect(app.region('Left for 8 days')).toBeHidden();
  });
});
