import { WORLD_SIZES } from '#shared/contract/world';
import { expect, test } from './app';
import { call, enlist } from './fighting';

/** Out of 255. A square left in the wrong shade is out by about 50. */
const UNSEEN = 20;

/**
 * How far the map, as steps have patched it, is from the same map inked afresh. An edge that a patch
 * cuts is smoothed a little differently, so a flaw counts only if it is two pixels each way.
 */
const flawIn = (app) =>
  app.page
    .getByRole('application')
    .locator('canvas')
    .first()
    .evaluate(async (canvas) => {
      function pixels() {
        const { width, height } = canvas;
        const pen = new OffscreenCanvas(width, height).getContext('2d');
        pen.fillRect(0, 0, width, height);
        pen.drawImage(canvas, 0, 0);
        return pen.getImageData(0, 0, width, height).data;
      }
      // A map that is resized or that follows the party is inked a frame or more after the key.
      const frame = () => new Promise(requestAnimationFrame);
      await frame();
      do await frame();
      while (canvas.ariaBusy);
      const patched = pixels();
      const pen = canvas.getContext('2d');
      await new Promise((inked) => {
        pen.reset = () => {
          delete pen.reset;
          inked(pen.reset());
        };
        canvas.dispatchEvent(new Event('contextrestored'));
      });
      const gaps = pixels().map((value, i) => Math.abs(value - patched[i]));
      const row = 4 * canvas.width;
      let worst = 0;
      for (let i = 0; i + row + 4 < gaps.length; i++)
        worst = Math.max(worst, Math.min(gaps[i], gaps[i + 4], gaps[i + row], gaps[i + row + 4]));
      return worst;
    });

async function step(app, ...keys) {
  for (const key of keys) {
    await app.press(key);
    expect(await flawIn(app)).toBeLessThan(UNSEEN);
  }
}

async function muster(app) {
  await app.newCampaign('Ink');
  await enlist(app, [{ name: 'Ada', maxHits: 500, gear: '90 rations\n20 torches' }]);
}

test('a Holding that is patched at each step looks as if it were inked afresh', async ({ app }) => {
  await muster(app);
  const gold = app.page.locator('[data-gold]');
  for (const style of ['cave', 'stronghold']) {
    const name = `Old ${style}`;
    const id = await call(app, 'holding.create', { name, level: 1, style, seed: 'ink' });
    await call(app, 'holding.update', { id, wanderers: '' });
    const { rooms } = await call(app, 'holding.view', { id });
    const monsters = rooms.flatMap((room) => room.residents).flatMap((group) => group.members);
    await call(app, 'monsters.remove', { ids: monsters.map((monster) => monster.id) });
    await app.do(name);
    await app.press('3');
    for (let i = 0; i < 14 && !/^(Bring|Carry)/.test(await gold.textContent()); i++)
      await step(app, 'Enter');
    expect((await call(app, 'map.view', { holdingId: id })).revealed.length).toBeGreaterThan(50);
    await step(app, 'ControlOrMeta+Z', 'ControlOrMeta+Z');
  }
});

test('a region that is patched each day looks as if it were inked afresh', async ({ app }) => {
  await muster(app);
  const placeId = await call(app, 'world.generate', { seed: 'ink', ...WORLD_SIZES.large });
  await call(app, 'travel.place', { to: { placeId } });
  const { places, party, known } = await call(app, 'region.view');
  const away = ({ at }) => Math.hypot(at.x - party.x, at.y - party.y);
  const [farthest] = places.toSorted((a, b) => away(b) - away(a));
  await call(app, 'travel.go', { to: { placeId: farthest.id } });
  await app.press('ControlOrMeta+3');
  for (let day = 0; day < 6; day++) {
    if ((await call(app, 'travel.view')).encounter) await call(app, 'travel.moveOn');
    await app.settled();
    await step(app, 'Enter');
  }
  expect((await call(app, 'region.view')).known).not.toEqual(known);
  await step(app, 'ControlOrMeta+Z', 'ControlOrMeta+Z');
});
