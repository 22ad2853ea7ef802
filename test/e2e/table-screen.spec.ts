import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app';
import { call } from './fighting';

const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';

/** Where the map's origin lies in the window, and how wide a square is. */
const gridOf = (screen) =>
  screen.getByRole('img', { name: 'The map' }).evaluate((canvas) => {
    const { a, e, f } = canvas.getContext('2d').getTransform();
    const { left, top } = canvas.getBoundingClientRect();
    return { square: a / devicePixelRatio, e, f, left, top };
  });

const pixelsOf = (screen) => screen.locator('canvas').evaluate((canvas) => canvas.toDataURL());

/** Stands in for a television, which every window but the GM's is on while it is plugged in. */
const plug = (app, isIn) =>
  app.electron.evaluate(({ screen, BrowserWindow }, isIn) => {
    const laptop = screen.getPrimaryDisplay();
    const television = { ...laptop, id: 77, label: 'Television' };
    const { width } = BrowserWindow.fromId(1).getBounds();
    screen.getAllDisplays = () => (isIn ? [laptop, television] : [laptop]);
    screen.getDisplayMatching = (bounds) => (isIn && bounds.width !== width ? television : laptop);
    screen.emit(isIn ? 'display-added' : 'display-removed', {}, television);
  }, isIn);

test('the players’ screen follows play, lies still under miniatures, and outlasts its cable', async ({
  app,
}) => {
  const { page } = app;
  await app.newCampaign('The Fen');
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 90, Gear: 'sword' });
  await plug(app, true);
  const opening = app.electron.waitForEvent('window');
  await app.press('ControlOrMeta+Shift+P', 'Enter');
  let screen = await opening;
  const copy = page.getByRole('button', { name: 'What the players see' });

  await test.step('it is never blank by itself, and the GM has a copy', async () => {
    await expect(screen.getByRole('heading', { level: 1 })).toHaveText('The Fen');
    await app.fill({ 'Diagonal in inches': 32 });
    await app.press('Enter');
    await app.inspect('the screen’s controls');
    await app.press('Escape');
    await expect(copy).toContainText('Wren90/90');
    await app.press('B');
    await expect(screen.getByRole('main')).toHaveText('');
    await expect(copy).toHaveText('');
    await app.press('B');
  });

  const holdingId = await call(app, 'holding.create', { name: 'Barrow', level: 1, stock: false });
  const shape = { kind: 'rect', x: 0, y: 0, width: 5, height: 4 };
  const roomId = await call(app, 'map.addRoom', { holdingId, shape });

  await test.step('a square is an inch, and a locked map stays put as a fight begins', async () => {
    await call(app, 'explore.moveParty', { holdingId, to: { x: 1.5, y: 1.5 } });
    const inch = await screen.evaluate(() => Math.hypot(screen.width, screen.height) / 32);
    await expect.poll(async () => (await gridOf(screen)).square).toBeCloseTo(inch, 1);
    await app.do('lock the map still');
    await expect(page.getByRole('navigation', { name: 'Campaign' })).toContainText('Locked');
    const locked = await gridOf(screen);
    await call(app, 'explore.moveParty', { holdingId, to: { x: 4.5, y: 3.5 } });
    await call(app, 'room.addResidents', { id: roomId, text: '2 wardens 30 hits' });
    await call(app, 'fight.fromRoom', { roomId, begin: true });
    await expect(screen.getByRole('list', { name: 'Foes and allies' })).toContainText('2 Wardens');
    expect(await gridOf(screen)).toEqual(locked);
    const { violations } = await new AxeBuilder({ page: screen }).setLegacyMode(true).analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  });

  await test.step('the GM pings the map, and frames it', async () => {
    await app.do('Barrow');
    await app.press(3, 'Q');
    const map = page.getByRole('application', { name: 'Map of Barrow' });
    const [plain, grid] = [await pixelsOf(screen), await gridOf(screen)];
    await map.click();
    await expect.poll(() => pixelsOf(screen)).not.toBe(plain);
    expect(await gridOf(screen)).toEqual(grid);
    await map.dragTo(map, { targetPosition: { x: 120, y: 60 } });
    await expect.poll(() => gridOf(screen)).not.toEqual(grid);
    await app.do('turn the map');
    await expect(screen.locator('canvas')).toHaveCSS('rotate', '90deg');
  });

  await test.step('a link shows a handout', async () => {
    await page.evaluate((dot) => {
      const bytes = Uint8Array.from(atob(dot), (letter) => letter.charCodeAt(0));
      return window.trovekeeper.invoke({ name: 'handout.add', input: { name: 'The will', bytes } });
    }, DOT);
    await call(app, 'text.write', {
      page: { type: 'room', id: roomId },
      text: 'See [[The will]].',
    });
    await page.getByTitle('Show The will to the players').click();
    await expect(screen.getByRole('img', { name: 'A handout' })).toBeVisible();
    await app.click('Take it down');
    await expect(screen.getByRole('img', { name: 'The map' })).toBeVisible();
  });

  await test.step('the cable is pulled and put back', async () => {
    await Promise.all([screen.waitForEvent('close'), plug(app, false)]);
    await expect(page.getByText('The players’ display is gone')).toBeVisible();
    [screen] = await Promise.all([app.electron.waitForEvent('window'), plug(app, true)]);
    await expect(screen.getByRole('main')).toContainText('2 Wardens');
    await expect(copy).toContainText('2 Wardens');
  });
});
