import { lines } from '../../resources/conditions';
import { expect, test } from './app';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const BREATH = '3d6 fire, Alertness halves';

async function gather(app) {
  const run = async (name, input = {}) => {
    const result = await app.page.evaluate((call) => window.trovekeeper.invoke(call), {
      name,
      input,
    });
    expect(result, name).toMatchObject({ kind: 'done' });
    return result.value;
  };
  await app.newCampaign('Embers');
  for (const name of NAMES)
    await run('character.enter', {
      name,
      player: '',
      hireling: false,
      stats: { physique: 10, craft: 10, spirit: 10 },
      ways: { steel: 1, magic: name === 'Ada' ? 2 : 0, arts: 0 },
      maxHits: 30,
      hits: null,
      spells: name === 'Ada' ? 'Unveil Arcana, Cinder Flick' : '',
      gear: name === 'Bo' ? 'ring, tonic' : '',
    });
  const [ring, tonic] = (await run('character.sheet', { characterId: 2 })).gear;
  await run('gear.update', { id: ring.id, abilities: lines('%%half from fire%%') });
  await run('gear.update', { id: tonic.id, abilities: lines('as an action, 1 charge: heals 3') });
  const holdingId = await run('holding.create', { name: 'Barrow', level: 1, stock: false });
  const roomId = await run('room.add', { holdingId, name: 'Hall' });
  await run('room.addResidents', { id: roomId, text: '3 orcs 20 hits' });
  await app.page.reload();
  await expect(app.page.getByRole('table', { name: 'Roster' })).toBeVisible();
  return async () => (await run('party.roster')).characters.map(({ hits }) => hits);
}

test('harm, conditions and spells reach anyone from the roster, a sheet, a room and a fight', async ({
  app,
}) => {
  const { page } = app;
  const hits = await gather(app);
  const row = (name, scope = page) => scope.getByRole('row', { name: new RegExp(`\\b${name}\\b`) });
  /** A key, a click and a typed line are an input each. */
  async function inputs(...steps) {
    for (const step of steps) await (typeof step === 'function' ? step() : app.press(step));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    return steps.length;
  }
  const breath = () => page.keyboard.insertText(BREATH);

  await test.step('a breath on seven takes 3 inputs with the app’s dice, and is one step', async () => {
    async function typeAndLook() {
      await breath();
      await expect(row('Bo', app.dialog)).toContainText(/6\+ 17%.*half from fire/);
      await app.inspect('the effect dialog');
    }
    expect(await inputs('D', typeAndLook, 'Enter')).toBe(3);
    expect(Math.max(...(await hits()))).toBeLessThan(30);
    await app.press('ControlOrMeta+Z');
    expect(await hits()).toEqual(NAMES.map(() => 30));
  });

  await test.step('and 10 with each player’s own die, besides any Experience Roll', async () => {
    await app.do('Players roll their own');
    async function experienceRoll() {
      await expect(app.dialog).toContainText('Flo rolls d6: Experience Roll');
      await app.press(1);
    }
    expect(await inputs('D', breath, 'Enter', 1, 2, 3, 4, 5, 6, 3, experienceRoll)).toBe(10 + 1);
    await expect(app.log).toContainText('1 of 7 save');
    await app.do('The app rolls');
  });

  await test.step('a condition is given to those ticked, and lifted by choosing it again', async () => {
    for (const name of ['Bo', 'Cy']) await page.getByLabel(`Select ${name}`).last().check();
    await app.press('K');
    await app.enter('poison 1 hour');
    await expect(row('Cy')).toContainText('Poisoned · 1 hour');
    await expect(row('Di')).not.toContainText('Poisoned');
    await app.click('Cy');
    await app.press('K');
    await app.enter('poi');
    await expect(app.region('Vitals')).not.toContainText('Poisoned');
    await app.click('Bo');
    await expect(app.region('Tasks and saves')).toContainText('Alertness 6+ 17%');
    await app.click(/Lift Poisoned/);
    await expect(app.region('Vitals')).not.toContainText('Poisoned');
  });

  await test.step('4 damage to the open sheet takes 3 inputs, and a potion goes to a friend', async () => {
    const [, bo, cy] = await hits();
    expect(await inputs('D', '4', 'Enter')).toBe(3);
    await app.press('Shift+C');
    await app.enter('tonic');
    await app.enter('cy');
    expect((await hits()).slice(1, 3)).toEqual([bo - 4, cy + 3]);
  });

  await test.step('Unveil Arcana reveals what a friend’s ring does', async () => {
    await app.click('Ada');
    await app.click('Cast Unveil Arcana');
    await app.enter('ring');
    await expect(app.log).toContainText('Ada identifies Ring: half from fire');
  });

  await test.step('a room’s residents take a condition with them into a fight', async () => {
    await app.do('Hall');
    await page.getByLabel('Select Orc #2').last().check();
    await app.press('K');
    await app.enter('par 2');
    await expect(app.region('Residents').getByRole('button', { name: /Lift/ })).toHaveText([
      /Paralysed · 2 rounds/,
    ]);
    await app.press('F', 'K');
    await app.enter('orc 2');
    await expect(app.dialog.getByRole('option').first()).toContainText('Lift paralysed');
    await app.press('Enter');
    await expect(app.log).toContainText(/Orc #2.*no longer paralysed/);
  });

  await test.step('in a fight a side is one click, and a spell is declared', async () => {
    const party = () => app.click('Party', app.dialog);
    expect(await inputs('D', party, breath, 'Enter')).toBe(4);
    await app.do('Cast a spell');
    await app.enter('cinder');
    await app.click('#3', app.dialog);
    await app.press('Enter');
    await expect(app.card('Ada')).toContainText('Cinder Flick on Orc #3');
  });
});
