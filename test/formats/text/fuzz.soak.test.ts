import fc from 'fast-check';
import JSZip from 'jszip';
import { describe, expect, test } from 'vitest';
import { parse } from '#rules/dice/notation';
import { importItem } from '#shared/contract/imports';
import { Refusal } from '#shared/refusal';
import { file, workbook } from './reading';

const SEEDS = [
  'Omens\nd6,Result,Mood\n1-2,"Crow, old",Sour\n3-Apr,Fog,\n5+,2d6 rats,Glad',
  'Encounter;Wood;Fen\nWolf;1-4;-\nHag;5;1-2\nTroll;6;3-4',
  '# Fen\nIt is wet.\n\n| d% | Find |\n|--|--|\n| 01–95 | *Mud* |\n| 96–00 | [Gold](a) |\n## Names\n- Ada\n- Bram',
  'd6 Names\n1 Ada 4 Dirk\n2 Bram 5 Edda\n3 Cora 6 Finn',
  'Omens (d4): 1. Crow 2. Fog 3-4. Comet',
  '<table><tr><th>d4<th>Omens<tr><td>1-2<td>Crow<tr><td>3-4<td>Fog</table>',
  'Ghoul: AC 6 [13], HD 2*, Att 2 × claw\nSix orcs (AC 6; HD 1) and an ogre (AC 5; HD 4+1)',
  '# Hag\n| AC | 5 [14] |\n|--|--|\n| Hit Dice | 4 (19hp) |\n\n- Mimic: voices',
  'Name|HD|AC|FC\nRat|1 hp|9|0\nHydra|5 to 7|15 (11)|2',
  'Name\tWay\tLevel\tPHY\tHits\tThalers\tAccomplishments\nWren\tFighter 2/Caster 1\t3\t12\t5/7\t1,200\ta; b',
  '{"name":"Loot","formula":"1d4","results":[{"text":"Tar","range":[1,2]},{"name":"Gem","range":[3,4]}]}',
  '{"monsters":[{"name":"Wolf","hd":2,"ac":"7 [12]"}],"tables":{"omens":["Crow","Fog"]}}',
];

const WORDS =
  'Name HD AC Level Way Hits Roll Weight Min Max d6 d66 d% 2d6 d0 999d999 0 00 1 2 3 -1 99999 1e99 1-2 12+ 1/2 2-Jan ½ Fighter name results range formula text __proto__'.split(
    ' ',
  );
const MARKS = [...'\n\t,;|"#*:()[]{}<>-+. \\\0é😀'];
const token = fc.constantFrom(...WORDS, ...MARKS, '\n', '\n\n', 'x'.repeat(90));

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), token), { minLength: 1, maxLength: 5 });
const edited = (text, changes) =>
  changes.reduce((result, [place, cut, insert]) => {
    const at = place % (result.length + 1);
    return result.slice(0, at) + insert + result.slice(at + cut);
  }, text);

const word = fc.constantFrom(...WORDS, '');
const grid = fc.array(fc.array(word, { maxLength: 5 }), { maxLength: 7 });
const json = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(word, fc.double(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(word, tie('value'), { maxKeys: 5 }),
  ),
})).value;

/** True for a result that a campaign would take, and false for a refusal. Anything else fails. */
async function isRead(content) {
  const reading = await file(content).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/^[A-Z].*\.$/s);
  });
  if (!reading) return false;
  expect(reading.found.length).toBeGreaterThan(0);
  for (const item of reading.found) {
    importItem.parse(item);
    if (item.kind === 'table') parse(item.die);
  }
  expect(reading.warnings.join()).not.toMatch(/undefined|\[object /);
  return true;
}

async function fuzz(contents, numRuns) {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(contents, async (content) => {
      outcomes.add(await isRead(await content));
    }),
    { seed: 6, numRuns },
  );
  return outcomes;
}

describe('any input gives a result that a campaign takes, or a refusal', () => {
  const BOTH = new Set([true, false]);

  test('files with a few faults', async () => {
    const texts = fc.tuple(fc.constantFrom(...SEEDS), edits).map((pair) => edited(...pair));
    expect(await fuzz(texts, 3000)).toEqual(BOTH);
  });

  test('cells in any order', async () => {
    const texts = fc
      .tuple(grid, fc.constantFrom(',', ';', '\t', '|', ' ', '  ', ': '))
      .map(([rows, separator]) => rows.map((row) => row.join(separator)).join('\n'));
    expect(await fuzz(texts, 2000)).toEqual(BOTH);
  });

  test('JSON of any shape', async () => {
    expect(
      await fuzz(
        json.map((value) => JSON.stringify([value])),
        1500,
      ),
    ).toEqual(BOTH);
  });

  test('any bytes', async () => {
    expect(await fuzz(fc.uint8Array({ maxLength: 200, size: 'max' }), 500)).toEqual(BOTH);
  });

  test('workbooks with faults in any part', async () => {
    const bytes = await workbook({
      Omens: [
        ['d2', 'Result'],
        [1, 'Crow'],
        [2, 'Fog'],
      ],
    });
    const parts = ['worksheets/sheet1', 'sharedStrings', 'workbook', 'styles'];
    const books = fc.tuple(fc.constantFrom(...parts), edits).map(async ([part, changes]) => {
      const zip = await JSZip.loadAsync(bytes);
      const name = `xl/${part}.xml`;
      zip.file(name, edited(await zip.file(name).async('string'), changes.slice(0, 1)));
      return zip.generateAsync({ type: 'nodebuffer' });
    });
    expect(await fuzz(books, 100)).toEqual(BOTH);
  });

  // A pattern that backtracks without bound never gets through these.
  test.each([' ', '1', '1-', '"', ',"', '|', '*a ', '[[', '[a](', '(', '<table ', '1d6+', 'AC 1 '])(
    'a long run of %j',
    async (unit) => {
      const run = `${unit.repeat(40_000 / unit.length)}!`;
      const foundry = JSON.stringify({ results: [{ range: [1, 2], text: run }] });
      for (const text of [`d2,Result\n1,a\n2,${run}`, `# Orc\nHD 2, Att ${run}`, foundry]) {
        expect(await isRead(text)).toBeTypeOf('boolean');
      }
    },
  );
});
