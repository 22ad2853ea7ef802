import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { watabou } from '../support/maps';
import { expect, test } from './app';

const mapOf = (app) => app.page.getByRole('application');

/** The window's pixel for a point on the map, given in squares. */
async function pixel(app, [x, y]) {
  const [scale, left, top] = (await mapOf(app).getAttribute('data-camera')).split(' ').map(Number);
  const box = await mapOf(app).boundingBox();
  return [box.x + left + x * scale, box.y + top + y * scale];
}

async function drag(app, from, to = from, before = async () => {}) {
  const { mouse } = app.page;
  await mouse.move(...(await pixel(app, from)));
  await mouse.down();
  await mouse.move(...(await pixel(app, to)), { steps: 3 });
  await before();
  await mouse.up();
  await app.settled();
}

async function blankHolding(app, name) {
  await app.do('New Holding');
  await app.fill({ Name: name });
  await app.dialog.getByLabel('Start with a blank sheet').check();
  await app.click('Create Holding');
  await expect(mapOf(app)).toHaveAttribute('data-camera', /^\d\d/);
}

/** Opens the second window, and keeps everything it is sent. */
async function openScreen(app) {
  await app.click('Players’ screen');
  const opening = app.electron.waitForEvent('window');
  await app.click('Open the window');
  const screen = await opening;
  await screen.waitForLoadState();
  await screen.evaluate(() => {
    window.received = [];
    window.playersScreen.onView((view) => window.received.push(view));
  });
  await app.press('Escape');
  return screen;
}

const lastView = (screen) => screen.evaluate(() => window.received.at(-1));
const floorShown = async (screen) => (await lastView(screen))?.map?.drawing.built.length;
const doorsShown = async (screen) =>
  (await lastView(screen)).map.drawing.marks.flatMap((mark) =>
    mark.kind === 'door' ? mark.door : [],
  );
const inkOf = (app) =>
  mapOf(app)
    .locator('canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL());

async function drawFiveRooms(app) {
  for (const [x, y] of [
    [2, 3],
    [10, 3],
    [18, 3],
    [10, 12],
    [18, 12],
  ])
    await drag(app, [x + 0.5, y + 0.5], [x + 4.5, y + 3.5]);
  await app.press('C');
  await drag(app, [0.5, 4.5], [20.5, 4.5]);
  await drag(app, [12.5, 5.5], [12.5, 13.5]);
  await drag(app, [12.5, 13.5], [20.5, 13.5]);
  await app.press('H');
  await drag(app, [0.5, 4.5]);
  await app.press('D');
  await drag(app, [7.1, 4.5]);
  await app.press('D', 'D', 'D');
  await drag(app, [15.1, 13.5]);
  await app.press('V');
}

test('five rooms and a secret door are drawn, stocked, explored, plundered and found again', async ({
  app,
}) => {
  await app.newCampaign('Cartography');
  await app.typeIn({
    Name: 'Brannoc',
    'Steel levels': 1,
    'Maximum Hits': 900,
    Gear: 'sword, 2 torches',
  });
  await blankHolding(app, 'The Lower Barrow');

  await test.step('draw', async () => {
    await drag(app, [3, 15], [6, 18], () => app.press('Escape'));
    await expect(app.region('Room 1')).toBeHidden();
    await drawFiveRooms(app);
    await drag(app, [12.5, 14.5]);
    await expect(app.region('Exits')).toContainText(
      /North, open2 Unnamed room.*East, secret door5 Unnamed room/,
    );
    await app.press('ControlOrMeta+Z');
    await expect(app.region('Exits')).toContainText('East, open');
    await app.press('ControlOrMeta+Y');
  });

  await test.step('stock', async () => {
    await app.press(2);
    await app.click('Stock it');
    const rooms = app.page.getByRole('list', { name: 'Rooms' });
    await expect(rooms.getByRole('listitem')).toHaveCount(5);
    await expect(rooms).not.toContainText('Unnamed');
    await expect(app.region('Trove')).toContainText('room 5');
  });

  const screen = await openScreen(app);
  await test.step('explore with both windows open', async () => {
    expect(
      await screen.evaluate(() => [Object.keys(window.playersScreen), typeof window.trovekeeper]),
    ).toEqual([['onView'], 'undefined']);
    await app.press(3, 'R');
    await drag(app, [4.5, 5.5]);
    await expect.poll(() => floorShown(screen)).toBe(20);
    await drag(app, [12.5, 14.5]);
    await expect.poll(() => floorShown(screen)).toBe(40);
    expect(await doorsShown(screen)).toEqual(['plain']);
    await expect(screen.getByRole('img', { name: 'The map' })).toBeVisible();

    await app.press('V');
    await drag(app, [15, 13.5]);
    await app.page.getByLabel('The players have found it').click();
    await expect.poll(() => doorsShown(screen)).toEqual(['plain', 'secret']);

    // A room picked from the key takes the selected door's place in the panel.
    await app.press(2);
    await app.page.getByRole('list', { name: 'Rooms' }).getByRole('button').first().click();
    await expect(app.region('Room 1')).toBeVisible();
    await app.press(3);

    await app.click('Light a torch');
    await app.press('N', 'N', 'ControlOrMeta+Z');
    const offer = app.page.getByRole('status').getByRole('button', { name: 'Redo' });
    await expect(offer).toBeVisible();
    await app.press('N');
    // Not awaited into being true: every notice goes in the end.
    expect(await offer.count(), 'an offer outlives its step').toBe(0);
    await expect(app.page.getByRole('navigation', { name: 'Campaign' })).toContainText(
      'Day 1, 08:20Torch: 40 min left',
    );

    // Pressed in the players' own window, which only main can hear.
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.fromId(2).webContents.sendInputEvent({ type: 'keyDown', keyCode: 'b' }),
    );
    await expect(screen.getByRole('img')).toHaveCount(0);
    await app.settled();
    await app.press('B', 'P');
    await drag(app, [19.5, 14.5]);
    await expect(app.log).toContainText('The party enters room 5');
  });

  await test.step('fight from the room, and carry the Trove out', async () => {
    await app.press('F');
    await expect(screen.getByRole('list', { name: 'The party' })).toContainText('900/900');
    await expect(screen.getByRole('list', { name: 'Foes' })).toContainText(/nhurt/);
    await expect(screen.getByRole('list', { name: 'Foes' })).not.toContainText('Hits');
    await app.press('D');
    await app.page.keyboard.type('foes');
    await app.press('Tab');
    await app.enter('50');
    await app.press('N', 'Enter');
    await app.click('Back to the room');
    for (const stage of ['Found', 'Carried', 'Safe', 'Pay out']) await app.click(stage);
    await expect(app.region('Plunder')).toContainText('Brannoc rose to 2');
    await expect(screen.getByRole('status')).toContainText('A level for Brannoc');
  });

  await test.step('restart, and find it all as it was', async () => {
    await app.press('ControlOrMeta+3');
    await expect(app.region('Trove')).toContainText('Plundered');
    await app.page.evaluate(() =>
      window.trovekeeper.invoke({ name: 'screen.set', input: { show: 'map' } }),
    );
    await expect.poll(() => lastView(screen)).toMatchObject({ kind: 'map', moment: null });
    const forecast = app.page.getByTitle('The forecast for this party');
    await expect(forecast).toHaveAttribute('aria-busy', 'false');
    const before = {
      ink: await inkOf(app),
      text: await app.page.locator('main, aside').allTextContents(),
      seen: await lastView(screen),
    };
    await app.stop();
    await app.start();
    await expect.poll(() => app.page.locator('main, aside').allTextContents()).toEqual(before.text);
    await expect.poll(async () => (await inkOf(app)) === before.ink).toBe(true);
    const again = await openScreen(app);
    await app.press('B');
    await expect.poll(async () => (await lastView(again))?.kind).toBe('blank');
    await app.press('B');
    await expect.poll(() => lastView(again)).toEqual(before.seen);
  });
});

test('a room is moved and resized, and the map pans and zooms by key and wheel', async ({
  app,
}) => {
  await app.newCampaign('Masonry');
  await blankHolding(app, 'Shifting halls');
  const rooms = async () =>
    (
      await app.page.evaluate(() =>
        window.trovekeeper.invoke({ name: 'map.view', input: { holdingId: 1 } }),
      )
    ).value.rooms;
  await drag(app, [4.5, 4.5], [7.5, 6.5]);
  await app.press('V');
  await drag(app, [5.5, 5.5], [8.5, 7.5]);
  await drag(app, [11, 9], [13, 10]);
  expect((await rooms())[0].shape).toEqual({ kind: 'rect', x: 7, y: 6, width: 6, height: 4 });
  await app.press('ControlOrMeta+Z');
  expect((await rooms())[0].shape).toMatchObject({ x: 7, width: 4 });

  const camera = async () => (await mapOf(app).getAttribute('data-camera')).split(' ').map(Number);
  const [scale, left, top] = await camera();
  await app.press('ArrowLeft');
  await expect.poll(async () => (await camera())[1]).toBeCloseTo(left + 80);
  await app.page.mouse.wheel(0, -120);
  await expect.poll(async () => (await camera())[0]).toBeGreaterThan(scale);
  const [zoomed, , before] = await camera();
  await app.page.mouse.wheel(4, 12);
  await expect.poll(async () => (await camera())[2]).toBeCloseTo(before - 12);
  expect([(await camera())[0], top === before]).toEqual([zoomed, false]);
});

/** Red on the left, and the given colour on the right. */
async function choosePicture(app, button, right) {
  const data = await app.page.evaluate((colour) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 300 });
    const pen = canvas.getContext('2d');
    for (const [x, fill] of [
      [0, 'red'],
      [300, colour],
    ]) {
      pen.fillStyle = fill;
      pen.fillRect(x, 0, 300, 300);
    }
    return canvas.toDataURL().split(',')[1];
  }, right);
  const choosing = app.page.waitForEvent('filechooser');
  await app.click(button);
  await (await choosing).setFiles({
    name: 'floor.png',
    mimeType: 'image/png',
    buffer: Buffer.from(data, 'base64'),
  });
}

test('of a picture, the players’ window gets only the revealed pixels', async ({ app }) => {
  await app.newCampaign('Battle map');
  await blankHolding(app, 'Painted hall');
  await choosePicture(app, 'Use a picture…', 'blue');
  await app.fill({ 'Squares across': 12 }, app.page);
  await app.press('Enter');
  await expect(app.page.getByLabel('Pixels a square')).toHaveValue('50');
  await drag(app, [2.5, 1.5], [5.5, 4.5]);

  const screen = await openScreen(app);
  const picture = () =>
    screen.evaluate(async () => {
      const bytes = window.received.at(-1)?.picture?.bytes;
      const image = bytes && (await createImageBitmap(new Blob([bytes])));
      return image && { size: [image.width, image.height], bytes: [...bytes] };
    });
  await app.press(3, 'Enter');
  await expect.poll(async () => (await picture())?.size).toEqual([200, 200]);
  const first = await picture();

  await app.press(1);
  await choosePicture(app, 'Replace…', 'green');
  await expect(app.region('Log').getByRole('button', { name: 'Undo floor picture' })).toBeVisible();
  await expect.poll(() => lastView(screen)).toMatchObject({ kind: 'party', picture: null });
  await app.press(3, 'R');
  await drag(app, [3.5, 2.5]);
  await expect.poll(picture).toEqual(first);

  const { value } = await app.page.evaluate(() =>
    window.trovekeeper.invoke({ name: 'map.view', input: { holdingId: 1 } }),
  );
  const loads = (page) =>
    page.evaluate(
      (hash) =>
        Object.assign(new Image(), { src: `/pictures/${hash}` })
          .decode()
          .then(
            () => true,
            () => false,
          ),
      value.picture.hash,
    );
  expect([await loads(app.page), await loads(screen)]).toEqual([true, false]);
});

test('one click makes a Holding, whose maps are saved as a PDF and a PNG', async ({ app }) => {
  await app.newCampaign('Printing');
  await app.press('ControlOrMeta+3');
  await app.click('Generate one');
  await expect(app.region('Trove')).toContainText('thalers');

  async function print(item, name) {
    const path = join(app.home, name);
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ filePath });
    }, path);
    await app.click('Print');
    await app.page.getByRole('menuitem', { name: item }).click();
    await expect(app.page.getByText(`Saved ${name}`)).toBeVisible();
    return readFileSync(path, 'latin1');
  }
  expect(await print('GM’s map and key', 'gm.pdf')).toMatch(
    /^%PDF.*\/Subtype \/Image.*\/FontName/s,
  );
  expect(await print('without secrets, as a PNG', 'players.png')).toMatch(/^.PNG/);
  expect(
    (await print('without secrets, as a PDF', 'players.pdf')).match(/\/Type \/Page\b/g),
  ).toHaveLength(1);
});

test('a map is imported from the atlas, and moved to a new place', async ({ app }) => {
  const path = join(app.home, 'cellar.json');
  writeFileSync(path, JSON.stringify(watabou({ title: 'Cellar' })));
  await app.newCampaign('Salt Coast');
  await app.electron.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ filePaths: [chosen] });
  }, path);
  await app.press('ControlOrMeta+3');
  await app.click('Import');
  await expect(app.dialog.getByRole('img', { name: 'Map of Cellar' })).toBeVisible();
  await app.press('Enter');

  await expect(app.page.getByRole('button', { name: 'More for this Holding' })).toBeVisible();
  await app.do('Move to a place');
  await app.enter('Reedham');
  await app.click('All Holdings');
  await expect(app.region('Reedham')).toContainText('Cellar');
  await expect(app.page.getByLabel('Place name')).toHaveCount(1);
});
