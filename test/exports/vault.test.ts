import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { saveVault } from '#campaign/exports/saving';
import { createSample } from '#campaign/sample/index';
import { vaultFiles } from '#features/exporting/vault/index';
import { literal } from '#features/exporting/vault/markdown';
import { IN_MEMORY } from '#store/file';
import { png } from '../maps/drafting';
import { AWKWARD } from '../support/awkward';
import { drive, newCampaign } from '../support/campaign';
import { everyFeature } from '../support/every-feature';
import { scratchFolder } from '../support/folder';

const game = everyFeature(':memory:');

const filesOf = ({ campaign }, maps = new Map()) =>
  Object.fromEntries(
    vaultFiles(queryContext(campaign), maps).map(({ path, content }) => [path.join('/'), content]),
  );
const files = filesOf(game, new Map([[game.rows('holdings')[0].id, png()]]));
const pages = Object.entries(files).filter(([path]) => path.endsWith('.md'));

/** With `skipHtml`, whatever Markdown takes for a tag is dropped. */
const rendered = (children) =>
  renderToStaticMarkup(
    createElement(Markdown, { children, skipHtml: true, remarkPlugins: [remarkGfm] }),
  );
const asText = (text) => renderToStaticMarkup(text);

test('the vault has a page for every character, Holding, note, game night and library entry', () => {
  const under = (folder) => pages.filter(([path]) => path.startsWith(`${folder}/`)).length;
  const folders = {
    characters: 'Characters',
    holdings: 'Holdings',
    places: 'Places',
    notes: 'Notes',
    bestiary: 'Library/Bestiary',
    grimoire: 'Library/Spells',
    randomTables: 'Library/Tables',
  };
  for (const [table, folder] of Object.entries(folders))
    expect(under(folder), folder).toBe(game.rows(table).length);
  // What is done between two evenings belongs to the coming night, which has no row yet.
  expect(under('Game nights')).toBe(game.rows('nights').length + 1);
  expect(under('Library/Items')).toBe(game.rows('tableRows').filter(({ name }) => name).length);

  expect(files['Characters/Wren.md']).toMatch(/Baron’s seal.*lost arm \(3 Thaw 1247 AR; for good/s);
  expect(files['Characters/Wren.md']).toContain('- [ ] Unhorse the margrave · [[Margrave Éowald]]');
  expect(files['Holdings/Ærøskøbing Vaults.md']).toMatch(/Gargoyle loft\n\n> Pigeons.*Quillon/s);
  expect(files[`Game nights/Game night ${game.rows('nights').at(-1).id}.md`]).toMatch(
    /\[\[Wren\]\] bribed a lamplighter.*What happened.*\[\[Wren\]\] takes a wound: lost arm/s,
  );
});

test('nobody is present at a game night that has not begun', () => {
  const played = game.rows('nights').at(-1).id;
  expect(files[`Game nights/Game night ${played}.md`]).toContain('Present: ');
  expect(files[`Game nights/Game night ${played + 1}.md`]).not.toContain('Present');
});

test('every wikilink leads to exactly one file, and to a heading that is there', () => {
  const byName = Map.groupBy(Object.keys(files), (path) => basename(path, '.md').toLowerCase());
  const links = pages.flatMap(([, text]) => [
    ...text.matchAll(/(?<!\\)\[\[(.*?)(?:\\?\|.*?)?\]\]/g),
  ]);
  expect(links.length).toBeGreaterThan(200);
  for (const [link, target] of links) {
    const [name, heading] = target.split('#');
    const paths = byName.get(name.toLowerCase());
    expect(paths, link).toHaveLength(1);
    if (heading) expect(files[paths[0]], link).toContain(`\n## ${heading}\n`);
  }
});

test('every picture is in the vault, byte for byte, and is shown on some page', () => {
  const pictures = Object.keys(files).filter((path) => path.startsWith('Pictures/'));
  const all = pages.map(([, text]) => text).join('');
  expect(pictures.filter((path) => !all.includes(`![[${basename(path)}]]`))).toEqual([]);
  const hex = (bytes) => Buffer.from(bytes).toString('hex');
  const stored = game.campaign.db.all('SELECT bytes FROM pictures').map(({ bytes }) => hex(bytes));
  const drawn = 'Pictures/The Sedge Marches map.svg';
  expect(new Set(pictures.map((path) => hex(files[path])))).toEqual(
    new Set([...stored, hex(png()), hex(files[drawn])]),
  );
});

test('the region is drawn with its names, and its hexes’ notes are keyed', () => {
  expect(files['Pictures/The Sedge Marches map.svg']).toMatch(/^<svg .*>Bittern Flats<\/text>/);
  expect(pages.map(([, text]) => text).join('')).toContain(
    '### Hex 0201, Bittern Flats, marsh\n\nA drowned milestone.',
  );
});

test('namesakes get files of their own, and a link follows its subject through a rename', () => {
  const { run, enter, campaign } = newCampaign();
  const characterId = enter('Lark');
  run('note.create', { title: 'Rumours', text: '[[Lark]] and [[Nobody yet]]\n\n| [[Lark]] |' });
  enter('WREN');
  run('character.update', { characterId, name: 'Wren?' });
  for (const title of ['Wren', 'Wrén', 'CON', '...', 'a#b^c[d]|e', '𝄞'.repeat(60)])
    run('note.create', { title });
  const own = filesOf({ campaign });
  expect(Object.keys(own).filter((path) => /^(Char|Notes)/.test(path))).toEqual([
    'Characters/Wren.md',
    'Characters/WREN 2.md',
    'Notes/Rumours.md',
    'Notes/Wren 3.md',
    'Notes/Wrén 4.md',
    'Notes/_CON.md',
    'Notes/Untitled.md',
    'Notes/a b c(d) e.md',
    `Notes/${'𝄞'.repeat(60)}.md`,
  ]);
  expect(own['Notes/Rumours.md']).toContain(
    '[[Wren|Wren?]] and [[Nobody yet]]\n\n| [[Wren\\|Wren?]] |',
  );
});

test.each([...AWKWARD, '# *a* _b_ `c` [d](e) ~~f~~ &amp; \\', '1. one', '- two', '> three'])(
  '%s reads as it was typed once the Markdown is rendered',
  (text) => expect(rendered(literal(text))).toBe(`<p>${asText(text)}</p>`),
);

test('awkward names make plain file names, and no page holds a tag', () => {
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([
      'Characters/img src=x onerror=alert(1).md',
      "Characters/O'Brien the Bold.md",
      'Characters/x.md',
    ]),
  );
  expect(pages.filter(([, text]) => /(?<!\\)<img/.test(text))).toEqual([]);
  expect(rendered(files['Notes/img src=x onerror=alert(1) 2.md'])).toContain(
    `, or ${asText(AWKWARD[0])}.`,
  );
});

test('a vault goes into a new folder beside the GM’s files, and a cancelled one is removed', async () => {
  const parent = scratchFolder();
  const { campaign, run } = newCampaign();
  run('campaign.update', { name: '../x' });
  mkdirSync(join(parent, 'x'));
  writeFileSync(join(parent, 'x', 'x.md'), 'Mine');

  const work = new AbortController();
  const watching = { signal: work.signal, onProgress: () => work.abort() };
  await expect(saveVault(campaign, parent, new Map(), watching)).rejects.toThrow('abort');
  expect(readdirSync(parent)).toEqual(['x']);

  expect(await saveVault(campaign, parent, new Map())).toBe(join(parent, 'x 2'));
  expect(readFileSync(join(parent, 'x', 'x.md'), 'utf8')).toBe('Mine');
  for (const [path, text] of Object.entries(filesOf({ campaign })))
    expect(readFileSync(join(parent, 'x 2', path), 'utf8')).toBe(text);
});

test('a room’s exits name the doors that lie along them', () => {
  const sample = filesOf(drive(createSample(IN_MEMORY)));
  expect(sample['Holdings/The Drowned Belfry.md']).toMatch(
    /\*\*Exits\.\*\*.*\(past a stuck door\)/,
  );
});

test('a table that wanderers call is a link, and no page links to itself', () => {
  const sample = filesOf(drive(createSample(IN_MEMORY)));
  expect(sample['Holdings/The Drowned Belfry.md']).toContain('In the silt: [[What the tide left]]');
  expect(sample['Game nights/Game night 2.md']).toMatch(/A fight: \w/);
  for (const [path, text] of Object.entries(sample).filter(([path]) => path.endsWith('.md'))) {
    const self = `[[${basename(path, '.md')}`;
    for (const dead of [`${self}]]`, `${self}|`, '\\[\\[']) expect(text, path).not.toContain(dead);
  }
});

test('a secret stays whole around a table that it calls', () => {
  const game = newCampaign();
  const id = game.run('holding.create', { name: 'Barrow', level: 1 });
  game.run('holding.update', { id, wanderers: 'A bell %%rung by [[Names]], the traitor%%' });
  expect(filesOf(game)['Holdings/Barrow.md']).toContain('%%rung by [[Names]], the traitor%%');
});
