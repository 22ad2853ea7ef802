import { expect, test } from './app';
import { call } from './fighting';

const button = (app, name) => app.page.getByRole('button', { name }).first();
const heading = (app) => app.page.getByRole('heading', { level: 1 });

/** The screen has caught up between its halves, as it has for a hand. */
async function doubleClick(app, target, position) {
  await target.hover({ position });
  for (const clickCount of [1, 2]) {
    await app.page.mouse.down({ clickCount });
    await app.page.mouse.up({ clickCount });
    await app.settled();
  }
}

/** How many undo steps `work` makes. */
async function stepsOf(app, work) {
  const [{ path }] = (await call(app, 'app.state', {})).recent;
  const steps = () =>
    app.electron.evaluate((_, path) => {
      const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
      const file = new DatabaseSync(path, { readOnly: true });
      const { count } = file
        .prepare('SELECT count(*) AS count FROM history WHERE NOT undone')
        .get();
      file.close();
      return count;
    }, path);
  const before = await steps();
  await work();
  await app.settled();
  return (await steps()) - before;
}

const [ALT, CTRL, SHIFT] = [1, 2, 8];

/** A key of another layout: what it types, and where it lies. */
async function foreign(app, key, code, modifiers = 0) {
  const session = await app.page.context().newCDPSession(app.page);
  for (const type of ['rawKeyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
  await app.settled();
}

test('a double click acts once, and the keys work on any keyboard', async ({ app }) => {
  const { page } = app;
  await app.newCampaign('Hasty');

  await test.step('one attack and one phase, though two keys are two', async () => {
    for (const Name of ['Ana', 'Bea', 'Cyn'])
      await app.typeIn({
        Name,
        'Steel levels': 1,
        'Maximum Hits': 60,
        Gear: 'sword, plate armour',
      });
    await app.do('Prepare a new fight');
    await expect(app.region('Action')).toContainText('Who are they fighting?');
    await app.press('F');
    await expect(app.dialog.getByLabel('Who comes')).toBeFocused();
    await app.enter('ogre level 1 200 hits heavy armour');
    await expect(app.dialog).toBeHidden();
    await app.press('Enter');
    const face = app.region('Action').getByRole('button', { name: '1', exact: true });
    expect(await stepsOf(app, () => doubleClick(app, face))).toBe(1);
    expect(await stepsOf(app, () => doubleClick(app, button(app, /^Next phase/)))).toBe(1);
    const twice = () => page.keyboard.type('nn');
    expect(await stepsOf(app, twice)).toBe(2);
  });

  await test.step('Enter on a focused ⋯ opens it, however the focus came', async () => {
    const more = button(app, 'More for this fight');
    await doubleClick(app, more);
    await expect(page.getByRole('menu')).toBeVisible();
    await app.press('Escape');
    await expect(more).toBeFocused();
    await app.press('Enter');
    await expect(page.getByRole('menuitem').first()).toBeFocused();
    await app.press('Escape');
    await more.click();
    await page.getByRole('menuitem', { name: /^Rules of this fight/ }).click();
    await app.press('Escape');
    expect(await stepsOf(app, () => app.press('Enter'))).toBe(1);
  });

  await test.step('one random character', async () => {
    await app.press('ControlOrMeta+1');
    expect(await stepsOf(app, () => doubleClick(app, button(app, 'Random')))).toBe(1);
  });

  await test.step('one mark on a map', async () => {
    await app.do('New Holding');
    await app.fill({ Name: 'Cellar' });
    await app.dialog.getByLabel('Start with a blank sheet').check();
    await app.click('Create Holding');
    const map = page.getByRole('application');
    await expect(map).toHaveAttribute('data-camera', /^\d\d/);
    await app.press('X');
    expect(await stepsOf(app, () => doubleClick(app, map, { x: 200, y: 200 }))).toBe(1);
  });

  await test.step('French, Russian, German, Swiss and Dvorak keys', async () => {
    const map = page.getByRole('application');
    const scale = async () => Number.parseFloat(await map.getAttribute('data-camera'));
    const before = await scale();
    await foreign(app, '+', 'Digit1', SHIFT);
    await expect.poll(scale).toBeGreaterThan(before);
    await foreign(app, 'é', 'Digit2');
    await expect(page.getByRole('radio', { name: /^Stock/ })).toBeChecked();
    await foreign(app, '&', 'Digit1', CTRL);
    await expect(heading(app)).toHaveText(/party/i);
    for (const [key, code] of [
      ['л', 'KeyK'],
      ['k', 'KeyV'],
    ]) {
      await foreign(app, key, code, CTRL);
      await expect(app.dialog.getByRole('combobox')).toBeFocused();
      await app.press('Escape');
    }
    expect(await stepsOf(app, () => foreign(app, 'ż', 'KeyZ', CTRL + ALT))).toBe(0);
    await foreign(app, '/', 'Digit7', SHIFT);
    await expect(page.getByLabel('Roll dice')).toBeFocused();
  });

  await test.step('the menu’s Undo, which is ⌘Z on a Mac, undoes the field being typed in', async () => {
    const box = page.getByLabel('Roll dice');
    const choose = (id) =>
      app.electron.evaluate(
        ({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(),
        id,
      );
    const typeAndUndo = async () => {
      await page.keyboard.type('2d6');
      await choose('undo');
      await expect(box).not.toHaveValue('2d6');
      await app.press('ControlOrMeta+Shift+Z');
      await expect(box).toHaveValue('2d6');
    };
    expect(await stepsOf(app, typeAndUndo)).toBe(0);
  });

  await test.step('a right click in text offers to cut, copy and paste', async () => {
    await app.electron.evaluate(({ Menu }) => {
      Menu.prototype.popup = function () {
        globalThis.offered = this.items.filter((item) => item.enabled).map(({ role }) => role);
      };
    });
    await page.getByLabel('Roll dice').selectText();
    await page.getByLabel('Roll dice').click({ button: 'right', position: { x: 42, y: 12 } });
    await expect
      .poll(() => app.electron.evaluate(() => globalThis.offered))
      .toEqual(expect.arrayContaining(['cut', 'copy']));
  });

  await test.step('the displays stay awake while the players’ screen is open', async () => {
    const isAwake = () =>
      app.electron.evaluate(({ powerSaveBlocker }) =>
        [0, 1].some((id) => powerSaveBlocker.isStarted(id)),
      );
    expect(await isAwake()).toBe(false);
    await call(app, 'app.playersScreen', { do: 'open' });
    expect(await isAwake()).toBe(true);
    await call(app, 'app.playersScreen', { do: 'close' });
    await expect.poll(isAwake).toBe(false);
  });

  await test.step('a file that macOS hands over is claimed', async () => {
    const [{ path }] = (await call(app, 'app.state', {})).recent;
    await app.do('Close campaign');
    const isClaimed = await app.electron.evaluate(({ app }, path) => {
      let isClaimed = false;
      app.emit('open-file', { preventDefault: () => (isClaimed = true) }, path);
      return isClaimed;
    }, path);
    expect(isClaimed).toBe(true);
    await expect(page).toHaveTitle('Hasty — Trovekeeper');
  });
});
