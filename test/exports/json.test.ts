import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { restoreCampaign } from '#campaign/exports/restore';
import { saveJson } from '#campaign/exports/saving';
import { resultOfError } from '#campaign/results';
import { nameInExport } from '#formats/campaign-export';
import { readDump } from '#store/dump/read';
import { writeDump } from '#store/dump/write';
import { FORMAT_VERSION } from '#store/migrations/index';
import { png } from '../maps/drafting';
import { drive, newCampaign, trackedTables } from '../support/campaign';
import { cli } from '../support/cli';
import { everyFeature } from '../support/every-feature';
import { scratchFolder } from '../support/folder';

const home = mkdtempSync(join(tmpdir(), 'trovekeeper-'));
const original = join(home, 'Original.trove');
const dumpOf = ({ campaign }) => [...writeDump(campaign.db)].join('');
const game = everyFeature(original);
const exported = dumpOf(game);

afterAll(() => {
  game.campaign.close();
  rmSync(home, { recursive: true });
});

function saved(content) {
  const folder = scratchFolder();
  const [from, to] = [join(folder, 'export.json'), join(folder, 'Restored.trove')];
  writeFileSync(from, content);
  return { folder, from, to };
}

async function restored(content) {
  const { from, to } = saved(content);
  await restoreCampaign(from, to);
  const copy = drive(Campaign.open(to));
  onTestFinished(() => copy.campaign.close());
  return copy;
}

async function expectRefusal(content, sentence) {
  const { folder, from, to } = saved(content);
  await expect(restoreCampaign(from, to)).rejects.toThrow(sentence);
  expect(readdirSync(folder)).toEqual(['export.json']);
}

function edited(change) {
  const value = JSON.parse(exported);
  change(value);
  return JSON.stringify(value);
}

test('the campaign that uses every feature leaves no table empty', () => {
  const { tables, pictures } = JSON.parse(exported);
  expect(Object.keys(tables).toSorted()).toEqual(
    [...trackedTables(game.campaign), 'preferences'].toSorted(),
  );
  expect(Object.keys(tables).filter((table) => tables[table].length === 0)).toEqual([]);
  expect(pictures).toHaveLength(game.campaign.db.number('SELECT count(*) FROM pictures'));
});

test('it puts something in every column, too', () => {
  const unused = Object.entries(JSON.parse(exported).tables).flatMap(([table, rows]) =>
    Object.keys(rows[0])
      .filter((column) => !rows.some((row) => row[column]))
      .map((column) => `${table}.${column}`),
  );
  // The campaign has one row. Its light cannot be both burning and put out, nor its party both in a
  // Holding and in town.
  expect(unused.toSorted()).toEqual(['campaign.dousedWith', 'campaign.inTown']);
});

test('saving to a file writes the same, and a cancelled save spares the file before it', async () => {
  const { folder, from } = saved('An earlier export');
  const work = new AbortController();
  const watching = { signal: work.signal, onProgress: () => work.abort() };
  await expect(saveJson(game.campaign, from, watching)).rejects.toThrow('abort');
  expect(readFileSync(from, 'utf8')).toBe('An earlier export');
  await saveJson(game.campaign, from);
  expect(readFileSync(from, 'utf8')).toBe(exported);
  expect(readdirSync(folder)).toEqual(['export.json']);
});

test('saving to a folder that has gone says so', async () => {
  const path = join(scratchFolder(), 'unplugged', 'export.json');
  const { sentence } = await saveJson(game.campaign, path).catch(resultOfError);
  expect(sentence).toContain('no longer there');
});

test('export, import and export again is identical, and so is every table', async () => {
  const copy = await restored(exported);
  expect(dumpOf(copy)).toBe(exported);
  expect(copy.snapshot()).toEqual(game.snapshot());
  expect(copy.refused('history.undo').sentence).toBe('There is nothing to undo.');
});

test('a restored campaign goes on with the same dice, and reuses no deleted id', async () => {
  const first = newCampaign();
  first.run('dice.roll', { expression: '3d6' });
  first.run('character.remove', { characterId: first.enter('Gone') });
  const second = await restored(dumpOf(first));
  for (const each of [first, second]) each.run('character.random', { hireling: false });
  expect(second.snapshot()).toEqual(first.snapshot());
  expect(second.rows('characters')).toMatchObject([{ id: 2 }]);
});

test('the command line prints one JSON value and leaves the file untouched', async () => {
  const before = readFileSync(original);
  const { output, error } = await cli('export', original, '--json');
  expect(error).toBeUndefined();
  expect(output).toBe(exported.trimEnd());
  expect(JSON.parse(output)).toMatchObject({ formatVersion: FORMAT_VERSION });
  expect(Object.keys(JSON.parse(output).tables)).not.toContain('history');
  expect(readFileSync(original).equals(before)).toBe(true);
});

test('the command line prints nothing of a missing or foreign file, and creates none', async () => {
  const { from, to } = saved('These are my notes, and they are not a database.');
  expect(await cli('export', to)).toEqual({ error: `There is no file at ${to}.` });
  expect(await cli('export', from)).toEqual({
    error: expect.stringMatching('is not a Trovekeeper campaign'),
  });
  expect(await cli('export')).toEqual({ error: 'Give the path of one campaign.' });
  expect(existsSync(to)).toBe(false);
});

const sortedKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;

test.each([
  ['pretty-printed', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
  ['given a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['saved as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  [
    'rewritten in ASCII with sorted keys',
    (text) => JSON.stringify(JSON.parse(text), sortedKeys).replace(/[\u0080-\uffff]/g, escaped),
  ],
])('an export is still recognised and imported once %s', async (_, resave) => {
  const bytes = Buffer.from(resave(exported));
  expect(nameInExport(bytes.subarray(0, 4096))).toBe(game.campaign.name);
  expect(dumpOf(await restored(bytes))).toBe(exported);
});

test('other JSON is not taken for an export', () => {
  for (const text of ['', '{"format": 0.3}', '[{"format":"trovekeeper-campaign"}]'])
    expect(nameInExport(Buffer.from(text))).toBeUndefined();
});

test('a large picture travels in small pieces, and an undone one stays behind', async () => {
  const small = newCampaign();
  const bytes = Buffer.concat([png(), Buffer.alloc(1_000_001, 'trove')]);
  small.run('handout.add', { name: 'Large', bytes });
  small.run('handout.add', { name: 'Regretted', bytes: png() });
  small.run('history.undo');
  const pieces = [...writeDump(small.campaign.db)];
  expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThan(140_000);
  const { pictures } = JSON.parse(pieces.join(''));
  expect(pictures).toHaveLength(1);
  const copy = await restored(pieces.join(''));
  expect(bytes.equals(copy.campaign.picture(pictures[0].hash).bytes)).toBe(true);
});

test.each([0.001, 0.5, 0.9999])('an export cut off at %f of its length is refused', (share) =>
  expectRefusal(exported.slice(0, exported.length * share), '“export.json” stops before the end'),
);

test.each([
  ['a changed value', ({ tables }) => tables.characters[0].hits++],
  ['a value of the wrong type', ({ tables }) => (tables.characters[0].hits = 'many')],
  ['a missing row', ({ tables }) => tables.log.pop()],
  ['a repeated row', ({ tables }) => tables.log.push(tables.log[0])],
  ['a missing column', ({ tables }) => delete tables.characters[0].name],
  ['an extra column', ({ tables }) => (tables.characters[0].mood = 'grim')],
  ['a missing table', ({ tables }) => delete tables.gear],
  ['an unknown table', ({ tables }) => (tables['O\'Brien "the Bold"'] = [])],
  ['a changed counter', ({ counters }) => counters.log++],
  ['a changed picture', ({ pictures }) => pictures[0].base64.unshift('AAAA')],
  ['no version', (value) => delete value.formatVersion],
])('an export with %s is refused', (_, change) =>
  expectRefusal(edited(change), '“export.json” has been edited or damaged'),
);

describe('an export that arrives in pieces', () => {
  const small = newCampaign();
  const text = '"\\{}[],: \né𝄞\ufeffa';
  small.run('note.create', { title: 'Awkward', text });
  const whole = dumpOf(small);
  const read = async (pieces) => {
    const path = join(scratchFolder(), 'Pieces.trove');
    await readDump(pieces, 'It', path);
    return path;
  };

  test.each([1, 7])('reads the same when it is cut every %i characters', async (length) => {
    const pieces = JSON.stringify(JSON.parse(whole)).match(new RegExp(`.{1,${length}}`, 'gs'));
    const campaign = Campaign.open(await read(pieces));
    onTestFinished(() => campaign.close());
    expect(dumpOf({ campaign })).toBe(whole);
  });

  test('keeps a zero-width no-break space that is written as an escape', async () => {
    expect(whole).toContain('\\ufeff');
    await read([whole]);
  });

  test('is known to have ended early, wherever it stops', async () => {
    const stops = (cut) => expect(read([whole.slice(0, cut)])).rejects.toThrow('stops before');
    for (const cut of [0, 1, 5, whole.indexOf('\\ud834') + 3, whole.length - 2]) await stops(cut);
    const cuts = fc.noBias(fc.nat(whole.length - 2));
    await fc.assert(
      fc.asyncProperty(cuts, async (cut) => void (await stops(cut))),
      { seed: 1, numRuns: 20 },
    );
  });

  test.each([
    ['],\n"checksum"', ',],\n"checksum"'],
    ['},\n{', '}\n{'],
    ['"tables":', '"tables" '],
    ['"tables"', '1'],
    ['"pictures":[', '"pictures":[{]}'],
    [/$/, '{}'],
    [/.*/s, '[]'],
  ])('is damaged when %s has become %s', (right, wrong) =>
    expect(read([whole.replace(right, wrong)])).rejects.toThrow('edited or damaged'),
  );
});

test('an export from a newer release is refused', () =>
  expectRefusal(
    edited((value) => value.formatVersion++),
    'exported by a newer Trovekeeper',
  ));

test('an import never replaces a file, and leaves none when it is cancelled', async () => {
  const { folder, from, to } = saved(exported);
  await expect(restoreCampaign(from, from)).rejects.toThrow('“export.json” already exists');
  await expect(restoreCampaign(from, to, { signal: AbortSignal.abort() })).rejects.toThrow('abort');
  expect(readdirSync(folder)).toEqual(['export.json']);
  expect(readFileSync(from, 'utf8')).toBe(exported);
});
