import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lines, STARTER_CONDITIONS } from '#resources/conditions';
import { readFoes } from '#rules/combat/foe-text';

const PAGE = readFileSync(join(import.meta.dirname, '..', '..', 'docs', 'abilities.md'), 'utf8');
const BLOCKS = [...PAGE.matchAll(/^```(\w*)\n(.*?)\n```/gms)];
const isRule = ({ type }) => type !== 'reminder';

const UNDERSTOOD = {
  ability: (line) => lines(line).every(isRule),
  reminder: (line) => !lines(line).some(isRule),
  foes(line) {
    const { block, added } = readFoes(line, [], 1, STARTER_CONDITIONS);
    return added > 0 && block.abilities.every(isRule);
  },
};

test('every example in the manual is understood as the manual says', () => {
  expect(new Set(BLOCKS.map(([, sort]) => sort))).toEqual(new Set(Object.keys(UNDERSTOOD)));
  const misread = BLOCKS.flatMap(([, sort, text]) =>
    text.split('\n').filter((line) => !UNDERSTOOD[sort](line)),
  );
  expect(misread).toEqual([]);
});

test('every target that the manual names is understood', () => {
  const targets = [...PAGE.matchAll(/`(to [^`]+)`/g)].map(([, target]) => target);
  expect(targets).toContain('to an enemy');
  expect(targets.filter((target) => !UNDERSTOOD.ability(`on hit: 1 fire ${target}`))).toEqual([]);
});
