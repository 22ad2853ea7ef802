import { lines } from '#resources/conditions';
import { feature } from '#shared/map/features';
import { expect, test } from './app';
import { call, enlist, letPlayersRoll } from './fighting';
import { countInputs } from './inputs';

async function explore(app, holdingId) {
  const position = await call(app, 'campaign.position', {});
  await call(app, 'campaign.setPosition', {
    ...position,
    view: 'holdings',
    holdingId,
    mode: 'explore',
  });
  await app.page.reload();
  await expect(gold(app)).toHaveText(/The party enters/);
}

const gold = (app) => app.page.locator('[data-gold]');

test('a door is tried, a room searched and a trap sprung in at most 2 inputs, with no change of view', async ({
  app,
}) => {
  await app.newCampaign('Quick');
  await enlist(app, [
    {
      name: 'Ada',
      ways: { steel: 1 },
      maxHits: 20,
      stats: { physique: 14, craft: 10, spirit: 10 },
    },
    { name: 'Bo', ways: { steel: 1 }, maxHits: 20, stats: { physique: 10, craft: 14, spirit: 10 } },
  ]);
  await call(app, 'rules.set', { wanderingChance: 0 });
  const holdingId = await call(app, 'holding.create', { name: 'Barrow', level: 1, stock: false });
  const put = (kind, x, y, more) =>
    call(app, 'map.addFeature', { holdingId, ...feature(kind, { x, y }, more) });
  for (const x of [0, 4])
    await call(app, 'map.addRoom', {
      holdingId,
      shape: { kind: 'rect', x, y: 0, width: 4, height: 4 },
    });
  await put('door', 4, 1.5, { angle: 90, door: 'locked' });
  await put('trap', 6.5, 0.5, {
    text: 'Pit',
    abilities: lines('1d6+1 falling, Alertness halves', 'when sprung'),
  });
  await explore(app, holdingId);
  await app.press('Enter', 'Enter');
  await expect(gold(app)).toHaveText(/Pick it · 50%/);

  async function quickly(keys, logged) {
    const inputs = await countInputs(app);
    await app.press(keys);
    await expect(app.log).toContainText(logged);
    expect(await inputs(), keys).toBeLessThanOrEqual(2);
    await expect(app.page.getByRole('application', { name: 'Map of Barrow' })).toBeVisible();
    await expect(app.dialog).toBeHidden();
  }
  for (const [keys, logged] of [
    ['L', /Bo \w+ at Listening/],
    ['Enter', /Bo \w+ at Lockpicking/],
    ['Shift+O', /Ada \w+ at Forcing doors/],
    ['S', /Bo \w+ at Searching/],
  ]) {
    await quickly(keys, logged);
    await app.press('ControlOrMeta+Z');
  }

  await app.press('O');
  await expect(gold(app)).toHaveText(/Spring on Ada/);
  // SHOT trap
  await quickly('Enter', /The trap: Ada (saves|fails), loses \d/);
  await expect(app.card('Ada')).not.toContainText('20/20');

  await test.step('the chosen card is harmed, given a condition, and rolls a real die', async () => {
    await app.press('.', '.', 'D');
    await app.enter('4');
    await expect(app.card('Bo')).toContainText('16/20');
    await app.press('K');
    await app.enter('poisoned 1 hour');
    await expect(app.card('Bo')).toContainText('Poisoned');
    await letPlayersRoll(app);
    await app.press('E');
    await app.enter('Stubborn');
    await app.press(2, 3);
    await expect(app.log).toContainText(/Bo \w+ .*Stubbornness/);
    await app.press('R');
    await expect(app.dialog).toContainText('Bo rolls 5MORE');
    await app.press('Escape');
  });
  await app.inspect('Explore');
});

test('a generated Holding is played from threshold to Trove and out by keyboard alone, and all of it undone', async ({
  app,
}) => {
  test.slow();
  await app.newCampaign('Keys');
  const hero = {
    ways: { steel: 12 },
    maxHits: 400,
    gear: 'sword, 20 torches, 5 rations',
    stats: { physique: 14, craft: 14, spirit: 10 },
  };
  await enlist(app, [{ name: 'Ada', ...hero }]);
  await call(app, 'rules.set', { residentDice: Array(12).fill(1) });
  const holdingId = await call(app, 'holding.create', { level: 1, style: 'crypt', seed: 'owl' });
  await explore(app, holdingId);
  const state = () =>
    Promise.all(
      [
        ['holding.view', { id: holdingId }],
        ['map.view', { holdingId }],
        ['party.roster', {}],
        ['campaign.overview', {}],
        ['log.recent', { limit: 1000 }],
      ].map(([name, input]) => call(app, name, input)),
    );
  const lastStep = async () => (await call(app, 'campaign.steps', {})).undo;
  const [before, made] = [await state(), await lastStep()];

  const steps = [];
  while (!/to safety/.test(steps.at(-1) ?? '')) {
    expect(steps.length, steps.join(', ')).toBeLessThan(150);
    const step = await gold(app).textContent();
    steps.push(step);
    // These players never parley.
    await app.press(
      /Talk|New reaction/.test(step) ? 'F' : step.endsWith('Enter') ? 'Enter' : 'Escape',
    );
  }
  // SHOT out
  expect(steps.join()).toMatch(/The party enters.*Back to the.*Take the Trove.*Go out/);
  await app.press('Enter');
  await expect(app.region('Plunder')).toBeVisible();
  expect((await state())[0].trove.state).toBe('safe');

  for (let left = 2 * steps.length; left > 0 && (await lastStep()) !== made; left--)
    await app.press('ControlOrMeta+Z');
  expect(await state()).toEqual(before);
});
