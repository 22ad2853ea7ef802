import { expect, test } from './app';
import { chooseFightmore, enlist, letPlayersRoll, prepare, roundOf } from './fighting';
import { countInputs } from './inputs';

const note = (type, counts) => test.info().annotations.push({ type, description: `${counts}` });

test('a ghoul paralyses in 2 inputs, and a breath on seven takes 3, or 10 with the players’ dice', async ({
  app,
}) => {
  await app.newCampaign('Quick');
  const names = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
  await enlist(
    app,
    names.map((name) => ({ name, ways: { steel: 4 }, maxHits: 90, gear: 'sword' })),
  );
  await prepare(app, 'dragon');
  await app.press('Enter');
  await expect(app.region('Action')).toContainText('Alertness 5+ (33%) for Ana, Bo');
  // SHOT breath
  let inputs = await countInputs(app);
  await app.press('Enter');
  await expect(app.log).toContainText(/Breath \(Dragon\).*of 7 save/);
  expect(await inputs()).toBeLessThanOrEqual(3);
  note('breath, with the app’s dice', await inputs());

  await app.press('ControlOrMeta+Z');
  await letPlayersRoll(app);
  inputs = await countInputs(app);
  await app.press('Enter');
  await expect(app.dialog).toContainText('Needs 5+');
  // Seven saves and two Experience Rolls, typed faster than they are asked for.
  await app.page.keyboard.type('152643211');
  await expect(app.log).toContainText(/Breath \(Dragon\).*2 of 7 save/);
  await expect(app.card('Dragon')).toContainText('Breath: recharging');
  expect(await inputs()).toBeLessThanOrEqual(10);
  note('breath, with the players’ dice', await inputs());
  // SHOT breathed

  await app.click('End fight');
  await prepare(app, 'ghoul fc 9');
  await app.press('Enter', ...names.map(() => 'X'));
  await expect(app.region('Action')).toContainText('Toughness 5+ (33%) for Ana');
  inputs = await countInputs(app);
  await app.press('Enter', 2);
  await expect(app.card('Ana')).toContainText('Paralysed, 1 round');
  expect(await inputs()).toBeLessThanOrEqual(2);
  note('ghoul', await inputs());
});

async function outnumbered(app, system) {
  await app.newCampaign('Outnumbered');
  const arms = [
    'sword, plate armour, shield',
    'greataxe, plate armour',
    'spear, plate armour, shield',
    'flail, plate armour',
    'bow, knife, chain mail',
  ];
  await enlist(app, [
    ...arms.map((gear, i) => ({ name: `Hero ${i + 1}`, ways: { steel: 6 }, maxHits: 40, gear })),
    {
      name: 'Hero 6',
      ways: { magic: 6 },
      maxHits: 30,
      gear: 'staff',
      spells: 'Hailstone, Ember Lance',
    },
  ]);
  if (system === 'FIGHTMORE') await chooseFightmore(app);
  await app.page.evaluate(() =>
    addEventListener('pointerdown', () => console.error('The mouse was used.')),
  );
  await prepare(
    app,
    '30 skeletons',
    '11 goblins level 1 bow light armour',
    'Barrow priest level 4 staff',
  );
  await expect(app.page.getByRole('main')).toContainText(system);
  await app.press('Enter');
}

test('a fight of 6 against 42 takes at most 10 keys a round with the app’s dice', async ({
  app,
}) => {
  await outnumbered(app, 'FIGHTMORE');
  const keys = new Map();
  while (await app.region('Action').isVisible()) {
    const round = await roundOf(app);
    keys.set(round, (keys.get(round) ?? 0) + 1);
    await app.press('Enter');
  }
  note('keys a round', [...keys.values()]);
  await expect(app.page.getByRole('main')).toContainText(/after \d+ rounds/);
  expect(keys.size).toBeGreaterThan(5);
  expect(Math.max(...keys.values())).toBeLessThanOrEqual(10);
});

/** The round, and whether the window is waiting for a die that a player holds. */
const awaited = ({ page }) =>
  page.evaluate(() => {
    const question = document.querySelector('[role=dialog] h2');
    const die = document.querySelector('[aria-label=Action] fieldset');
    return {
      round: document.querySelector('[aria-label=Phases] h2').textContent,
      isPlayers: question
        ? /^Hero \d rolls/.test(question.textContent)
        : /^Hero/.test(die?.ariaLabel),
    };
  });

for (const system of ['5MAIL', 'FIGHTMORE'])
  test(`a ${system} round of 6 against 42 takes a key for each of the players’ dice, and at most 6 more`, async ({
    app,
  }) => {
    await outnumbered(app, system);
    await letPlayersRoll(app);
    const faces = [4, 2, 6, 3, 5, 1, 3];
    const rounds = new Map();
    let thrown = 0;
    for (let now = await awaited(app); now.round !== 'Round 3'; now = await awaited(app)) {
      const { dice = 0, others = 0 } = rounds.get(now.round) ?? {};
      rounds.set(now.round, { dice: dice + now.isPlayers, others: others + !now.isPlayers });
      await app.press(now.isPlayers ? faces[thrown++ % faces.length] : 'Enter');
    }
    // SHOT horde
    const counts = [...rounds.values()];
    note(
      'dice + other keys',
      counts.map(({ dice, others }) => `${dice} + ${others}`),
    );
    expect(Math.min(...counts.map(({ dice }) => dice))).toBeGreaterThan(5);
    expect(Math.max(...counts.map(({ others }) => others))).toBeLessThanOrEqual(6);
  });

test('typing that runs ahead of the window arrives whole, in the field that was asked for', async ({
  app,
}) => {
  const { keyboard } = app.page;
  const visit = async (...keys) => {
    for (const key of keys) await keyboard.press(`ControlOrMeta+${key}`);
  };
  await app.newCampaign('Hasty');
  await visit(2, 3, 4, 5, 7, 8, 9, 6, 'D');
  await keyboard.type('1d1+700');
  await keyboard.press('Enter');
  await expect(app.log).toContainText('701');
  const goods = app.page.getByRole('searchbox', { name: 'Find goods' });
  await expect(goods).toHaveValue('');

  await visit(1, 2, 3, 4, 5, 7, 6);
  await keyboard.type('signet rung');
  for (const key of ['Backspace', 'Backspace', 'Backspace', 'i']) await keyboard.press(key);
  await expect(goods).toHaveValue('signet ri');
});
