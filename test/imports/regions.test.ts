import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hexNumber, stepsBetween } from '#shared/region/hexes';
import { newCampaign } from '../support/campaign';
import { read } from './importing';

const sample = (file) =>
  readFileSync(join(import.meta.dirname, '..', 'fixtures', 'overland', file), 'utf8');
const TARN_VALE = sample('text_mapper_tarn_vale.txt');
const HERON_COAST = JSON.parse(sample('perilous_shores_heron_coast.json'));

async function imported(content, file = 'vale.txt', game = newCampaign()) {
  const { items, warnings } = await read(content, file);
  const { made, warnings: more } = game.run('import.commit', { items });
  const region = game.run('region.view');
  return {
    ...game,
    region,
    facts: made[0].facts,
    warnings: [...warnings, ...more],
    places: region.places.map(({ name, hex, kind }) => `${hexNumber(hex)} ${name}: ${kind}`),
    names: region.notes.map(({ hex, name, notes }) => `${hexNumber(hex)} ${name || notes}`),
    ways: region.ways.map(({ kind, hexes }) => `${kind} ${hexes.map(hexNumber).join(' ')}`),
  };
}

describe('Text Mapper', () => {
  test('gives terrain, places, names, a river and trails cut at the edge', async () => {
    const { facts, region, places, names, ways, warnings } = await imported(TARN_VALE);
    expect(facts).toMatchObject({ kind: 'region', name: 'Vale', hexes: 20, places: 4 });
    expect(region).toMatchObject({
      grid: { layout: 'odd-q' },
      terrain: ['mmwpd', 'mhaap', 'hfpas', 'FFfsw'],
    });
    expect(places).toEqual([
      '0202 Crow Watch: place',
      '0302 Eelby: town',
      '0304 Shrine 0304: place',
      '0403 Market Orrin: town',
    ]);
    expect(names).toEqual(['0102 Old Tooth', '0204 Hush Wood', '0301 The Tarn']);
    expect(ways[0]).toBe('river 0301 0302 0303 0403 0404 0504');
    expect(ways.at(-1)).toBe('road 0403 0503');
    expect(warnings).toEqual([]);
  });

  test('reads a fenced block, curly quotes, named labels, ornaments and two lines for a hex', async () => {
    const text = [
      '```text-mapper',
      '0101 white mountains cliff1 arrow3',
      '0102 green firs',
      '0102 thorp name=“Notes/Oak|Oakley” pop="40" 12',
      '0201 thorp "Oakley" 30 rotate(20)',
      'firs attributes fill="green"',
      '```',
    ].join('\r\n');
    const { region, places, rows, warnings } = await imported(text);
    expect(region.terrain).toEqual(['mp', 'f.']);
    expect(places).toEqual(['0102 Oakley: town', '0201 Oakley 0201: town']);
    expect(rows('places')[0].notes).toBe('Thorp.\n\nPop: 40');
    expect(warnings).toEqual([]);
  });

  test('keeps neighbours as neighbours when it numbers negative and long coordinates afresh', async () => {
    const { region, ways, warnings } = await imported(
      '-0201 hill\n-0102 hill\n00.01 hill\n-0201--0102-0001 road',
    );
    expect(region.grid).toEqual({ layout: 'even-q', columns: 3, rows: 2 });
    expect(ways).toEqual(['road 0101 0202 0301']);
    expect(warnings).toEqual(['The hexes are numbered afresh: column -2, row 1 is now 0101.']);
  });

  test('says what it could not use', async () => {
    const text =
      '0101 lava\n0102 hill\n010201 cave\n0101-0102 canyon "The Cut"\nwhat is this\ninclude default.txt';
    const { region, names, warnings } = await imported(text);
    expect(region.terrain).toEqual(['p', 'h']);
    expect(names).toEqual(['0101 Canyon: The Cut.', '0102 Canyon: The Cut.']);
    expect(warnings).toEqual(
      [/“lava”/, /“canyon”/, /^Line 5 /, /first level/].map((words) =>
        expect.stringMatching(words),
      ),
    );
  });

  test('refuses more than 300 hexes a side', () =>
    expect(read('01.01 hill\n301.02 hill', 'vast.txt')).rejects.toThrow(
      'That is 301 × 2 hexes, and a region can be at most 300 × 300.',
    ));

  test('does not take a table with four-digit keys for a map', async () => {
    const { items } = await read(
      '0001 A tower falls on the caster\n0002 It rains in the forest\n0003 Water burns',
      'mishaps.txt',
    );
    expect(items.map(({ kind }) => kind)).toEqual(['table']);
  });
});

describe('Perilous Shores', () => {
  test('gives terrain, towns, a Holding for each danger, roads and named areas', async () => {
    const { facts, region, places, names, ways, rows, warnings } = await imported(
      HERON_COAST,
      'a.json',
    );
    expect(facts).toMatchObject({ kind: 'region', name: 'Heron Coast', hexes: 22, places: 3 });
    expect(region).toMatchObject({
      grid: { layout: 'even-r' },
      terrain: ['.mmhp.', '.FFppw', 'Ffppw.', '.sspww', '.spw..'],
    });
    expect(places).toEqual([
      '0501 Vault Of The Pale Heron: holding',
      '0203 Withy End: town',
      '0403 Gullhaven: town',
    ]);
    expect(rows('places')[2].notes).toMatch(/^Town, walled\.\n\nA walled harbour town.*\n\nhttps:/);
    expect(rows('holdings')).toMatchObject([
      { notes: expect.stringContaining('one-page-dungeon') },
    ]);
    expect(names.map((name) => name.slice(5))).toEqual(['Mutter Wood', 'Sedge Fens']);
    expect(ways).toEqual([
      'river 0301 0402 0502 0503',
      'river 0501 0502',
      'road 0203 0303 0403',
      'road 0403 0404 0305',
    ]);
    expect(warnings).toEqual([]);
  });

  test('keeps the shape of a map whose rows begin below zero', async () => {
    const raised = JSON.stringify({ ...HERON_COAST, layout: 'odd-r' }).replace(
      /(_r|"r":)(\d)/g,
      (_, key, r) => `${key}${r - 3}`,
    );
    const [{ region }, { region: same }] = [
      await imported(HERON_COAST, 'a.json'),
      await imported(raised, 'a.json'),
    ];
    expect(same).toEqual(region);
    for (const { hexes } of same.ways)
      expect(
        new Set(hexes.slice(1).map((hex, i) => stepsBetween(same.grid, hexes[i], hex))),
      ).toEqual(new Set([1]));
  });

  test('runs a river that winds between two rows along one of its banks', async () => {
    const cells = [0, 1].flatMap((r) => [0, 1, 2, 3].map((q) => ({ q, r })));
    const channel = ['0_r0:q0', '0_r0:q1', '1_r0:q1', '1_r0:q2', '2_r0:q2', '2_r0:q3'].map(
      (ids) => `q${ids}_r1`,
    );
    const { ways } = await imported(
      { layout: 'even-r', hexes: cells, rivers: [{ channel }] },
      'a.json',
    );
    expect(ways).toEqual(['river 0402 0302 0202 0102']);
  });

  test('leaves out what is damaged with a warning, and refuses a map with no layout', async () => {
    const hexes = { ...HERON_COAST.hexes, bad: { q: 'x' }, q3_r1: { q: 3, r: 1, terrain: 'lava' } };
    const { facts, warnings } = await imported(
      { ...HERON_COAST, hexes, roads: { a: 7 } },
      'a.json',
    );
    expect(facts.hexes).toBe(22);
    expect(warnings).toEqual(
      [/“lava”/, /hex 23 /, /road 1 /].map((words) => expect.stringMatching(words)),
    );
    await expect(read({ ...HERON_COAST, layout: null }, 'a.json')).rejects.toThrow(
      /damaged: “layout”/,
    );
  });
});

test('a second import replaces the hexes, says so, doubles no place, and undoes whole', async () => {
  const first = await imported(HERON_COAST, 'a.json');
  first.run('place.add', { name: 'Wreck', at: { x: 1, y: 1 } });
  const before = first.run('region.view');
  const { places, warnings, rows, run } = await imported(HERON_COAST, 'a.json', first);
  expect(places).toEqual([...first.places, expect.stringMatching(/^0(404|305|502|403) Wreck/)]);
  expect(rows('holdings')).toHaveLength(1);
  expect(warnings).toEqual(
    [/replaced the region’s hexes/, /3 places/].map((words) => expect.stringMatching(words)),
  );
  run('history.undo');
  expect(run('region.view')).toEqual(before);
});
