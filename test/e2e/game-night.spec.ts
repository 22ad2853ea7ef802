import { expect, test } from './app';

/** Answers the dice question that is on screen, a key for each die. */
async function throws(app, asked, ...faces) {
  await expect(app.dialog).toContainText(asked);
  await app.press(...faces);
}

async function create(app, { name, way, hits, choose }) {
  await app.press('ControlOrMeta+N');
  await expect(app.dialog.getByLabel('Name')).toBeFocused();
  await app.enter(name);
  for (const stat of ['Physique', 'Craft', 'Spirit']) await throws(app, `3d6: ${stat}`, 3, 4, 4);
  await expect(app.dialog.getByLabel('Spirit')).toHaveValue('11');
  await app.dialog.getByRole('radio', { name: way }).check();
  await app.click('Roll Hits and gear');
  await throws(app, 'Hits at level 1', ...hits);
  await throws(app, 'first gear roll', 3, 4);
  await throws(app, 'second gear roll', 6, 6);
  await throws(app, 'starting thalers', 2, 3, 4);
  await app.click('Next');
  if (choose) {
    await choose();
    await app.click('Next');
  }
  await expect(app.dialog.getByLabel('Add an Accomplishment')).toBeFocused();
  await app.enter('See the capital');
  for (let more = 0; more < 3; more++) await app.click('Suggest one');
  await app.click('Finish');
}

async function gatherParty(app) {
  await create(app, { name: 'Brannoc', way: 'Fighter', hits: [2, 6] });
  await create(app, {
    name: 'Ysolde',
    way: 'Caster',
    hits: [5, 1],
    async choose() {
      await app.click(/^Glow-worm/, app.dialog);
      await app.click(/^Ember Lance/, app.dialog);
    },
  });
  await create(app, {
    name: 'Tam',
    way: 'Practitioner',
    hits: [4, 3],
    async choose() {
      for (let letter = 0; letter < 5; letter++) await app.click(/^Lockpicking/, app.dialog);
    },
  });
  const roster = app.page.getByRole('table', { name: 'Roster' });
  await expect(roster.getByRole('row', { name: /Brannoc/ })).toContainText(
    /Fighter 1.*8 \/ 8.*Light, shield/,
  );
  await expect(roster.getByRole('row', { name: /Ysolde/ })).toContainText(
    /Caster 1.*5 \/ 5.*1 \/ 1/,
  );
  await expect(roster.getByRole('row', { name: /Tam/ })).toContainText(/Practitioner 1.*4 \/ 4/);
}

async function stockHolding(app) {
  await app.do('New Holding');
  await app.fill({ Name: 'The Salt Cellar', Level: 1 });
  await app.dialog.getByLabel('Residents', { exact: true }).selectOption({ label: 'Goblins only' });
  await app.click('Create Holding');
  await throws(app, '7d6: number of residents', 1, 1, 1, 1, 1, 1, 1);
  for (let n = 1; n <= 7; n++) await throws(app, `Hits of Goblin #${n}`, 2);
  await throws(app, 'Hits of Goblin chief', 6, 6);
  await throws(app, 'the Trove’s value', 'T');
  await app.enter('10');
  await throws(app, 'in coin', 5);
  await throws(app, 'the special item', 'A');
  await expect(app.region('Trove')).toContainText('100 thalers');
}

async function aim(app, who, target) {
  await app.click(who, app.card(who));
  await app.press('T');
  await app.enter(target);
  await expect(app.card(who)).toContainText(target);
  await app.press('Escape');
}

test('a whole game night, from an empty folder to a level gained', async ({ app }) => {
  const action = () => app.region('Action');
  const phase = () => app.region('Phases').locator('[aria-current]');

  await test.step('a new campaign with a Fighter, a Caster and a Practitioner', async () => {
    await app.newCampaign('The Saltmarch Barrows');
    await app.page.getByLabel('Who rolls').selectOption({ label: 'Everyone rolls real dice' });
    await gatherParty(app);
  });

  await test.step('a level 1 Holding', () => stockHolding(app));

  await test.step('a fight with typed dice, in which Tam takes a critical wound', async () => {
    await app.click(/Goblin chief/, app.page.getByRole('list', { name: 'Rooms' }));
    await app.press('F');
    await expect(app.card('Ysolde')).toContainText('casts Ember Lance');
    for (const who of ['Brannoc', 'Ysolde', 'Tam']) await aim(app, who, 'Goblin chief');
    await aim(app, 'Goblin chief', 'Tam');

    await expect(action()).toContainText('Brannoc attacks Goblin chief');
    await expect(action()).toContainText('83% to hit');
    await app.press(2);
    await throws(app, 'damage to Goblin chief', 3);
    await expect(action()).toContainText('Tam attacks Goblin chief');
    await app.press(1);
    while (!(await action().textContent()).includes('Goblin chief attacks')) await app.press('P');
    await app.press(4);
    await throws(app, 'damage to Tam', 6);

    await app.press('Enter');
    await throws(app, 'Tam rolls d6: critical wound', 4);
    await throws(app, 'days the broken arm lasts', 2, 3, 3);
    await expect(app.card('Tam')).toContainText('Broken arm, mends in 18 days');

    await expect(phase()).toContainText('Magic');
    await app.press('Enter');
    await expect(app.region('Phases')).toContainText('Round 2');
    await app.press(4);
    await throws(app, 'damage to Goblin chief', 4);
  });

  const expectMidRound = async () => {
    await expect(app.region('Phases')).toContainText('Round 2');
    await expect(phase()).toContainText('Melee');
    await expect(app.card('Goblin chief')).toContainText('5 / 12');
    await expect(app.card('Tam')).toContainText('−2 / 4');
    await expect(app.card('Ysolde')).toContainText('Casting, lands in Magic');
    await expect(app.card('Brannoc')).toContainText('Acted');
  };

  await test.step('killed in mid-round, it reopens to the same phase, Hits and spell', async () => {
    await expectMidRound();
    await app.kill();
    await app.start();
    await expectMidRound();
  });

  await test.step('the last blow is undone and redone', async () => {
    await app.press('ControlOrMeta+Z');
    await expect(app.card('Goblin chief')).toContainText('9 / 12');
    await expect(action()).toContainText('Brannoc attacks Goblin chief');
    await expect(app.log).not.toContainText('Goblin chief for 4');
    await app.press('ControlOrMeta+Shift+Z');
    await expectMidRound();
    await expect(app.log).toContainText('Brannoc hits Goblin chief for 4');
  });

  await test.step('the party wins', async () => {
    await app.press('N', 'Enter');
    await throws(app, 'Ysolde rolls 2d6: Ember Lance', 3, 4);
    await throws(app, 'Alertness save', 1);
    await expect(app.card('Goblin chief')).toContainText('Dead');
    while (!(await action().textContent()).includes('The party holds the field')) {
      if ((await action().textContent()).includes('Brannoc attacks')) {
        await app.press('H');
        await app.enter('hit for 4');
      }
      await app.press('N');
    }
    await app.press('Enter');
    await expect(app.page.getByRole('main')).toContainText('The party holds the field after');
    await app.click('Back to the room');
    await expect(
      app.page.getByRole('list', { name: 'Rooms' }).locator('[aria-current=true]'),
    ).toContainText('Cleared');
  });

  await test.step('the Trove comes out, and all level up', async () => {
    await app.click('Safe');
    await expect(app.dialog.getByText('rises to level 2')).toHaveCount(3);
    await expect(app.dialog).toContainText('20 thalers each');
    await app.press('Enter');

    await app.click('Roll Hits for level 2');
    await throws(app, 'Brannoc rolls 2d6', 5, 4);
    await app.press('Enter');
    await throws(app, 'Ysolde rolls 2d6', 1, 1);
    await app.click(/^Knit Flesh/);
    await app.press('Enter');
    await throws(app, 'Tam rolls 2d6', 3, 4);
    for (let letter = 0; letter < 5; letter++) await app.click(/^Climbing/);

    await app.press('ControlOrMeta+1');
    await expect(app.page.getByRole('row', { name: /Brannoc/ })).toContainText(
      /Fighter 2.*13 \/ 13/,
    );
    await expect(app.page.getByRole('row', { name: /Ysolde/ })).toContainText(/Caster 2.*6 \/ 6/);
    await expect(app.page.getByRole('row', { name: /Tam/ })).toContainText(
      /Practitioner 2.*5 \/ 7.*Broken arm/,
    );
    await app.click('Tam');
    await expect(app.region('Wounds')).toContainText('no shield or two-handed weapon');
  });

  await test.step('at level 3 a Trove gives nothing, and an Accomplishment opens Tier 2', async () => {
    await app.typeIn({
      Name: 'Wren',
      'Steel levels': 3,
      'Maximum Hits': 17,
      Accomplishment: 'Be knighted',
    });
    await app.do('Bring a Trove');
    await app.fill({
      'Holding’s name': 'The Upper Barrow',
      'Holding’s level': 3,
      'Value in thalers': 900,
    });
    await expect(app.dialog).toContainText('is at the top of Tier 1 and needs an Accomplishment');
    await app.click('Pay out');
    const wren = app.region('Wren');
    await expect(app.region('Plunder')).toContainText('Brannoc, Ysolde and Tam rose to 3');
    await expect(wren.getByRole('img', { name: 'Level 3 of 12', exact: true })).toBeVisible();

    await app.click('Fulfilled: Be knighted', wren);
    await app.press('Enter', 'Enter');
    await throws(app, 'Wren rolls 4d6', 3, 3, 3, 3);
    await expect(wren).toContainText('Fighter 4 · Tier 2');
    await expect(app.log).toContainText(
      'Wren reaches level 4 and Tier 2 in Steel: Fighter 4, with 20 Hits',
    );
  });
});
