import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..', '..');
const PAGES = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const linksOf = (page) =>
  [...textOf(page).matchAll(/\]\((?!http)([^)\s]+)\)/g)].map(([, to]) => to);
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', ...PAGES])('every link in %s leads somewhere', (page) => {
  const broken = linksOf(page).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES));
});
