import { sheet } from '../support/sheet';
import { expect } from './app';

export async function addFoes(app, line) {
  await app.press('F');
  await expect(app.dialog.getByLabel('Who comes')).toBeFocused();
  await app.enter(line);
}

export async function prepare(app, ...foes) {
  await app.do('Prepare a new fight');
  await expect(app.region('Action')).toContainText('Who are they fighting?');
  for (const line of foes) await addFoes(app, line);
}

export async function chooseFightmore(app) {
  await app.press('ControlOrMeta+9');
  await app.page.getByRole('radio', { name: '5MAIL' }).focus();
  await app.page.keyboard.press('Shift+Tab');
  await app.press('Tab', 'ArrowRight');
  await expect(app.log).toContainText('Combat system, FIGHTMORE');
}

export const roundOf = (app) => app.region('Phases').getByRole('heading').textContent();

/** Sheets as `character.enter` takes them, which is quicker than typing each one in. */
export async function enlist(app, sheets) {
  const ids = [];
  for (const { name, ...details } of sheets)
    ids.push(await call(app, 'character.enter', sheet(name, details)));
  return ids;
}

/** Sets something up behind the window's back. */
export async function call(app, name, input = {}) {
  const result = await app.page.evaluate((request) => window.trovekeeper.invoke(request), {
    name,
    input,
  });
  expect(result).toMatchObject({ kind: 'done' });
  return result.value;
}

export async function letPlayersRoll(app) {
  await call(app, 'dice.setMode', { mode: 'players' });
  await app.settled();
}
