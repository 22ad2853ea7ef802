import { feature } from '../../shared/map/features';
import { effectsOf, marked } from '../support/effects';
import { expect, test } from './app';

function gmOf({ page }) {
  return async (name, input = {}) => {
    const result = await page.evaluate((call) => window.trovekeeper.invoke(call), { name, input });
    expect(result, name).toMatchObject({ kind: 'done' });
    return result.value;
  };
}

/** A hall, a fight in it, and with `secrets` much that the players have not been shown. */
async function play(run, secrets) {
  const secret = (words) => (secrets ? ` %%${words}%%` : '');
  const characterId = await run('character.enter', {
    name: `Wren${secret('a changeling')}`,
    player: 'Zoë',
    hireling: false,
    stats: { physique: 10, craft: 10, spirit: 10 },
    ways: { steel: 1, magic: 0, arts: 0 },
    maxHits: 8,
    hits: null,
    gear: `sword: Her mother’s${secret('and cursed')}`,
    wounds: [{ name: `bite${secret('of a werewolf')}`, days: null }],
  });
  const holdingId = await run('holding.create', { name: 'Barrow', level: 1, stock: false });
  const room = (x) =>
    run('map.addRoom', { holdingId, shape: { kind: 'rect', x, y: 0, width: 5, height: 4 } });
  const put = (kind, x, y, more) =>
    run('map.addFeature', { holdingId, ...feature(kind, { x, y }, more) });
  const hall = await room(0);
  await put('threshold', 0.5, 1.5);
  await put('label', 2.5, 0.5, { text: `Well${secret('poisoned')}`, known: true });
  await run('room.addResidents', { id: hall, text: '2 wardens 6 hits' });
  if (secrets) {
    await run('room.addResidents', { id: await room(5), text: 'lich level 9' });
    await run('room.addResidents', { id: hall, text: '2 wolves hidden' });
    await put('door', 5, 1.5, { angle: 90, door: 'secret' });
    await put('trap', 3.5, 3.5, { text: 'Pit' });
    await put('label', 2.5, 2.5, { text: '%%Loose slab%%', known: true });
    await run('holding.rollTrove', { id: holdingId });
  }
  await run('explore.moveParty', { holdingId, to: { x: 1.5, y: 1.5 } });

  async function fight() {
    const fightId = await run('fight.fromRoom', { roomId: hall, begin: true });
    const side = { name: `Newcomers${secret('the Duke’s')}`, allied: false };
    await run('fight.addFoes', { fightId, side, text: `Beggar${secret('Orlo')} 9 hits` });
    const [{ units }] = (await run('fight.view', { fightId })).sides;
    const effects = marked(`dazed${secret('charmed')}`);
    await run('creatures.affect', { subjects: [units[0].members[0].subject], effects });
    const curse = { subjects: [units[0].members[0].subject], effects: effectsOf('%%cursed%%') };
    if (secrets) await run('creatures.affect', curse);
  }
  return { characterId, holdingId, fight };
}

test('two campaigns that differ only in their secrets give the players the same data and pixels', async ({
  app,
}) => {
  const run = gmOf(app);

  async function allTheyGet(name, secrets) {
    await run('app.create', { name: `Fen %%${name}%%` });
    await expect(app.page).toHaveTitle(new RegExp(name));
    const { characterId, holdingId, fight } = await play(run, secrets);
    const opening = app.electron.waitForEvent('window');
    await run('screen.set', { blank: true });
    await run('app.playersScreen', { do: 'open' });
    const screen = await opening;
    await screen.waitForLoadState();
    await screen.evaluate(() => window.playersScreen.onView((view) => (window.last = view)));
    const look = async () => ({
      data: await screen.evaluate(() => document.fonts.ready.then(() => window.last)),
      pixels: (await screen.screenshot()).toString('base64'),
    });

    await run('screen.set', { blank: false });
    await screen.waitForFunction(
      () => document.querySelector('canvas')?.getContext('2d').getImageData(0, 0, 1, 1).data[3] > 0,
    );
    const map = await look();
    await fight();
    await expect(screen.getByRole('main')).toContainText('Dazed');
    const board = await look();
    await Promise.all([screen.waitForEvent('close'), run('app.playersScreen', { do: 'close' })]);
    return {
      map,
      board,
      recap: await run('night.forPlayers', { id: 1 }),
      sheets: await run('sheets.forPlayers', { characterIds: [characterId] }),
      print: await run('map.forPlayers', { holdingId, whole: true }),
    };
  }

  const plain = await allTheyGet('plain', false);
  expect(plain.map.data.map.drawing.built).toHaveLength(20);
  expect(
    plain.board.data.fight.sides.flatMap(({ units }) => units.map(({ name }) => name)),
  ).toEqual(['Wren', '2 Wardens', 'Beggar']);
  expect(plain.map.pixels).not.toBe(plain.board.pixels);
  expect(await allTheyGet('haunted', true)).toEqual(plain);
});
