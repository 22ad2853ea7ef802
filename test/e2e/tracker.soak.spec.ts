import { lines } from '#resources/conditions';
import { effectsOf } from '../support/effects';
import { expect, test } from './app';
import { addFoes, call, chooseFightmore, enlist, prepare, roundOf } from './fighting';

const textOf = (locator) => locator.textContent();

test('in a narrow window a fight’s summary breaks no word, and leads to a new fight', async ({
  app,
}) => {
  await app.newCampaign('Narrow');
  await app.resize(1024, 640);
  await app.typeIn({
    Name: 'Brother Anselm of Wyke, the Less',
    'Steel levels': 1,
    'Maximum Hits': 9,
  });
  await prepare(app, 'Rat 2 hits');
  await app.press('Enter', 'H');
  await app.enter('hit for 4');
  await app.press('X', 'Enter', 'Enter');
  const linesOf = (cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  };
  for (const name of ['Unhurt', 'Standing'])
    expect(await app.page.getByRole('cell', { name }).evaluate(linesOf), name).toBe(1);
  await app.click('New fight');
  await expect(app.region('Action')).toContainText('Who are they fighting?');
});

test('a blow spoils a spell and the phase brings a wound; undo reverses each, and redo shows the same dice', async ({
  app,
}) => {
  await app.newCampaign('Spoiled');
  await app.typeIn({ Name: 'Ysolde', 'Magic levels': 1, 'Maximum Hits': 1, Spells: 'Ember Lance' });
  await chooseFightmore(app);
  await prepare(app, 'Ogre fc 9 damage d2');
  await app.press('Enter', 'Enter');
  await expect(app.card('Ysolde')).toContainText('Casting, lands in Magic');

  const scene = async () => {
    // The forecast comes in its own time, unless the fight is decided.
    await expect(app.page.getByRole('main')).toContainText(/10,000 runs|Down/);
    return { main: await textOf(app.page.getByRole('main')), log: await textOf(app.log) };
  };
  const casting = await scene();

  await app.press('Enter');
  await expect(app.log).toContainText('Ogre drops Ysolde');
  await expect(app.log).toContainText('Ysolde loses Ember Lance');
  await expect(app.log).not.toContainText('critical wound');
  await expect(app.card('Ysolde')).toContainText('mana 0 of 1');
  const struck = await scene();

  await app.press('Enter');
  await expect(app.log).toContainText('Ysolde takes a critical wound');
  await expect(app.card('Ysolde')).toContainText('Down');
  const wounded = await scene();

  for (const [key, expected] of [
    ['Z', struck],
    ['Z', casting],
    ['Shift+Z', struck],
    ['Shift+Z', wounded],
  ]) {
    await app.press(`ControlOrMeta+${key}`);
    expect(await scene()).toEqual(expected);
  }
});

test('a fight left in round 3 resumes unchanged after somebody else’s, and starting it twice adds nobody', async ({
  app,
}) => {
  const { page } = app;
  await app.newCampaign('Two fronts');
  await app.typeIn({ Name: 'Brannoc', 'Steel levels': 3, 'Maximum Hits': 90, Gear: 'sword' });
  await app.do('New Holding');
  await app.fill({ Name: 'The Keep' });
  await app.dialog.getByLabel('Start with a blank sheet').check();
  await app.click('Create Holding');
  await page.getByRole('radio', { name: 'Stock' }).check();
  await page.getByLabel('Add a room').focus();
  await app.enter('Gatehouse');
  await page.getByLabel('Add residents').focus();
  await app.enter('4 guards 30 hits spear');
  await app.click('Start fight');
  while ((await roundOf(app)) !== 'Round 3') await app.press('Enter');
  await app.press('Enter');

  const scene = () =>
    Promise.all(['Phases', 'Party', 'Foes', 'Action'].map((name) => textOf(app.region(name))));
  const left = await scene();

  await app.do('Brannoc');
  await page.getByLabel('Status').selectOption({ label: 'Benched' });
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 9, Gear: 'sword' });
  await prepare(app, 'Rat 2 hits');
  await app.press('Enter', 'H');
  await app.enter('hit for 4');
  await app.press('X', 'Enter', 'Enter');
  await expect(page.getByRole('main')).toContainText('The party holds the field after 1 round');

  await app.do('The Keep');
  await app.click('Open fight');
  expect(await scene()).toEqual(left);
  await app.press('ControlOrMeta+3', 'F');
  expect(await scene()).toEqual(left);
  await expect(app.card('Guards')).toContainText('4 of 4 up');
});

test('keys pressed ahead of the screen are each taken in turn', async ({ app }) => {
  await app.newCampaign('Hasty');
  for (const Name of ['Ana', 'Bo', 'Cy'])
    await app.typeIn({ Name, 'Steel levels': 1, 'Maximum Hits': 9, Gear: 'sword' });
  await prepare(app, 'Ogre 50 hits');
  await app.press('Enter');
  await app.page.keyboard.type('414243');
  await expect(app.card('Ogre')).toContainText('44 / 50');
  await expect(app.log).toContainText(
    /Cy hits Ogre for 3.*Bo hits Ogre for 2.*Ana hits Ogre for 1/,
  );

  await app.press('X');
  await app.page.keyboard.type('\n\n');
  await expect(app.card('Ana')).toContainText('Acted');
  await expect(app.region('Action')).toContainText('Bo attacks');
  expect(await roundOf(app)).toBe('Round 2');
});

test('a die typed on past a question is kept for the next roll', async ({ app }) => {
  await app.newCampaign('Rout');
  await enlist(app, [{ name: 'Ana', ways: { steel: 1 }, maxHits: 30, gear: 'sword' }]);
  await call(app, 'rules.set', { morale: true });
  await prepare(app, 'Lout level 1 20 hits', 'Dummy level 1 4 hits damage 1 fearless');
  await app.press('Enter', 4, 6, 'Enter');
  await expect(app.dialog).toContainText('Lout fails Morale');
  await app.page.keyboard.type('43');
  await expect(app.log).toContainText(/Ana hits Dummy for 3.*Lout flees/);
});

test('a long log and a long list fill as they are scrolled, and a menu works by keyboard', async ({
  app,
}) => {
  const { page } = app;
  await app.newCampaign('Horde');
  await app.typeIn({ Name: 'Ana', 'Steel levels': 1, 'Maximum Hits': 999, Gear: 'sword' });
  await prepare(app, '40 rats level 1 9 hits');
  await app.press('Enter', 'T', 'PageDown', 'PageDown', 'PageDown');
  await expect(app.dialog.getByRole('option', { selected: true })).toContainText('Rat #25');
  await expect(app.dialog.getByRole('option', { selected: true })).toBeInViewport();
  await app.press('Enter', 'Enter', 'A');

  await expect(app.log).toContainText('Rat #40');
  await expect(app.log).not.toContainText('Ana joins');
  await expect(async () => {
    await app.log.evaluate((log) => log.scrollTo({ top: log.scrollHeight }));
    await expect(app.log.getByText('joins as')).toBeInViewport({ timeout: 500 });
  }).toPass();
  await app.press('N');
  await expect(app.log.getByRole('listitem').first()).toBeInViewport();

  const more = page.getByRole('button', { name: 'More for this fight' });
  await page.getByRole('button', { name: 'End fight' }).focus();
  await app.press('Tab', 'Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await app.press('Escape');
  await expect(more).toBeFocused();
  await app.press('Space');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await app.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(app.dialog).toContainText('These apply to this fight alone');
  await app.press('Escape');
  await expect(more).toBeFocused();
});

test('an effect reaches many by name and number, and a side withdraws with its fallen', async ({
  app,
}) => {
  await app.newCampaign('Retreat');
  for (const Name of ['Ana', 'Bo'])
    await app.typeIn({ Name, 'Steel levels': 1, 'Maximum Hits': 3 });
  await prepare(app, '30 skeletons 3 hits');
  await app.press('Enter', 'D');
  await app.page.keyboard.type('skel 1-12, bo');
  await app.press('Tab');
  await app.enter('3');
  await expect(app.card('Skeletons')).toContainText('18 of 30 up');
  await app.press('ControlOrMeta+Z');
  await expect(app.card('Skeletons')).toContainText('30 of 30 up');
  await app.press('ControlOrMeta+Y', 'W');
  await expect(app.dialog.getByLabel('Who carries Bo?')).toContainText('Ana');
  await app.press('Enter');
  await expect(app.log).toContainText('Ana carries Bo');
  await expect(app.region('Action')).toContainText('The party has withdrawn');
});

test('a death offers a replacement, who joins the fight with the gear of the dead', async ({
  app,
}) => {
  await app.newCampaign('Mortal');
  await app.typeIn({ Name: 'Ana', 'Steel levels': 1, 'Maximum Hits': 9 });
  await app.typeIn({
    Name: 'Bo',
    'Steel levels': 1,
    'Maximum Hits': 3,
    Thalers: 40,
    Gear: 'heirloom flail',
  });
  await prepare(app, 'Ogre');
  await app.press('Enter');
  await app.click('Ogre', app.card('Ogre'));
  await app.press('T');
  await app.enter('Bo');
  await app.press('H');
  await app.enter('20');
  await app.press('N');
  await app.click('Hand over and replace…');
  await app.fill({ Level: 5 });
  await app.dialog.getByRole('radio', { name: 'Caster' }).check();
  await app.dialog.getByLabel('Gear and thalers go to').selectOption({ label: 'The replacement' });
  await app.click('Carry on');
  await expect(app.region('Party').getByRole('article').last()).toContainText('Caster 5');
  await app.do('Caster 5');
  await expect(app.region('Thalers')).toContainText('Inherited from Bo+40');
  await expect(app.page.getByRole('button', { name: 'More for Heirloom flail' })).toBeVisible();
});

test('three real dice are three keys, and Backspace takes back a die already given', async ({
  app,
}) => {
  await app.newCampaign('Gritty');
  await app.typeIn({ Name: 'Ana', 'Steel levels': 1, 'Maximum Hits': 9, Gear: 'sword' });
  await chooseFightmore(app);
  await app.page.getByRole('radio', { name: '3d6 + level' }).check();
  await prepare(app, 'Rat level 1 50 hits');
  await app.press('Enter', 6, 6, 5);
  await expect(app.dialog).toContainText('damage to Rat');
  await app.press('Backspace');
  await expect(app.dialog).toContainText('Ana rolls 3d6');
  await app.press(6, 6, 6, 4, 2);
  await expect(app.log).toContainText('Ana hits Rat for 4666 + 1 level = 19');
});

test('a name that nobody answers to stops an effect', async ({ app }) => {
  await app.newCampaign('Typo');
  await app.typeIn({ Name: 'Ana', 'Steel levels': 1, 'Maximum Hits': 9 });
  await prepare(app, '3 skeletons 3 hits');
  await app.press('Enter', 'D');
  await app.page.keyboard.type('skel, wren');
  await app.press('Tab');
  await app.enter('3');
  await expect(app.dialog.getByRole('alert')).toHaveText(
    'Nobody still in the fight answers to “wren”.',
  );
  await app.press('Escape');
  await expect(app.card('Skeletons')).toContainText('3 of 3 up');
});

test('ten combatants fit the window, and whoever acts is in sight however many there are', async ({
  app,
}) => {
  const { page } = app;
  await app.newCampaign('Crowded');
  const names = ['Brannoc', 'Ysolde', 'Tam Reed', 'Wren', 'Hadwin Roe', 'Ottilie'];
  const sheet = { ways: { steel: 3 }, maxHits: 90, gear: 'sword, chain mail, shield' };
  const ids = await enlist(
    app,
    names.map((name) => ({ name, ...sheet })),
  );
  const abilities = lines('+1 to Toughness\nas an action, 3 charges: 2d6 fire (Ember wand)');
  for (const characterId of ids) await call(app, 'character.update', { characterId, abilities });
  const effects = effectsOf('poisoned for 9 rounds');
  const subjects = ids.map((id) => ({ type: 'character', id }));
  await call(app, 'creatures.affect', { subjects, effects });
  await call(app, 'character.update', {
    characterId: ids[1],
    abilities: lines('at the start of a fight: her familiar hides'),
  });
  await call(app, 'rules.set', { weaponEffects: true });
  await prepare(app, 'ghoul 90 hits', 'troll', 'skeleton spear 90 hits', 'dragon');
  await app.press('Enter');
  const overflow = () =>
    Promise.all(
      ['Party', 'Foes'].map((side) =>
        app.region(side).evaluate((section) => {
          const column = section.closest('[data-room]');
          return column.scrollHeight - column.clientHeight;
        }),
      ),
    );
  await expect(app.region('Forecast')).toContainText('any death');
  await expect(app.region('Phases')).toContainText('Melee: first blows');
  await expect(app.card('Wren')).toContainText(/Poisoned, 9 rounds.*Ember wand: 3 of 3 left/);
  await expect(app.region('Forecast')).toContainText(/Not counted.*her familiar hides/);
  await expect(page.getByRole('status', { name: 'Reminders' })).toContainText('her familiar hides');
  await expect.poll(overflow).toEqual([0, 0]);
  // SHOT ten

  await app.click('Disarm Skeleton');
  await expect(app.card('Skeleton')).toContainText('Disarmed');
  await app.click('Rearm Skeleton');
  await app.card('Ghoul').click({ button: 'right' });
  await app.fill({ 'Label, which the players never see': 'Old Marl' });
  await app.press('Enter');
  // SHOT dialog
  await app.press('Escape');
  await expect(app.card('Old Marl')).toContainText('Ghoul, level 3');
  await app.press('R', 'O');
  await expect(app.dialog.getByRole('option').first()).toContainText('Ember wand (3 of 3 left)');
  await app.press('Enter');
  await expect(app.card('Brannoc')).toContainText('uses Ember wand');

  for (const line of ['60 rats level 1 damage 1', '4 wolves hidden']) await addFoes(app, line);
  await expect(page.getByRole('button', { name: 'Reveal 4 hidden' })).toBeInViewport();
  await app.press('D');
  await page.keyboard.type('old marl');
  await expect(app.dialog).toContainText('1 chosen');
  await app.press('Escape');
  // SHOT many
  await app.resize(1024, 640);
  const acting = page.locator('article[aria-current]');
  for (let turn = 0; turn < 10; turn++) {
    await expect(acting.locator('.name')).toBeInViewport({ ratio: 0.9 });
    await app.press('X');
  }
  await expect(acting.locator('[aria-current]')).toBeInViewport({ ratio: 0.9 });
  // SHOT small
  await app.press('Shift+F');
  await app.dialog.getByLabel('The characters spend their charges').click();
  await expect(app.dialog).toContainText('take their special actions at the first chance');
  // SHOT forecast
});
