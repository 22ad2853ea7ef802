import JSZip from 'jszip';
import { describe, expect, test } from 'vitest';
import { file, monsters, tables, workbook } from './reading';

const zipOf = (name, content) =>
  new JSZip().file(name, content).generateAsync({
    type: 'nodebuffer',
    compression: 'DEFLATE',
    compressionOptions: { level: 1 },
  });

describe('workbooks', () => {
  test('each sheet is read, and names its table', async () => {
    const reading = await file(
      await workbook({
        Omens: [[], ['', 1, 'Crow'], ['', 2, 'Fog']],
        Beasts: [
          ['Name', 'HD', 'AC'],
          ['Wolf', 2, '7 [12]'],
        ],
      }),
    );
    expect(tables(reading)).toEqual(['Omens (1d2): 1 Crow | 2 Fog']);
    expect(monsters(reading)).toEqual(['Wolf 2 light']);
  });

  test('dates, formulas, rich text, links and a merged title are read as they were meant', async () => {
    const rows = [
      ['Omens'],
      ['d6', 'Result'],
      [new Date(Date.UTC(2024, 0, 2)), { richText: [{ text: 'A ' }, { text: 'crow' }] }],
      [new Date(Date.UTC(2024, 3, 3)), { text: 'Fog', hyperlink: 'fog.html' }],
      ['5-6', { formula: 'PROPER("bell")', result: 'Bell' }],
    ];
    const bytes = await workbook({ Sheet1: rows }, (book) =>
      book.worksheets[0].mergeCells('A1:B1'),
    );
    expect(tables(await file(bytes))).toEqual(['Omens (1d6): 1-2 A crow | 3-4 Fog | 5-6 Bell']);
  });

  test('hidden sheets and cells with errors are listed', async () => {
    const rows = [
      [1, 'Crow'],
      [2, 'Fog', { error: '#REF!' }],
    ];
    const bytes = await workbook({ Omens: rows, Old: rows }, (book) => {
      book.worksheets[1].state = 'hidden';
    });
    expect((await file(bytes)).warnings).toEqual([
      'Row 2 of “Omens”: cell C2 shows the error #REF!, and was read as empty.',
      'The hidden sheet “Old” was left out.',
    ]);
  });

  test.each([
    ['word/document.xml', /Word document/],
    ['content.xml', /OpenDocument/],
    ['omens.csv', /zip archive/],
  ])('an archive of %s is refused for what it is', async (name, cause) => {
    await expect(file(await zipOf(name, 'x'))).rejects.toThrow(cause);
  });

  test('a workbook that was cut short is refused', async () => {
    const bytes = await workbook({ Omens: [[1, 'Crow']] });
    await expect(file(bytes.subarray(0, 2000))).rejects.toThrow(/damaged or incomplete/);
  });

  test('a small file that unpacks to a vast one is refused', async () => {
    const bytes = await zipOf('xl/workbook.xml', Buffer.alloc(61 * 2 ** 20, ' '));
    await expect(file(bytes)).rejects.toThrow(/unpacks to over 60 MB/);
  });
});
