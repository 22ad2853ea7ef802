import { expect, test } from './app';

test('a GM writes a condition and a monster’s abilities, and meets them in a duel and a fight', async ({
  app,
}) => {
  const { page } = app;
  const line = (name) => page.getByRole('textbox', { name, exact: true });
  async function make(section, name) {
    await app.press('ControlOrMeta+7');
    await page.getByText(new RegExp(`^${section} ·`)).click();
    await expect(page.getByRole('listbox', { name: section })).toBeVisible();
    await expect(page.getByPlaceholder('Type to find')).toBeFocused();
    await app.enter(name);
    await expect(app.card(name).getByLabel('Name', { exact: true })).toBeFocused();
    await app.press('Enter');
  }
  await app.newCampaign('The fens');

  await test.step('a condition is made, and what is typed stays as it was typed', async () => {
    await make('Conditions', 'woozy');
    await app.enter('-1 TO HIT');
    await expect(line('Effects, line 1')).toHaveValue('-1 TO HIT');
    await expect(line('Effects, line 1')).toHaveAccessibleDescription(/attacks at −1/);
    await expect(line('Effects, new line')).toBeFocused();
  });

  await test.step('each word is completed by keyboard, and the line is explained', async () => {
    await make('Bestiary', 'Fen gnat');
    await line('Abilities, new line').focus();
    for (const begun of ['on h', ': tou', 'o', 'woo']) {
      await page.keyboard.type(begun);
      await app.press('Tab');
    }
    await expect(line('Abilities, line 1')).toHaveValue('on hit: Toughness or woozy ');
    await expect(line('Abilities, line 1')).toHaveAccessibleDescription(
      /the victim is woozy \(−1 to attack\) for good/,
    );
    await app.inspect('the words on offer');
    await app.press('Enter');
    await app.enter('on hit: Toughness or queasy');
    await expect(line('Abilities, line 2')).toHaveAccessibleDescription(
      /A reminder, shown when .* Not understood from “queasy”/,
    );
  });

  await test.step('a reminder becomes a rule only when the GM says so', async () => {
    await make('Conditions', 'queasy');
    await page.getByText(/^Bestiary ·/).click();
    await page.getByPlaceholder('Type to find').fill('Fen gnat');
    await expect(app.card('Fen gnat')).toBeVisible();
    await line('Abilities, new line').fill('flies\nsmells of marsh gas');
    await app.click('Hide from the players: Abilities, line 2');
    await expect(line('Abilities, line 2')).toHaveAccessibleDescription(/A reminder.*Hidden/);
    await app.click('Make it a rule');
    await expect(line('Abilities, line 2')).toHaveAccessibleDescription(/is queasy.*Hidden/);
    await app.press('ControlOrMeta+Z');
    await expect(line('Abilities, line 2')).toHaveAccessibleDescription(/A reminder/);
  });

  await test.step('a slip is doubted, and one key puts it right', async () => {
    await line('Abilities, new line').fill('half from missles');
    await expect(line('Abilities, line 5')).toHaveAccessibleDescription(/Did you mean missiles\?/);
    await line('Abilities, line 5').press('Alt+Enter');
    await expect(line('Abilities, line 5')).toHaveValue('half from missiles');
  });

  await test.step('a duel counts what it can, and names the rest', async () => {
    await app.press('ControlOrMeta+8');
    await page.getByRole('radio', { name: 'Duels' }).check();
    await app.click('From the campaign…');
    await app.enter('fen gnat');
    const gnat = app.region('Fen gnat (A)');
    await expect(gnat.getByRole('textbox').first()).toHaveValue(/woozy/);
    await expect(gnat).toContainText(/leaves out .*smells of marsh gas/);
    await app.fill({ 'Abilities, new line': 'only harmed by silver' }, app.region('Fighter B'));
    await expect(app.region('Exact result, fought to the finish')).toContainText('100');
  });

  await test.step('a line of foes shows how its abilities were understood', async () => {
    await app.do('Prepare a new fight');
    if (!(await app.dialog.isVisible())) await app.press('F');
    await expect(app.dialog.getByLabel('Who comes')).toBeFocused();
    await page.keyboard.type('2 fen gnats, immune to fire, when it drops: it pops');
    await expect(app.dialog.getByRole('status')).toContainText(
      /flies.*no harm from fire.*A reminder, shown when the creature drops/,
    );
    await app.press('Escape');
  });

  await test.step('a wound’s effects are written in a dialog', async () => {
    await app.press('ControlOrMeta+9');
    await app.click(/^Effects of/);
    await line('Effects, new line').focus();
    await page.keyboard.type('never su');
    await app.inspect('a wound’s effects');
    await app.press('Tab', 'Enter', 'Enter');
    await expect(page.getByRole('table', { name: 'Critical wounds' })).toContainText(
      'never surprised',
    );
  });
});
