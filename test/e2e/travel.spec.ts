import { hexOf } from '#shared/region/hexes';
import { pinOnHex } from '#shared/region/model';
import { expect, test } from './app';
import { call, enlist } from './fighting';
import { countInputs } from './inputs';

/** A town and a barrow, seven hexes of plain apart, in country where nothing wanders. */
async function layOut(app) {
  const run = (name, input = {}) => call(app, name, input);
  const grid = { layout: 'odd-r', columns: 10, rows: 6 };
  await run('region.layHexes', grid);
  const { sheet } = await run('region.view');
  const pin = (name, x) => run('place.add', { name, at: pinOnHex(sheet, grid, hexOf(x, 2)) });
  await run('town.set', { id: await pin('Tollgate', 1), town: true });
  await run('region.revealPlace', { id: await pin('Barrow', 8), known: true });
  await run('holding.create', { name: 'The Tomb', place: 'Barrow', level: 1 });
  await enlist(app, [
    { name: 'Ada', ways: { steel: 1 }, maxHits: 8, hits: 3, gear: '10 rations' },
    { name: 'Bo', ways: { steel: 1 }, maxHits: 8, gear: '10 rations' },
  ]);
  const { terrainTable } = (await run('rules.view', { fightId: null })).rules;
  await run('rules.set', {
    terrainTable: terrainTable.map((row) => ({ ...row, encounter: 0 })),
    weatherTable: [{ name: 'drizzle', foul: false, chances: [1, 1, 1, 1] }],
  });
  await app.press('ControlOrMeta+3');
}

test('a day on the road is one input, and a journey to a known place is two', async ({ app }) => {
  await app.newCampaign('The road');
  await layOut(app);
  const gold = app.page.locator('[data-gold]');
  const inputs = await countInputs(app);
  async function counted(work) {
    const before = await inputs();
    await work();
    return (await inputs()) - before;
  }
  await app.click(/^Tollgate/);
  await app.press('Enter');
  await expect(app.page.getByText('The party is level 1, in Tollgate')).toBeVisible();

  await test.step('a click shows the journey, and Enter travels a day of it', async () => {
    await app.click(/^Barrow/);
    await expect(app.region('Journey')).toContainText('42 miles · 21 hours over 3 days');
    await expect(app.region('Journey')).toContainText('4 of 20 rations');
    await app.inspect('a journey');
    expect(await counted(() => app.press('Enter'))).toBe(1);
    await expect(app.log).toContainText('The party travels 12 miles in drizzle');
    await expect(app.log).toContainText('2 rations, 18 left · Ada regains 1 Hit');
    await app.press('ControlOrMeta+Z', 'Escape');
    await expect(app.card('Ada')).toContainText('3/8');
  });

  await test.step('the whole way, into the Holding and out again', async () => {
    const journey = async () => {
      await app.click(/^Barrow/);
      await app.click('Go all the way');
    };
    expect(await counted(journey)).toBe(2);
    await expect(gold).toContainText('Explore The Tomb');
    await app.press('Enter');
    await expect(gold).toContainText('The party enters');
    await app.click('Travel on');
  });

  await test.step('an encounter is met, fought and left as in a Holding', async () => {
    const id = await call(app, 'library.add', { section: 'tables', name: 'Wolves' });
    await call(app, 'table.addRows', { id, text: '2 wolves: hungry' });
    await call(app, 'table.appoint', { id, role: 'encounters-open' });
    await app.do('Roll an encounter');
    await expect(gold).toContainText('Meet them');
    await app.press('Enter');
    await expect(app.region('Encounter')).toContainText('Distance');
    await app.inspect('an encounter');
    await app.press('F');
    await expect(app.page.getByText(/met at \d+ ft/)).toBeVisible();
    await app.press('Shift+E');
    await app.click('Back to the road');
    await expect(app.page.getByText('at Barrow')).toBeVisible();
  });

  await test.step('with the Trove out of the Holding, the gold button leads home', async () => {
    await app.press('Enter', 'Enter');
    const { id: holdingId } = (await call(app, 'holdings.atlas', {})).places[1].holdings[0];
    await call(app, 'trove.update', { id: 1, state: 'carried' });
    await call(app, 'explore.leave', { holdingId });
    await expect(gold).toContainText('Carry it home');
    await app.press('Enter');
    await expect(app.region('Journey')).toContainText('To Tollgate');
    await app.press('Shift+J');
    await expect(gold).toContainText('Bring the Trove to safety');
  });
});
