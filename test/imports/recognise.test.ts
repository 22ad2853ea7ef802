import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { donjon, uvtt, watabou } from '../support/maps';
import { read } from './importing';

const quoted = (_, value) => (typeof value === 'number' ? `${value}` : value);
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

const SAVINGS = {
  'with its numbers quoted': (map) => JSON.stringify(map, quoted),
  'with its fields in another order': (map) => JSON.stringify(map, reversed),
  'by a Windows editor': (map) => `\ufeff${JSON.stringify(map, null, 2).replaceAll('\n', '\r\n')}`,
};

test.each(Object.keys(SAVINGS))('a map saved %s is the same map', async (saving) => {
  const drawn = ({ items: [{ rooms, ...rest }], warnings }) => ({
    ...rest,
    rooms: rooms.map((room) => ({ ...room, notes: room.notes.split(/\n+/).sort() })),
    warnings,
  });
  for (const map of [watabou(), donjon(), uvtt()])
    expect(drawn(await read(SAVINGS[saving](map), 'map.csv'))).toEqual(drawn(await read(map)));
});

test.each([
  ['Export it as Universal VTT', { header: {}, world: { levels: { 0: {} } } }],
  ['town or region', { type: 'FeatureCollection', features: [] }],
  ['dwelling', { floors: [{ level: 0, rooms: [] }] }],
  ['Foundry scene', { name: 'Crypt', walls: [], tokens: [] }],
  ['Download its JSON', '\t\tSD\t\r\nF\tF\tF\tDSL\r\n'],
])('the wrong export of a map is told “%s”', async (advice, file) => {
  await expect(read(file)).rejects.toThrow(advice);
});

test('a table with a row of Fs is still a table', async () => {
  const { items } = await read('d2\tLore\tLaw\tArms\n1\tF\tF\tF\n2\tD\tB\tF');
  expect(items[0].kind).toBe('table');
});

test.each([
  ['under a comment', (text) => `// My campaign\n${text}`],
  ['in a Markdown fence', (text) => `\`\`\`json\n${text}\`\`\``],
  ['with its fields in another order', (text) => JSON.stringify(JSON.parse(text), reversed)],
])('a campaign’s export %s is not taken for a list of characters', async (_, saved) => {
  const text = readFileSync(new URL('../fixtures/format-1.json', import.meta.url), 'utf8');
  await expect(read(saved(text))).rejects.toThrow('Import the file as it was exported');
});
