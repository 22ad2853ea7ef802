import { join } from 'node:path';
import { expect, test } from './app';

const map = (app) => app.page.getByRole('application', { name: 'Region map' });
const view = async (app) =>
  (await app.page.evaluate(() => window.trovekeeper.invoke({ name: 'region.view', input: {} })))
    .value;

/** Where the middle of a flat-topped hex is on the screen. */
async function pointAt(app, column, row) {
  const [k, x, y] = (await map(app).getAttribute('data-camera')).split(' ').map(Number);
  const box = await map(app).boundingBox();
  return [box.x + x + k * column * 0.866, box.y + y + k * (row + (column % 2) / 2)];
}

async function drag(app, from, to) {
  await app.page.mouse.move(...(await pointAt(app, ...from)));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await pointAt(app, ...to)), { steps: 2 });
  await app.page.mouse.up();
  await app.settled();
}

test('a region is painted by mouse and by keyboard, printed, and replaced by an import', async ({
  app,
}) => {
  await app.newCampaign('Salt Coast');
  await app.press('ControlOrMeta+3');
  await app.click('Lay out hexes');
  await app.fill({ 'Hexes across': 6, 'Hexes down': 4 });
  await app.press('Enter');
  await expect(app.page.getByRole('toolbar', { name: 'Map tools' })).toBeVisible();

  await app.press('t');
  await app.click('Mountains');
  await drag(app, [0, 0], [0, 3]);
  await app.press('w');
  await drag(app, [2, 0], [2, 3]);
  await app.press('r');
  await drag(app, [0, 0], [0, 1]);
  await app.press('Escape');
  await app.page.mouse.dblclick(...(await pointAt(app, 4, 1)));
  await app.enter('Tollgate');
  await expect(map(app).getByRole('button', { name: 'Tollgate' })).toBeVisible();
  await drag(app, [4, 1], [4, 2]);
  await expect(app.region('Hex 0503')).toBeVisible();

  await app.press('d', 'Shift+ArrowUp', 'Enter', 'Shift+ArrowUp', 'Enter');
  await app.fill({ 'Hex notes': 'A gibbet.' }, app.region('Hex 0501'));
  await app.inspect('drawing a region');
  expect(await view(app)).toMatchObject({
    terrain: Array(4).fill('mppppp'),
    known: ['100000', '100000', '000000', '000000'],
    ways: [
      { kind: 'river', hexes: [2, 1002, 2002, 3002] },
      { kind: 'road', hexes: [2004, 1004, 4] },
    ],
    notes: [{ hex: 4, notes: 'A gibbet.' }],
    places: [{ hex: 2004 }],
  });

  const fromMenu = (name) => async () => {
    await app.click('More for the region');
    await app.page.getByRole('menuitem', { name }).click();
  };
  expect((await app.saved('gm.pdf', fromMenu(/GM’s map/))).toString('latin1')).toMatch(
    /^%PDF.*\/Image/s,
  );
  expect((await app.saved('theirs.png', fromMenu(/as a PNG/))).toString('latin1', 1, 4)).toBe(
    'PNG',
  );

  await app.electron.evaluate(
    ({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ filePaths: [chosen] });
    },
    join(import.meta.dirname, '..', 'fixtures', 'overland', 'perilous_shores_heron_coast.json'),
  );
  await app.click('Import');
  await expect(app.dialog.getByRole('img', { name: 'Map of Heron Coast' })).toBeVisible();
  await app.press('Enter');
  await expect(app.dialog).toContainText('It replaced the region’s hexes');
  await app.click('Keep');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Heron Coast');
  await app.press('v');
  await map(app).getByRole('button', { name: 'Gullhaven, town' }).click();
  await expect(app.region('Hex 0403')).toBeVisible();
});
