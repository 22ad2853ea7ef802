import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app';
import { call } from './fighting';

const field = (app, name) => app.page.getByRole('textbox', { name, exact: true });
const heading = (app) => app.page.getByRole('heading', { level: 1 });
const contents = (app) => app.page.getByRole('navigation', { name: 'Journal' });

async function newNote(app, title) {
  await app.press('ControlOrMeta+J');
  await app.enter(title);
  await expect(field(app, 'Text')).toBeFocused();
}

async function link(app, typed, option) {
  await app.page.keyboard.type(`[[${typed}`);
  await expect(app.page.getByRole('listbox').getByRole('option', { selected: true })).toContainText(
    option,
  );
  await app.settled();
  await app.press('Enter');
}

test('two game nights a month apart: a wound heals, and the first is found again', async ({
  app,
}) => {
  const { page } = app;
  const happened = app.region('What happened');
  await app.newCampaign('The long road');
  await app.typeIn({ Name: 'Tam', 'Arts levels': 1, 'Maximum Hits': 4 });
  await app.typeIn({ Name: 'Wren', 'Steel levels': 1, 'Maximum Hits': 8 });
  await newNote(app, 'The Baron');

  await test.step('the first night, number 37 on day 400, without Tam', async () => {
    await app.click('Start a game night');
    await app.fill({ 'Game night': 37, 'Day in the world': 400 });
    await app.dialog.getByRole('checkbox', { name: 'Tam' }).uncheck();
    await app.click('Start', app.dialog);
    await app.do('Prepare a new fight');
    await expect(app.card('Wren')).toBeVisible();
    await expect(app.card('Tam')).toBeHidden();
    const [{ id: fightId }] = await call(app, 'fights.list', {});
    await call(app, 'fight.addFoes', { fightId, text: '2 goblins' });
    await call(app, 'fight.begin', { fightId });
    await call(app, 'fight.end', { fightId });

    await app.do('Wren');
    await app.click('Add a wound');
    await app.fill({ Wound: 'broken arm', 'Days until it mends': 20 });
    await app.press('Enter');
    await app.click('End the game night');
    await expect(heading(app)).toHaveText('Game night 37');
    await expect(happened).toContainText(/A fight.*Wren takes a wound: broken arm.*Day 400/);
  });

  await test.step('its story, copied without the secret', async () => {
    await field(app, 'The story').click();
    await page.keyboard.type('Ambushed at the ford by men of ');
    await link(app, 'baro', 'The Baron');
    await page.keyboard.type('. ');
    await app.click('Secret');
    await page.keyboard.type('He is a ghoul.');
    await app.click('Copy for the players');
    const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
    expect(copied).toMatch(
      /Present: Wren\n\nAmbushed at the ford by men of The Baron\.\n.*2 Goblins.*broken arm/s,
    );
    await expect(field(app, 'The story')).toContainText('ghoul');
    expect(copied).not.toContain('ghoul');
  });

  await test.step('a month later the arm has mended', async () => {
    await app.do('Pass days of travel or downtime');
    await expect(app.dialog.getByRole('textbox').first()).toBeFocused();
    await app.enter('30');
    await app.press('Enter');
    await app.click('Start a game night');
    await app.press('Enter');
    await expect(heading(app)).toHaveText('Game night 38');
    await expect(happened).toContainText('Wren’s wound has mended: broken arm');
    await app.click('Wren', happened);
    await expect(app.region('Wounds')).toContainText('None.');
  });

  await test.step('the timeline says when it broke', async () => {
    const timeline = app.region('Timeline');
    await app.click('Wounds', timeline);
    await expect(timeline.getByRole('listitem')).toHaveText([
      /mended: broken armGame night 38/,
      /broken arm.*Game night 37 · Day 400/,
    ]);
  });

  await test.step('a backlink leads to the first night, after a rename', async () => {
    await app.press('ControlOrMeta+5');
    await app.click('The Baron', contents(app));
    await field(app, 'Title').fill('Baron Orlo');
    await app.press('Enter');
    await app.click(/Game night 37.*men of Baron Orlo/, app.region('Mentioned in'));
    await expect(field(app, 'The story')).toContainText('by men of Baron Orlo.');
    await app.click('Full log');
    await expect(page.getByRole('list', { name: 'The night’s log' })).toContainText('Round 1');
  });

  await test.step('and so does a search', async () => {
    await app.click('What is open');
    await app.do('ambushed ford');
    await expect(heading(app)).toHaveText('Game night 37');
    await expect(happened).toContainText('broken arm');
  });
});

test('typing survives a click elsewhere and closing the window, and a burst is one step', async ({
  app,
}) => {
  await app.click('Try the sample');
  const places = [
    [() => app.do('Smelling salts'), 'Description'],
    [() => app.do('Hadwin Roe'), 'Notes'],
    [() => app.do('The Eel-Wives'), 'Text'],
  ];
  const textOf = (name) => field(app, name).evaluate((box) => box.value ?? box.textContent);
  const type = async (name, words) => {
    await field(app, name).focus();
    await app.page.keyboard.press('ControlOrMeta+End');
    await app.page.keyboard.type(words);
  };

  for (const [open, name] of places) {
    await open();
    await type(name, ' one burst');
    await app.click('House rules');
    await open();
    expect(await textOf(name)).toMatch(/ one burst$/);
    await field(app, name).focus();
    await app.press('ControlOrMeta+Z');
    expect(await textOf(name)).not.toMatch(/ one| o$/);
  }

  for (const [open, name] of [places[0], places[2]]) {
    await open();
    await type(name, ' last words');
    const closed = app.electron.waitForEvent('close');
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).close());
    await closed;
    await app.start();
    await expect.poll(() => textOf(name)).toMatch(/ last words$/);
  }
});

test('a note shows its pictures and links, and neither HTML nor the web', async ({ app }) => {
  const { page } = app;
  await app.click('Try the sample');
  await newNote(app, '<img src=x onerror=alert(1)>');
  await page.keyboard.type('<b>Raw</b> ![far](https://example.invalid/a.png) [[pell]] met ');
  await app.click('Link');
  await expect(page.getByRole('listbox')).toBeVisible();
  await app.inspect('completions');
  await app.press('Backspace', 'Backspace');
  await link(app, 'Old Mire-Jaw', 'New note');
  const chooser = page.waitForEvent('filechooser');
  await app.click('Picture');
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } });
  await (await chooser).setFiles({ name: 'seal.png', mimeType: 'image/png', buffer });
  await expect(field(app, 'Text').getByAltText('seal')).toHaveJSProperty('naturalWidth', 40);

  await app.click('Read');
  const typeset = page.getByRole('main').getByRole('document');
  await expect(typeset).toContainText(
    '<b>Raw</b> (Picture not kept here: far) Pell met Old Mire-Jaw',
  );
  await expect(page.locator('main img')).toHaveCount(1);
  await app.click('Old Mire-Jaw', typeset);
  await expect(app.region('Mentioned in')).toContainText('<img src=x onerror=alert(1)>');

  await app.click('What is open');
  const ambition = page.getByRole('listitem', { name: 'Slay the marsh wyrm' });
  await expect(ambition).toContainText('Nothing planned');
  await app.click('Link', ambition);
  await app.enter('mire-j');
  await expect(ambition).toHaveText(/Old Mire-JawLink$/);

  await app.resize(1024, 612);
  for (const entry of ['What is open', 'The Toll Baron', /The hulk/]) {
    await app.click(entry, contents(app));
    const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
    const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
    expect.soft(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    await app.do('Dark or light');
  }
});
