import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readSources } from '#formats/sources';
import { NO_CHOICES } from '#shared/import-choices';

const saved = (name, encoding) => ({
  file: 'goods.csv',
  bytes: iconv.encode(`Name;Price\n${name};10\nRope;5`, encoding),
});
const read = (sources, encoding) => readSources(sources, undefined, { ...NO_CHOICES, encoding });

test.each([
  ['windows-1251', 'Меч'],
  ['windows-1251', 'Бой'],
  ['windows-1250', 'Kés és tőr'],
  ['windows-1253', 'Ξίφος'],
  ['windows-1254', 'Kılıç'],
])('the GM is asked about a short file in %s, and gets “%s”', async (encoding, name) => {
  const sources = [saved(name, encoding)];
  const { message, spellings } = await read(sources).catch((error) => error);
  expect(message).toContain('not in UTF-8');
  expect(name).toContain(spellings.find((one) => one.encoding === encoding).sample);
  expect(await read(sources, encoding)).toMatchObject({ items: [{ name }, {}], warnings: [] });
});

test.each(['Zoë’s épée', 'Größe', 'Arrows × 20', 'Ale – ½ pint', 'A £5 note'])(
  'nobody is asked about “%s”, which no other code page makes words of',
  async (name) => {
    const findings = await read([saved(name, 'windows-1252')]);
    expect(findings).toMatchObject({ items: [{ name }, {}], warnings: [] });
  },
);

test('a code page is taken without a question where the others garble its words', async () => {
  const findings = await read([saved('Łuk', 'windows-1250')]);
  expect(findings).toMatchObject({ items: [{ name: 'Łuk' }, {}], warnings: [] });
});

test.each([
  ['windows-1250', 'Meč'],
  ['windows-1252', 'Crème'],
])('a short file in %s whose word bears out the guess gives “%s”', async (encoding, name) => {
  expect(await read([saved(name, encoding)])).toMatchObject({ items: [{ name }, {}] });
});

test.each([
  ['windows-1250', 'Wcięcie'],
  ['windows-1250', 'Kovač'],
  ['windows-1250', 'Dvořák'],
  ['windows-1251', 'по'],
  ['windows-1251', 'у'],
  ['windows-1254', 'Değeri'],
])('English does not decide the letters of a word in %s, such as “%s”', async (encoding, word) => {
  const text = `1 The inn of ${word} on the road to the ford\n2 The last of the guard and their mule\n3 Rain in the hills`;
  const sources = [{ file: 'a.txt', bytes: iconv.encode(text, encoding) }];
  const { spellings } = await read(sources).catch((error) => error);
  expect(spellings).toContainEqual({ encoding, sample: word });
  expect((await read(sources, encoding)).items[0].rows[0].text).toContain(word);
});

test('Polish is not taken for Chinese', async () => {
  const bytes = iconv.encode(
    'Pająki\nStado wilków\nKsięga czarów\nKłusownik\nWyśmienity miód\nKręgi\nGórnik\nSępy\nSłoma\nOdstępca',
    'windows-1250',
  );
  const { spellings } = await read([{ file: 'a.txt', bytes }]).catch((error) => error);
  expect(spellings[0].encoding).toBe('windows-1250');
});

test('an English page with a foreign word is taken as western, and says so', async () => {
  const bytes = iconv.encode(
    '1 A señor on the road to the ford\n2 The last of the guard and their mule\n3 Rain in the hills',
    'windows-1252',
  );
  const { items, warnings } = await read([{ file: 'a.txt', bytes }]);
  expect(items[0].rows[0].text).toContain('señor');
  expect(warnings).toEqual([expect.stringContaining('windows-1252, which gives “señor”')]);
});

test('an answer does not spoil a file in Unicode', async () => {
  const { items } = await read([saved('Meč', 'utf8')], 'windows-1251');
  expect(items[0].name).toBe('Meč');
});

test('among several files, one in doubt is left out with its reason', async () => {
  const { items, warnings } = await read([saved('Axe', 'utf8'), saved('Меч', 'windows-1251')]);
  expect(items.map(({ name }) => name)).toEqual(['Axe', 'Rope']);
  expect(warnings).toEqual([expect.stringMatching(/not in UTF-8.*by itself/)]);
});
