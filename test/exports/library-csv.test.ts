import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readSources } from '#formats/sources';
import { STARTER_CONDITIONS } from '#resources/conditions';
import { readAbility } from '#shared/abilities/read';
import { read } from '../imports/importing';
import { newCampaign } from '../support/campaign';

const drenches = readAbility('on hit: soggy for 2 rounds', { conditions: ['soggy'] });
const game = newCampaign();
const monster = {
  kind: 'monster',
  name: '=Zoë, "the" hag',
  level: 3,
  fc: -1,
  armour: 'light',
  description: '@home;  *never* out',
  source: '- AC 5\n\n- HD 3',
};
const spell = {
  kind: 'spell',
  name: '+1 Veil',
  level: null,
  rounds: 2,
  range: '-',
  text: '=1+1',
  abilities: [],
};
game.run('import.commit', {
  items: [
    { kind: 'condition', ...STARTER_CONDITIONS[0], name: 'soggy' },
    { ...monster, abilities: [drenches], spells: [spell, { ...spell, name: 'Fog, thick' }] },
    spell,
    { kind: 'item', role: 'goods', name: '-Silk', text: 'Fine, "very"', price: 0, abilities: [] },
  ],
});

const entriesOf = (section, kind) =>
  JSON.parse(
    game.run('library.file', { parts: [{ section, ids: null }], own: false }).text,
  ).entries.filter((entry) => entry.kind === kind);

test.each([
  ['bestiary', 'monster'],
  ['spells', 'spell'],
  ['items', 'item'],
])('the %s come back the same from their CSV, with commas or semicolons', async (section, kind) => {
  const { text } = game.run('library.csv', { section, own: false });
  const cells = Papa.parse(text, { skipEmptyLines: true }).data;
  expect(cells.flat().filter((cell) => /^[=+@]|^-\D/.test(cell))).toEqual([]);
  for (const saved of [text, Papa.unparse(cells, { delimiter: ';' })]) {
    const { items, warnings } = await read(saved, 'library.csv');
    expect([items, warnings]).toEqual([entriesOf(section, kind), []]);
    expect(newCampaign().run('import.commit', { items }).made).toHaveLength(items.length);
  }
});

test('a sheet that was edited past the library’s own words is read as any other is', async () => {
  const { text } = game.run('library.csv', { section: 'items', own: true });
  const { items } = await readSources([{ text: `${text}Rope,,3 gp,,,` }]);
  expect(items).toMatchObject([{ name: '-Silk' }, { name: 'Rope', price: 3 }]);
});
