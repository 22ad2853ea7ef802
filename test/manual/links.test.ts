import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import {
  anchorOf,
  PAGES as IN_THE_APP,
  pageFor,
  textOf as shownAs,
} from '../../renderer/views/help/pages';
import { FIRST_POSITION } from '../../shared/blanks';

const ROOT = join(import.meta.dirname, '..', '..');
const PAGES = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const linksOf = (page) =>
  [...textOf(page).matchAll(/\]\((?!http)([^)\s]+)\)/g)].map(([, to]) => to);
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) => anchorOf(heading));

test.each(['README.md', 'CONTRIBUTING.md', ...PAGES])(
  'every link in %s leads somewhere',
  (page) => {
    const broken = linksOf(page).filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  },
);

test('the README lists every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES));
});

test('the app shows every page but the developers’, as it is written', () => {
  const shown = PAGES.filter((page) => shownAs(basename(page)) === textOf(page));
  expect(shown.map((page) => basename(page)).sort()).toEqual(IN_THE_APP.toSorted());
});

test.each(IN_THE_APP)('no link in %s leads out of the app', (page) => {
  const files = linksOf(`docs/${page}`).map((link) => link.split('#')[0] || page);
  expect(files.filter((to) => !IN_THE_APP.includes(to) && !to.startsWith('pictures/'))).toEqual([]);
  expect(shownAs(page)).not.toContain('](http');
});

test.each([
  ['region.md', {}],
  ['travel.md', { regionMode: 'travel' }],
  ['town.md', { placePageId: 1 }],
  ['holdings.md', { holdingId: 1, mode: 'stock' }],
  ['expeditions.md', { holdingId: 1, mode: 'explore' }],
] as const)('the Holdings view opens the manual at %s', (page, at) => {
  expect(pageFor({ ...FIRST_POSITION, view: 'holdings', ...at })).toBe(page);
});

test('every picture is on a page', () => {
  const pictures = readdirSync(join(ROOT, 'docs', 'pictures')).map((name) => `pictures/${name}`);
  expect(PAGES.flatMap(linksOf)).toEqual(expect.arrayContaining(pictures));
});
