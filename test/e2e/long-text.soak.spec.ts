import { expect, test } from './app';
import { call } from './fighting';

const field = (app, name) => app.page.getByRole('textbox', { name, exact: true });
const textOf = async (app, id) => (await call(app, 'note.view', { id })).text;
const linesOf = (length) => `${'word '.repeat(19)}end\n\n`.repeat(length / 100);

async function paste(app, text) {
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
  await app.press('ControlOrMeta+V');
}

async function newNote(app, title, text) {
  await app.press('ControlOrMeta+J');
  await app.enter(title);
  await expect(field(app, 'Text')).toBeFocused();
  await paste(app, text);
}

test('whatever an editor shows is kept, and what it cannot keep is refused as it is entered', async ({
  app,
}) => {
  await app.newCampaign('Wordy');

  await test.step('a long note is kept to its last key, though the GM quits at once', async () => {
    await newNote(app, 'Chronicle', linesOf(126_000));
    await app.page.keyboard.type('Slip');
    await app.press('ControlOrMeta+Z');
    expect(await textOf(app, 1)).not.toContain('Slip');
    await app.press('ControlOrMeta+Shift+Z', 'ControlOrMeta+End');
    await app.page.keyboard.type(' and fin');
    await app.stop();
    await app.start();
    const text = await textOf(app, 1);
    expect([text.length, text.slice(-12)]).toEqual([126_012, 'Slip and fin']);
  });
  const { page } = app;
  const alert = page.getByRole('alert');

  await test.step('a note takes 2 million characters and no more', async () => {
    await newNote(app, 'Epic', linesOf(1_999_900));
    await paste(app, 'x'.repeat(97));
    await page.keyboard.type('ABCDE');
    await expect(alert).toHaveText('A text can be at most 2 million characters long.');
    await expect(alert).toBeInViewport();
    await expect(field(app, 'Text')).toContainText(/xABC$/);
    await app.settled();
    const text = await textOf(app, 2);
    expect([text.length, text.slice(-4)]).toEqual([2_000_000, 'xABC']);
  });

  await test.step('nesting without end is plain text, in writing and in reading', async () => {
    const tangles = [
      `${'>'.repeat(5000)} quoted`,
      `${'- '.repeat(5000)}listed`,
      `${'*a _a '.repeat(2500)}stressed ${'a_ a* '.repeat(2500)}`,
      `${'!['.repeat(2500)}pictured${'](a)'.repeat(2500)}`,
      `${'[^a]: '.repeat(5000)}noted`,
    ];
    await newNote(app, 'Pit', `${tangles.join('\n\nThen\n\n')}\n\nStill **bold**`);
    await app.click('Read');
    await expect(page.getByRole('main')).toContainText(
      />> quoted.*- listed.*_a stressed.*!\[pictured.*noted/s,
    );
    await expect(page.locator('strong').last()).toHaveText('bold');
  });

  await test.step('a title that is too long says so at once, and goes when it is left', async () => {
    await field(app, 'Title').focus();
    await paste(app, 'y'.repeat(200));
    await expect(alert).toHaveText('The title can be at most 120 characters long.');
    await app.press('Tab');
    await expect(field(app, 'Title')).toHaveValue('Pit');
    await app.click('Copy what I typed');
    expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain('Pit');
  });

  await test.step('a field with a smaller limit takes back what is over it', async () => {
    await app.do('Library');
    await page.getByRole('radio', { name: /^Spells/ }).check({ force: true });
    const description = field(app, 'Description');
    await description.fill('z'.repeat(1999));
    await app.settled();
    await page.keyboard.type('ABC');
    await expect(alert).toHaveText('The description can be at most 2000 characters long.');
    await expect(description).toHaveValue(/zA$/);
  });
});
