import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { file as withExcerpts, workbook } from './reading';

/** Excerpts show a file as it is written, so only they may differ. */
const file = async (...given) => ({ ...(await withExcerpts(...given)), excerpts: [] });

const SHEETS = {
  table: [
    ['d6', 'Result'],
    ['1–2', 'Rats, lean; hungry'],
    ['3', 'The Baron’s café | inn'],
    ['4-5', '2d6 "tame" wolves\nand a boy'],
    ['6', '1,000 thalers'],
  ],
  character: [
    ['Name', 'Player', 'Way', 'PHY', 'CRA', 'SPI', 'Max Hits', 'Armour', 'Thalers', 'Home Town'],
    ['Wren "the Bold"', 'Zoë', 'Fighter 2/Caster 1', '12', '10', '8', '11', 'medium', '1,200', ''],
    ['Odo', 'Kim', 'Practitioner 2', '9', '14', '10', '6', '', '35', 'Reed; Upper | Lower'],
  ],
  monster: [
    ['Name', 'Hit Dice', 'Armour Class', 'Attacks'],
    ['Ghoul, ditch', '2*', '6 [13]', '2 × claw; 1 × bite'],
    ['Fée', '½', '7 [12]', ''],
  ],
};

const ENCODINGS = [
  (text) => iconv.encode(text, 'utf-8'),
  (text) => iconv.encode(text, 'utf-8', { addBOM: true }),
  (text) => iconv.encode(text, 'utf-16le', { addBOM: true }),
  (text) => iconv.encode(text, 'utf-16be', { addBOM: true }),
  (text) => iconv.encode(text, 'windows-1252'),
];

const HEADERS = [
  (cell) => cell,
  (cell) => cell.toUpperCase(),
  (cell) => cell.toLowerCase().replace(' ', '_'),
  (cell) => ` ${cell.replace(' ', '  ')} `,
];

const padded = (first, rows) => rows[0].map((_, column) => (column === 0 ? first : ''));
const LAYOUTS = [
  (rows) => rows,
  (rows) => [['Fen'], ...rows],
  (rows) => [padded('Fen', rows), padded('', rows), ...rows],
  (rows) => [[], ...rows.flatMap((row) => [row, []])],
  (rows) => rows.flatMap((row) => [row, padded('', rows)]),
  (rows) => rows.map((row) => ['', ...row, '']),
];

const arrangements = ([header, ...rows]) =>
  HEADERS.flatMap((cased) => LAYOUTS.map((layout) => layout([header.map(cased), ...rows])));

describe.each(Object.entries(SHEETS))('however a list of kind %s is saved', (kind, sheet) => {
  const read = (bytes) => file(bytes, 'Fen');
  const clean = () => read(Papa.unparse(sheet));

  test('the clean file is read whole, with no warning', async () => {
    const { found, warnings } = await clean();
    expect(new Set(found.map((item) => item.kind))).toEqual(new Set([kind]));
    expect([(found[0].rows ?? found).length, warnings]).toEqual([sheet.length - 1, []]);
  });

  test.each([',', ';', '\t', '|'])(
    'with %j, any encoding, line end, header case, title and empty rows give the same',
    async (delimiter) => {
      const expected = await clean();
      for (const rows of arrangements(sheet)) {
        for (const newline of ['\n', '\r\n', '\r']) {
          const text = Papa.unparse(rows, { delimiter, newline });
          for (const encode of ENCODINGS) expect(await read(encode(text)), text).toEqual(expected);
        }
      }
    },
  );

  test('a workbook gives the same', async () => {
    const expected = await clean();
    for (const layout of LAYOUTS) {
      expect(await read(await workbook({ Sheet1: layout(sheet) }))).toEqual(expected);
    }
  });
});

test.each([
  ['windows-1250', 'Głodny niedźwiedź i żebrak z łopatą'],
  ['windows-1250', 'Żebrak z łopatą i pies na drodze'],
  ['windows-1251', 'Старый волк и заблудший монах'],
  ['windows-1252', 'Fée'],
  ['windows-1252', 'Zoë'],
  ['windows-1252', 'Größe'],
  ['windows-1253', 'Ο χαμένος μοναχός και το σπαθί της πόλης'],
  ['shift_jis', 'これは森の中でのたたかいです。オオカミがあらわれて、いのちをねらっている'],
])('a table in %s keeps the letters of “%s”', async (encoding, text) => {
  const { found } = await file(iconv.encode(`1 ${text}\n2 ${text}`, encoding));
  expect(found[0].rows[0].text).toBe(text);
});

test.each(['utf-8', 'windows-1252'])(
  'an accent far down a long %s file is kept',
  async (encoding) => {
    const text = `${'A muddy road\n'.repeat(4000)}The Baron’s café`;
    const { found } = await file(iconv.encode(text, encoding));
    expect(found[0].rows.at(-1).text).toBe('The Baron’s café');
  },
);

test('UTF-8 with only a few accents keeps them', async () => {
  const rows = ['Ein verlorener Stiefel', 'Ein Karren ohne Räder', 'Ein Beutel mit Knöpfen'];
  const { found } = await file(Buffer.from(rows.join('\n')));
  expect(found[0].rows.map(({ text }) => text)).toEqual(rows);
});

test('UTF-16 without a byte order mark is refused, and not misread', async () => {
  const bytes = iconv.encode(Papa.unparse(SHEETS.table), 'utf-16le');
  await expect(file(bytes)).rejects.toThrow('not text');
});

test('a page is the same with other spaces, line ends and encodings', async () => {
  const page = '# Fée\n\nAC 7 [12], HD ½\n\n- Glows: faintly\n\n# Omens (d4)\n1–2 Crow\n3–4 Fog\n';
  const expected = await file(page);
  expect(expected.found).toHaveLength(2);
  const others = [page.replace('- ', '-\u00a0'), page.replaceAll('\n', ' \r\n')];
  for (const text of others) {
    for (const encode of ENCODINGS) expect(await file(encode(text))).toEqual(expected);
  }
});
