import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import ExcelJS from 'exceljs';
import { sandboxSwitches } from '../scripts/setup/electron-runtime.mjs';
import { root } from '../scripts/setup/exec.mjs';
import { test } from './desk.mjs';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const TABLE = 'd4,Weather\n1,Fog\n2,Rain\n3,Sleet\n4,Sun';

const ask = (page, name, input) =>
  page.evaluate((call) => window.trovekeeper.invoke(call), { name, input });

async function expectCampaign(page, name) {
  await expect(page).toHaveTitle(`${name} — Trovekeeper`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

async function expectSample(desk, page) {
  const files = () => readdirSync(join(desk.env.TROVEKEEPER_HOME, 'campaigns')).join('\n');
  await expect(page).toHaveTitle(/ — Trovekeeper$/);
  await expect.poll(files).toContain('(sample).trove');
  await expectCampaign(page, /^(.+) \(sample\)\.trove$/m.exec(files())[1]);
}

/** Each worker is a file of its own, which the app must find wherever it has been put. */
async function expectWorkers(page) {
  expect(await ask(page, 'lab.dice', { expressions: ['2d4'] })).toMatchObject({
    value: { curves: [{ mean: 5 }] },
  });
  expect(
    await ask(page, 'import.read', { pasted: [{ text: TABLE }], as: null, columns: [] }),
  ).toMatchObject({
    value: { kind: 'findings', items: [{ kind: 'table' }] },
  });
  expect(await ask(page, 'backups.make', {})).toMatchObject({ kind: 'done' });
  expect(await ask(page, 'backups.list', {})).toMatchObject({
    value: expect.arrayContaining([expect.anything()]),
  });
}

/** The picture's decoder is a file of its own too. */
async function expectPlayersPage(page) {
  await ask(page, 'handout.show', { id: 1 });
  expect(await ask(page, 'page.make', {})).toMatchObject({ value: { warnings: [] } });
}

/** Vite copies a library's licence file; those that have none are in a list kept by hand. */
function expectNotices(bundleNotices, others) {
  const text = bundleNotices.map((path) => readFileSync(path, 'utf8')).join('');
  expect(text).toContain('## exceljs');
  expect(text).toContain('SIL OPEN FONT LICENSE');
  for (const [, name] of text.matchAll(/^## (\S+) - .*\n(?!\n[^#]|\n#[^#])/gm))
    expect.soft(readFileSync(others, 'utf8')).toContain(`\`${name}\``);
}

async function expectCommandWorks(desk, source) {
  const prefix = join(desk.folder, 'global');
  await test.step('install', () =>
    desk.run('npm', ['install', '--global', '--prefix', prefix, '--prefer-offline', source]));
  const command = join(prefix, 'bin', 'trovekeeper');
  const json = (...args) => JSON.parse(desk.run(command, [...args, '--json']));
  const write = (file, content) => writeFileSync(join(desk.folder, file), content);

  expect(desk.run(command, ['--version'])).toBe(`${version}\n`);
  expect(desk.run(command, ['--help'])).toContain('odds EXPRESSION');
  expect(json('odds', '-1+d2')).toEqual({ mean: 0.5, chances: { 0: 0.5, 1: 0.5 } });

  const twin = { fc: 2, hits: 8 };
  write('duel.json', JSON.stringify({ system: 'fightmore', rules: {}, a: twin, b: twin }));
  const { win, draw, loss } = json('duel', 'duel.json');
  expect(win).toBeCloseTo(loss);
  expect(win + draw + loss).toBeCloseTo(1);

  const book = new ExcelJS.Workbook();
  book.addWorksheet('Weather').addRows(TABLE.split('\n').map((line) => line.split(',')));
  write('weather.xlsx', await book.xlsx.writeBuffer());
  expect(json('import', 'Salt Coast.trove', 'weather.xlsx').imported).toMatchObject([
    { kind: 'table' },
  ]);
  expect(JSON.stringify(json('export', 'Salt Coast.trove'))).toContain('Sleet');
  expect(json('check', 'Salt Coast.trove')).toMatchObject({ ok: true });
  const { sheets, warnings } = json('players', join(root, 'test', 'fixtures', 'format-1.trove'));
  expect([sheets.some(({ portrait }) => portrait), warnings]).toEqual([true, []]);

  for (const [args, sentence] of [
    [['dance'], 'Give one of these verbs'],
    [['Absent.trove'], 'there is no file Absent.trove'],
  ]) {
    const refusal = { status: 1, stdout: '', stderr: expect.stringContaining(sentence) };
    expect(desk.attempt(command, args)).toMatchObject(refusal);
  }

  await desk.withWindow(command, [], async (page) => {
    await expectSample(desk, page);
    await expectWorkers(page);
    await expectPlayersPage(page);
  });
  await desk.withWindow(command, ['Salt Coast.trove'], (page) =>
    expectCampaign(page, 'Salt Coast'),
  );
  await desk.withWindow(command, [], (page) => expectCampaign(page, 'Salt Coast'));
}

test('installed from git, the command opens campaigns and answers its verbs', async ({ desk }) => {
  const commit = desk.run('git', ['rev-parse', 'HEAD'], root).trim();
  await expectCommandWorks(desk, `git+${pathToFileURL(join(root, '.git'))}#${commit}`);
});

test.describe('built in the checkout', () => {
  // One after the other, since both write to out/.
  test.describe.configure({ mode: 'default' });

  test('installed from npm pack, the command opens campaigns and answers its verbs', async ({
    desk,
  }) => {
    const packed = desk.run(
      'npm',
      ['pack', '-s', '--json', '--pack-destination', desk.folder],
      root,
    );
    const [{ filename, files }] = JSON.parse(packed);
    expect(files.filter(({ path }) => /\.(tsx?|map)$|^out.*bench/.test(path))).toEqual([]);
    await expectCommandWorks(desk, join(desk.folder, filename));
  });

  test('the desktop app makes a campaign and opens its file, whatever the environment asks', async ({
    desk,
  }) => {
    desk.run('npm', ['run', 'package', '--', desk.folder], root);
    const folder = join(
      desk.folder,
      readdirSync(desk.folder).find((name) => name.endsWith('-unpacked')),
    );
    const notices = (file) => join(folder, 'resources', 'licences', file);
    expectNotices([notices('main.md'), notices('renderer.md')], notices('others.md'));

    // Without its fuses, this would turn the app into Node.
    desk.env.ELECTRON_RUN_AS_NODE = '1';
    const app = join(folder, 'trovekeeper');
    await desk.withWindow(app, sandboxSwitches, async (page) => {
      await page.getByLabel('Campaign name').fill('Salt Coast');
      await page.getByRole('button', { name: 'Create campaign' }).click();
      await expectCampaign(page, 'Salt Coast');
      await ask(page, 'app.openSample', {});
      await expectSample(desk, page);
      await expectPlayersPage(page);
    });
    const file = join('home', 'campaigns', 'Salt Coast.trove');
    await desk.withWindow(app, [...sandboxSwitches, file], async (page) => {
      await expectCampaign(page, 'Salt Coast');
      await expectWorkers(page);
    });
  });
});
