import { expect, test } from 'vitest';
import { rollable } from '#records/library/tables';
import { STARTER_BESTIARY } from '#resources/bestiary';
import { starterEntries } from '#resources/starters';
import { readFoes } from '#rules/combat/foe-text';
import { seededDice } from '#rules/dice/seeded';
import { spreadOf } from '#rules/dice/spread';
import { rollOn } from '#rules/tables/rolling';
import { tierOf } from '#rules/tiers';
import { libraryEntry } from '#shared/domain/library';
import { nameKey } from '#shared/words';
import { newCampaign } from '../support/campaign';

const game = newCampaign();
const section = (name, group = null) =>
  game.run('library.section', { section: name, group }).entries;
const tables = game.rows('randomTables').map((table) => rollable(game.campaign.db, table));

test('a new campaign has monsters for every Tier, spells and items', () => {
  expect(section('bestiary').length).toBeGreaterThanOrEqual(40);
  for (const tier of [1, 2, 3, 4])
    expect(section('bestiary', `Tier ${tier}`).length).toBeGreaterThanOrEqual(8);
  expect(section('spells')).toHaveLength(24);
  expect(section('items', 'Magic item')).toHaveLength(30);
  expect(section('items', 'Great Item')).toHaveLength(36);
  expect(tables.find(({ role }) => role === 'great-items').die).toBe('d66');
});

test.each([
  ['Plot devices', 20],
  ['Goods', 20],
  ['Starting gear: Fighter', 11],
  ['Names', 40],
  ['Room dressing', 36],
  ['Wanderers, Tier 4', 8],
])('the table “%s” has at least %i rows', (name, size) => {
  expect(tables.find((table) => table.name === name).rows.length).toBeGreaterThanOrEqual(size);
});

test('every starter is valid, and has a name of its own', () => {
  const entries = starterEntries();
  expect(entries.map((entry) => libraryEntry.parse(entry))).toEqual(entries);
  const names = entries.map(({ kind, name }) => `${kind} ${nameKey(name)}`);
  expect(new Set(names).size).toBe(names.length);
});

test.each(tables.map((table) => [table.name, table]))(
  'every face of “%s” has a row of its own to roll, down to plain words',
  (_, table) => {
    expect(game.run('library.table', { id: table.id }).problems).toEqual([]);
    const reached = new Set();
    for (const value of spreadOf(table.die).keys()) {
      const rest = seededDice(`${table.name} ${value}`);
      const first = [{ expression: table.die, value, faces: [] }];
      const dice = { roll: (...asked) => first.pop() ?? rest.roll(...asked) };
      const { written, text } = rollOn(dice, table, {});
      expect(text).toMatch(/^[^[\]`]+$/);
      reached.add(written);
    }
    expect(reached.size).toBe(table.rows.length);
  },
);

test.each([1, 2, 3, 4])('the wanderers of Tier %i are monsters of that Tier', (tier) => {
  const { rows } = tables.find(({ name }) => name === `Wanderers, Tier ${tier}`);
  const bands = rows.filter(({ text }) => /^\d/.test(text));
  expect(bands.length).toBeGreaterThan(5);
  for (const { text } of bands) {
    const { block } = readFoes(text.split(':')[0], STARTER_BESTIARY, 1);
    expect([text, block.abilities !== '', tierOf(block.level)]).toEqual([text, true, tier]);
  }
});
