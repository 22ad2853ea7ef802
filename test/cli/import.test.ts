import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { bytesOf } from '../imports/importing';
import { drive } from '../support/campaign';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/folder';
import { realPng, uvtt, watabou } from '../support/maps';

function desk() {
  const folder = scratchFolder();
  const [campaign, file] = [join(folder, 'Salt Coast.trove'), join(folder, 'brought.dat')];
  /** `size` pads the file without writing it. */
  async function bring(content, { size, into = campaign, flags = [] } = {}) {
    writeFileSync(file, bytesOf(content));
    if (size) truncateSync(file, size);
    const { output, error } = await cli('import', into, file, ...flags, '--json');
    return error ? { output, error } : JSON.parse(output);
  }
  function look(ask) {
    const open = Campaign.open(campaign);
    const answer = ask(drive(open));
    open.close();
    return answer;
  }
  return { folder, campaign, file, bring, look };
}

const CELLAR = {
  kind: 'holding',
  name: 'Cellar of the Salt Widow',
  rooms: 2,
  secretDoors: 1,
  width: 11,
  height: 9,
};

test('it creates a missing campaign, and the import is one undo step there', async () => {
  const { bring, look } = desk();
  expect(await bring(watabou())).toEqual({ imported: [CELLAR], warnings: [] });
  look(({ campaign, run, rows }) => {
    expect(campaign.name).toBe('Salt Coast');
    expect(run('history.undo')).toBe('importing Cellar of the Salt Widow');
    expect([rows('holdings'), rows('places'), rows('troves')]).toEqual([[], [], []]);
  });
});

test.each(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'])(
  'a map may be %s',
  async (encoding) => {
    const { bring, look } = desk();
    await bring(iconv.encode(JSON.stringify(watabou()), encoding, { addBOM: true }));
    expect(look(({ rows }) => rows('rooms')[0].name)).toBe('Café sign');
  },
);

test('without --json it says what it made, and what it left out', async () => {
  const { campaign, file } = desk();
  writeFileSync(file, bytesOf(uvtt({ portals: [] })));
  expect((await cli('import', campaign, file)).output).toBe(
    'Imported Brought (6 × 4 squares)\nWarning: Left out 1 wall beyond the edge of the picture.',
  );
});

test('an export is restored into a new file, and never over an old one', async () => {
  const { folder, campaign, bring } = desk();
  await bring(watabou());
  const { output } = await cli('export', campaign);
  const before = readFileSync(campaign);
  expect((await bring(output)).error).toContain('already exists');
  expect(readFileSync(campaign).equals(before)).toBe(true);
  expect(await bring(output, { into: join(folder, 'copy.trove') })).toEqual({
    imported: [{ kind: 'campaign', name: 'Salt Coast' }],
    warnings: [],
  });
});

const MB = 2 ** 20;

test.each([
  ['The file is empty', ''],
  ['blank space', ' \r\n'],
  ['stops short', JSON.stringify(watabou()).slice(0, 200)],
  ['not text', Uint8Array.from({ length: 300 }, (_, i) => (i * 7) % 32)],
  ['over 20 MB', 'Name,Level\n', 20 * MB + 1],
  ['over 200 MB', realPng(8, 8), 200 * MB + 1],
  ['over 200 MB', uvtt(), 200 * MB + 1],
])('“%s” is said of such a file, and no campaign is left behind', async (cause, content, size) => {
  const { folder, bring } = desk();
  expect(await bring(content, { size })).toEqual({ error: expect.stringContaining(cause) });
  expect(readdirSync(folder)).toEqual(['brought.dat']);
});

test('a picture map may be over 20 MB', async () => {
  const { imported } = await desk().bring(realPng(60, 60), { size: 20 * MB + 1 });
  expect(imported).toMatchObject([{ kind: 'holding' }]);
});

test('a wrong path gets a sentence, and neither file is touched', async () => {
  const { folder, campaign, file, bring } = desk();
  await bring(watabou());
  const before = [readFileSync(campaign), readFileSync(file)];
  const errorOf = async (...words) => (await cli('import', ...words)).error;
  expect(await errorOf(campaign)).toContain('Give the path of a campaign');
  expect(await errorOf(campaign, join(folder, 'absent.csv'))).toContain('no such file');
  expect(await errorOf(campaign, folder)).toContain('is a folder');
  expect(await errorOf(file, campaign)).toContain('This is a campaign');
  expect(await errorOf(file, file)).toContain('not a Trovekeeper campaign');
  expect(await errorOf(folder, file)).toContain('is a folder');
  expect(await errorOf(join(folder, 'absent', 'a.trove'), file)).toContain('There is no folder');
  expect(
    [readFileSync(campaign), readFileSync(file)].every((now, i) => now.equals(before[i])),
  ).toBe(true);
});

test('close readings are refused by name, and --as settles them', async () => {
  const { bring, folder } = desk();
  const list = 'Name,Level,HP,AC\nOgre,4,19,5 [14]';
  expect((await bring(list)).error).toMatch(
    /as monsters or as characters\. It begins .* Add --as monster .* --as character /,
  );
  expect((await bring(list, { flags: ['--as', 'beast'] })).error).toMatch(
    /^After --as, give one of/,
  );
  expect(readdirSync(folder)).toEqual(['brought.dat']);
  expect((await bring(list, { flags: ['--as', 'monster'] })).imported).toMatchObject([
    { kind: 'monster', name: 'Ogre', level: 4, armour: 'medium', attacks: 1, abilities: [] },
  ]);
  expect((await bring(list, { flags: ['--as=characters'] })).imported).toEqual([
    { kind: 'character', name: 'Ogre', level: 4, maxHits: 19 },
  ]);
});

test('letters in doubt are refused with their spellings, and --encoding settles them', async () => {
  const { bring, folder } = desk();
  const list = iconv.encode('Name;Price\nМеч;10\nЩит;5', 'windows-1251');
  expect((await bring(list)).error).toContain('--encoding windows-1251 for “Меч, Щит”');
  expect((await bring(list, { flags: ['--encoding=ebcdic'] })).error).toMatch(/^After --encoding/);
  expect(readdirSync(folder)).toEqual(['brought.dat']);
  const flags = ['--encoding', 'windows-1251', '--as', 'item'];
  expect((await bring(list, { flags })).imported).toMatchObject([{ name: 'Меч' }, { name: 'Щит' }]);
});

test('prose is refused with the offer of a note, and a PDF without it', async () => {
  const { bring } = desk();
  const prose = '# Morale\nWe met a thing of HD 5, with AC 4, and ran.';
  expect((await bring(prose)).error).toContain('Add --as note');
  expect((await bring(prose, { flags: ['--as', 'note'] })).imported).toMatchObject([
    { kind: 'note' },
  ]);
  expect((await bring('%PDF-1.7')).error).not.toContain('note');
});

test('a map cannot be read as anything else', async () => {
  expect((await desk().bring(watabou(), { flags: ['--as', 'table'] })).error).toContain(
    'as random tables',
  );
});
