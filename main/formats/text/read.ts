import { type Choices, KIND_NAMES } from '#shared/import-choices';
import { refuse } from '#shared/refusal';
import { titleOfFile } from '../file-names';
import { latin1 } from '../first-bytes';
import { type Reading, Undecided } from '../found';
import { checkLines, checkSize } from '../limits';
import { accountOf } from './account';
import { buildCharacters } from './characters/build';
import type { Reader } from './claims';
import { corrected, excerptsFrom } from './columns';
import { delimitedGrid, unquoted, withWholeStatLines } from './delimited';
import type { Document } from './document';
import { listReader } from './entry-lists';
import { itemReader } from './items';
import { partsOfJson } from './json-parts';
import { judge, type Verdict } from './judge';
import { fromMarkdown, withPipeTables } from './markup';
import { monsterReader } from './monsters/reader';
import { isStatLine } from './monsters/stat-line';
import { hasPipeTable } from './page';
import { askIfClose, askIfProse, withoutRecords } from './questions';
import { waryOfLogs, waryOfRecords } from './records';
import { cleanText } from './rows';
import { partOfSheet } from './sheet';
import { spellReader } from './spells';
import { partsOfYaml, partsWithStatblocks } from './statblocks';
import { abulafiaParts } from './tables/generators/abulafia';
import { perchanceParts } from './tables/generators/perchance';
import { tableReader } from './tables/reader';
import { unfolded } from './tables/unfold';
import { shortened, type Warn } from './warnings';

/** Of two equal claims, the earlier reader's wins. */
const READERS: Reader[] = [
  waryOfLogs(monsterReader),
  waryOfLogs(listReader('character', buildCharacters)),
  waryOfLogs(itemReader),
  waryOfLogs(spellReader),
  waryOfRecords(tableReader),
];

/** Other programs' notations for tables. Each gives null for any text but its own. */
const DIALECTS = [abulafiaParts, perchanceParts];

/** One way to cut a file into rows. Null where the file cannot be cut so. */
type Layout = (warn: Warn) => Pick<Document, 'form' | 'parts'> | null;

/** Any text is a page, so that layout must do clearly better than one that the text was found to have. */
const HEAD_START = 0.15;

const NOTHING = 'This holds no random table, monster, character, item or spell.';

/** A kind that answers a question settles only the rows that were in doubt. */
function verdictOn(document: Document, as: Choices['as']): Verdict {
  const open = judge(document, READERS);
  if (!as) return open;
  const chosen = READERS.filter(({ kind }) => kind === as);
  const isAnswer = open.awards.some(
    ({ reader, rival }) => rival && (rival === as || reader.kind === as),
  );
  return isAnswer ? judge(document, READERS, chosen[0]?.kind) : judge(document, chosen);
}

function readBest(
  layouts: Layout[],
  file: string,
  { as, columns }: Choices,
  mayBeNote = false,
): Reading {
  const name = shortened(cleanText(titleOfFile(file)).replaceAll('\n', ' '), 70);
  const corrections = new Map(columns);
  let best: { verdict: Verdict; written: Document } | undefined;
  for (const layout of layouts) {
    const toBeat = best ? best.verdict.share + HEAD_START : -1;
    const warnings: string[] = [];
    const cut = toBeat < 1 && layout((warning) => warnings.push(warning));
    if (!cut) continue;
    const written = { ...cut, name, warnings };
    const verdict = verdictOn(corrected(written, corrections), as);
    if (verdict.share > toBeat) best = { verdict, written };
    // Its weights would pass for keys, however much of it is code or commentary.
    if (cut.form === 'generator' && verdict.share > 0) break;
  }
  if (!best) refuse(NOTHING);
  const verdict = as ? best.verdict : withoutRecords(best.verdict, mayBeNote);
  if (mayBeNote && !as) askIfProse(verdict);
  askIfClose(verdict);
  const excerptOf = excerptsFrom(best.written, corrections);
  const reading = accountOf(verdict, (rows, { reader }) => excerptOf(rows, reader.kind));
  if (reading.found.length > 0) return reading;
  const nothing = as ? `Nothing in this can be read as ${KIND_NAMES[as].toLowerCase()}.` : NOTHING;
  const sentence = [nothing, ...reading.warnings.slice(0, 1)].join(' ');
  throw new Undecided(sentence, mayBeNote && !as ? ['note'] : []);
}

const asSheet =
  (text: string): Layout =>
  (warn) => {
    const grid = hasPipeTable(text) ? null : delimitedGrid(text, warn);
    return grid && { form: 'sheet', parts: [partOfSheet(grid)] };
  };

const asYaml =
  (text: string): Layout =>
  (warn) => {
    const parts = partsOfYaml(text, warn);
    return parts && { form: 'json', parts };
  };

const asPage =
  (text: string): Layout =>
  (warn) => {
    const lines = unquoted(withWholeStatLines(text));
    const parts = partsWithStatblocks(
      isStatLine(fromMarkdown(lines.slice(0, 1000))) ? lines : unfolded(lines),
      warn,
    );
    const isMarkdown = parts.length > 1 || parts[0]?.blocks.some(({ kind }) => kind === 'grid');
    return { form: isMarkdown ? 'markdown' : 'plain', parts };
  };

/** `name` is the file's, without its extension, and names whatever has no name of its own. */
export function readText(source: string, name: string, choices: Choices): Reading {
  checkSize(source.length);
  const lines = source.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
  if (lines.trim() === '') refuse('This is empty.');
  if (/^<(!doctype|html|\?xml)/i.test(lines.trimStart())) {
    refuse('This is a web page or XML. Open it, copy the text that you want, and paste that.');
  }
  checkLines(lines);
  const text = withPipeTables(lines);
  const dialects = DIALECTS.map(
    (dialect): Layout =>
      (warn) => {
        const parts = dialect(text, warn);
        return parts && { form: 'generator', parts };
      },
  );
  return readBest([...dialects, asYaml(text), asSheet(text), asPage(text)], name, choices, true);
}

export const readJson = (value: unknown, name: string, choices: Choices): Reading =>
  readBest([(warn) => ({ form: 'json', parts: partsOfJson(value, warn) })], name, choices);

export const isWorkbook = (bytes: Uint8Array): boolean => latin1(bytes).startsWith('PK\x03\x04');

export async function readWorkbook(bytes: Uint8Array, name: string, choices: Choices) {
  const { sheetsOf } = await import('./workbook');
  const warnings: string[] = [];
  const sheets = await sheetsOf(bytes, (warning) => warnings.push(warning));
  const asSheets: Layout = (warn) => {
    warnings.forEach(warn);
    return { form: 'sheet', parts: sheets.map(partOfSheet) };
  };
  return readBest([asSheets], name, choices);
}
