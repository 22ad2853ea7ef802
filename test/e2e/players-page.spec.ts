import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { squareAt } from '#shared/map/squares';
import { encoded, turned } from '../players/pictures';
import { expect, test } from './app';

const runIn =
  ({ page }) =>
  async (name, input = {}) => {
    const result = await page.evaluate(
      ({ name, input }) => {
        if (input.picture) input.picture.bytes = Uint8Array.from(input.picture.bytes);
        return window.trovekeeper.invoke({ name, input });
      },
      { name, input },
    );
    expect(result.kind, name).toBe('done');
    return result.value;
  };

async function preview(app) {
  await app.do('Players’ page');
  const frame = app.page.frameLocator('iframe');
  await expect(frame.getByRole('heading', { level: 1 })).toBeVisible({ timeout: 60_000 });
  return frame;
}

/** A plain browser window, which has nothing of the app's. */
async function inBrowser({ electron, home }, name) {
  const opened = electron.waitForEvent('window');
  await electron.evaluate(({ BrowserWindow }) => {
    void new BrowserWindow({ webPreferences: { partition: 'browser' } }).loadURL('about:blank');
  });
  const browser = await opened;
  const fetched = [];
  browser.on('request', (request) => fetched.push(request.url()));
  await browser.goto(`file://${join(home, name)}`);
  return { browser, fetched };
}

test('the players’ page is previewed and saved, and reads on a phone and on paper', async ({
  app,
}) => {
  const run = runIn(app);
  await run('app.openSample');
  await expect(app.page).toHaveTitle(/ — Trovekeeper$/);
  await run('handout.show', { id: 1 });

  const frame = await preview(app);
  await frame.getByRole('link', { name: 'Maps' }).click();
  await expect(frame.getByRole('heading', { name: 'Maps' })).toBeInViewport();
  await app.press('Escape');
  await expect(app.dialog).toBeHidden();
  await preview(app);
  await app.saved('page.html', () => app.press('Enter'));

  const { browser, fetched } = await inBrowser(app, 'page.html');
  for (const [width, colorScheme] of [
    [1100, 'light'],
    [320, 'dark'],
  ]) {
    await browser.setViewportSize({ width, height: 700 });
    await browser.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page: browser }).setLegacyMode(true).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await browser.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(width);
  }
  await browser.getByRole('link', { name: /^Pell/ }).click();
  await expect(browser.getByRole('heading', { name: 'Pell', exact: true })).toBeInViewport();
  await browser.getByRole('img', { name: 'Handout 1' }).evaluate((image) => image.decode());
  expect(fetched.filter((url) => !url.startsWith('data:'))).toHaveLength(1);

  const firstNight = browser.getByText('Game night 1', { exact: true });
  await expect(firstNight).toBeHidden();
  await browser.emulateMedia({ media: 'print' });
  expect(await firstNight.evaluate((heading) => heading.checkVisibility())).toBe(true);
});

test('a picture that a camera has turned is cut as the GM’s window shows it', async ({ app }) => {
  const run = runIn(app);
  await app.newCampaign('Turned');
  // Every eighth of it has its own colour, so that no two turns look alike.
  const colourAt = (x, y) => [x >> 4, (x >> 5) * 3, (y >> 4) * 3].map((step) => step * 85);
  const kinds = [2, 3, 4, 5, 6, 7, 8].map((turn) => ['PNG', turn]);
  const seen = [];
  for (const [format, turn] of [...kinds, ['JPEG', 3], ['JPEG', 6], ['WEBP', 3], ['WEBP', 6]]) {
    const bytes = [...turned(format, await encoded(format, 64, 32, colourAt), 64, 32, turn)];
    const { colour, ...size } = await cornerOf(app, bytes);
    const name = `${format} ${turn}`;
    const holdingId = await run('holding.create', { name, level: 1, stock: false });
    await run('map.setPicture', { holdingId, picture: { ...size, bytes } });
    await run('map.alignPicture', { holdingId, pixelsPerSquare: 16, offsetX: 0, offsetY: 0 });
    await run('explore.reveal', { holdingId, squares: [squareAt({ x: 0, y: 0 })], shown: true });
    seen.push({ name, colour });
  }

  const frame = await preview(app);
  for (const { name, colour } of seen) {
    const src = await frame.locator(`[aria-label^="Map of ${name}"] image`).getAttribute('href');
    const cut = await cornerOf(app, [...Buffer.from(src.split(',')[1], 'base64')]);
    expect(cut, name).toEqual({ width: 16, height: 16, colour });
  }
});

/** A picture's size in the window, and the rough colour of its first square. */
const cornerOf = ({ page }, bytes) =>
  page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const pen = new OffscreenCanvas(16, 16).getContext('2d');
    pen.drawImage(image, 0, 0);
    const colour = [...pen.getImageData(8, 8, 1, 1).data].map((value) => Math.round(value / 85));
    return { width: image.width, height: image.height, colour };
  }, bytes);
