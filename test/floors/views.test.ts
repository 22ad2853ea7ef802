import { globSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { importsWhere, isIn, SOURCE } from './source';

const root = join(import.meta.dirname, '..', '..');
const CODE = SOURCE.filter(({ path }) => isIn(path, 'renderer'));
const allOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** From the top. A part imports only from the floors below its own. */
const FLOORS = [
  ['main.tsx'],
  ['app', 'player'],
  ['views'],
  ['widgets'],
  ['map'],
  ['ui'],
  ['actions'],
  ['data', 'hooks'],
];
const partOf = (path) => path.split('/')[1];
const depthOf = (path) => FLOORS.findIndex((parts) => parts.includes(partOf(path)));

test('every part of the window is on a floor, and imports only from those below it', () => {
  expect(CODE.map(({ path }) => path).filter((path) => depthOf(path) < 0)).toEqual([]);
  const goesUp = (from, to) =>
    isIn(from, 'renderer') &&
    isIn(to, 'renderer') &&
    partOf(from) !== partOf(to) &&
    depthOf(to) <= depthOf(from);
  expect(importsWhere(goesUp)).toEqual([]);
});

test('no view imports another, and the app imports only a view’s index', () => {
  function reachesIn(from, to) {
    if (!isIn(to, 'renderer/views')) return false;
    const [, , view, file = 'index.ts'] = to.split('/');
    if (isIn(from, 'renderer/views')) return !isIn(from, `renderer/views/${view}`);
    return !file.startsWith('index.');
  }
  expect(importsWhere(reachesIn)).toEqual([]);
});

// No test can tell a rule from other arithmetic. These two keep out what a rule would be made of.
test('no view can run a rule of main’s, or throw a die', () => {
  const isRuleOrDice = (from, to) =>
    isIn(from, 'renderer') && (isIn(to, 'main', 'resources') || to === 'seedrandom');
  expect(importsWhere(isRuleOrDice)).toEqual([]);
  const throwers = CODE.filter(({ text }) => /Math\.random|getRandomValues/.test(text));
  expect(throwers.map(({ path }) => path)).toEqual([]);
});

test('only the pages that edit house rules read them', () => {
  const readers = CODE.filter(({ strings }) => strings.includes('rules.view'))
    .map(({ path }) => path)
    .filter((path) => !isIn(path, 'renderer/widgets/house-rules', 'renderer/views/lab'));
  // It offers the names in the table of wounds.
  expect(readers).toEqual(['renderer/views/party/wounds-section.tsx']);
});

const SHEETS = globSync('renderer/**/*.css', { cwd: root })
  .map((path) => ({
    path: path.replaceAll('\\', '/'),
    text: readFileSync(join(root, path), 'utf8').replace(/\/\*.*?\*\/|(?<=@layer) [\w.]+/gs, ''),
  }))
  .sort((a, b) => a.path.localeCompare(b.path));
const MODULES = SHEETS.filter(({ path }) => path.endsWith('.module.css'));
const GLOBALS = SHEETS.filter((sheet) => !MODULES.includes(sheet));
const CLASS = /\.([a-z][\w-]*)(?=[^{};]*\{)/g;
const GLOBAL_PART = /:global\(([^)]*)\)/g;
const SHARED_CLASSES = GLOBALS.flatMap(({ text }) => allOf(text, CLASS));

/** Those that are not nested in another. */
function outerSelectors(text) {
  const [open, selectors] = [[], []];
  for (const [, head, brace] of text.matchAll(/([^{};]*)([{}])/g)) {
    const isSelector = brace === '{' && !head.trim().startsWith('@');
    if (isSelector && !open.includes(true)) selectors.push(...head.split(',\n'));
    // The steps of an animation are no selectors.
    if (brace === '{') open.push(isSelector || head.includes('@keyframes'));
    else open.pop();
  }
  return selectors;
}

test('only the tokens and the base are global styles', () => {
  expect(GLOBALS.map(({ path }) => path)).toEqual([
    'renderer/ui/base.css',
    'renderer/ui/tokens.css',
  ]);
});

test('a component’s styles lie beside it', () => {
  const isFromAfar = (from, to) =>
    to.endsWith('.module.css') && posix.dirname(from) !== posix.dirname(to);
  expect(importsWhere(isFromAfar)).toEqual([]);
});

test('every selector of a module names a class of its own, and no other module’s', () => {
  const strays = MODULES.flatMap(({ path, text }) =>
    outerSelectors(text)
      .filter((selector) => {
        const borrowed = allOf(allOf(selector, GLOBAL_PART).join(), /\.([\w-]+)/g);
        const isScoped = /\.[a-z]/.test(selector.replace(GLOBAL_PART, ''));
        return !isScoped || borrowed.some((name) => !SHARED_CLASSES.includes(name));
      })
      .map((selector) => `${path}: ${selector.trim()}`),
  );
  expect(strays).toEqual([]);
});

test('every class of a module is used, and every class that is used exists', () => {
  const faults = MODULES.flatMap(({ path, text }) => {
    const own = new Set(allOf(text.replace(GLOBAL_PART, ''), CLASS));
    const uses = CODE.filter(({ imports }) => imports.includes(path)).flatMap(({ text }) => {
      const [name] = allOf(text, new RegExp(`import (\\w+) from './${posix.basename(path)}'`, 'g'));
      return allOf(text, new RegExp(`\\b${name}(\\.\\w+|\\[)`, 'g'));
    });
    const used = new Set(uses.filter((use) => use !== '[').map((use) => use.slice(1)));
    // Where a class is picked by a key, any of them may be meant.
    const dead = uses.includes('[') ? [] : own.difference(used);
    return [...dead, ...used.difference(own)].map((name) => `${path}: ${name}`);
  });
  expect(faults).toEqual([]);
});

test('a class that is written as plain text is one of the base’s', () => {
  const strays = CODE.flatMap(({ path, text }) =>
    allOf(text, /(?:className=|classes\()["']([^"']*)/g)
      .flatMap((names) => names.split(' '))
      .filter((name) => name && !SHARED_CLASSES.includes(name))
      .map((name) => `${path}: ${name}`),
  );
  expect(strays).toEqual([]);
});
