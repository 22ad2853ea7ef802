import Papa from 'papaparse';
import { fieldOf, fieldsOf } from './headers';
import { isOfAnyKind } from './list-kinds';
import { isStatLine, mentionsStats } from './monsters/stat-line';
import { cleanText, filledCells, firstCell, type Grid, type Row, shareOf, trimmed } from './rows';
import { readKey } from './tables/keys';
import { isPlainWord, isRollHeader } from './tables/titles';
import type { Warn } from './warnings';

const SEPARATORS = ['\t', '|', ';', ','];
const SAMPLE_ROWS = 200;

/** Spreadsheets are told that "=x" is text by an apostrophe, which is no part of it. */
const cellOf = (text: string): string => text && cleanText(text).replace(/^'(?= ?[=+\-@])/, '');

function parse(text: string, delimiter: string): { data: string[][]; broken: boolean } {
  const padded = new RegExp(`(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  const { data, errors } = Papa.parse<string[]>(text.replace(padded, '$1'), {
    delimiter,
    newline: '\n',
  });
  return { data, broken: errors.length > 0 };
}

/** One stray quote would swallow the rows after it, so such a text is read a line at a time. */
function splitCells(text: string, delimiter: string, warn: Warn): string[][] {
  const whole = parse(text, delimiter);
  if (!whole.broken) return whole.data;
  return text.split('\n').map((line, index) => {
    const alone = line.includes('"') ? parse(line, delimiter) : null;
    if (alone && !alone.broken) return alone.data[0] ?? [];
    if (alone && line.split('"').length % 2 === 0) {
      warn(
        `Row ${index + 1} opens a quotation mark and never closes it, so it was read as it stands.`,
      );
    }
    return line.split(delimiter);
  });
}

const isHeader = (cells: string[]): boolean =>
  isOfAnyKind(fieldsOf(cells)) ||
  (cells.some(isRollHeader) && cells.every((cell) => cell.length <= 40)) ||
  cells.filter((cell) => cell && (isPlainWord(cell) || fieldOf(cell))).length > 1;

/** How surely this separator parts cells rather than clauses: 0 is not at all. */
function confidence(sample: string, separator: string): number {
  if (!sample.includes(separator)) return 0;
  const raw = splitCells(sample, separator, () => {}).filter((cells) =>
    cells.some((cell) => cell.trim()),
  );
  const rows: Row[] = raw.map((cells) => ({ at: '', cells: cells.map(cellOf) }));
  const wide = rows.filter((row) => filledCells(row).length > 1);
  const width = shareOf(rows, (row) => row.cells.length > 1);

  // What follows a stat line, as "(1d6), MV near" does, is the rest of it.
  const top = wide.slice(0, 6).find(({ cells }) => isHeader(cells) || isStatLine(cells.join(', ')));
  const headed = top !== undefined && isHeader(top.cells);
  const keyed = shareOf(rows, (row) => {
    const [key = '', result = ''] = filledCells(row);
    if (result && separator !== ',' && readKey(row.cells.at(-1) ?? '')) return true;
    // "1,000 thalers" is not row 1.
    return (
      result &&
      readKey(key) &&
      !(separator === ',' && /^\d{3}\b/.test(result) && row.cells.length === 2)
    );
  });
  if (headed && width > 0.3) return 3 + width + keyed;
  if (keyed >= 0.4) return 2 + keyed;
  if (
    shareOf(wide, (row) => fieldOf(firstCell(row)) !== undefined) > 0.2 &&
    wide.length > 1 &&
    width > 0.6
  )
    return 1.5;

  const columns = raw.at(-1)?.length ?? 0;
  const even = shareOf(raw, (cells) => cells.length === columns);
  const prose = /[,;]/.test(separator) && shareOf(raw, (cells) => cells[1]?.startsWith(' ')) > 0.3;
  return columns > 1 && raw.length > 1 && even >= 0.7 && !prose ? even : 0;
}

/** The first rows that hold anything. */
function sampleOf(text: string): string {
  const lines = text.matchAll(/[^\n]+/g).map(([line]) => line.slice(0, 5000));
  return lines
    .filter((line) => /[^\s,;|]/.test(line))
    .take(SAMPLE_ROWS)
    .toArray()
    .join('\n');
}

const GAP = /(?<=\S) {2,}(?=\S)/g;

/** Columns lined up with spaces are known by a header, and as many gaps in the rows under it. */
function withTabsForGaps(text: string): string {
  const sample = sampleOf(text);
  const rows = sample.split('\n').map((line) => line.trim().split(GAP));
  const header = rows.slice(0, 4).find((cells) => cells.length > 2 && isHeader(cells));
  const isAligned = header && shareOf(rows, (cells) => cells.length === header.length) > 0.6;
  return isAligned && !/[\t|,;]/.test(header.join('')) ? text.replace(GAP, '\t') : text;
}

/** Null for text whose lines are not rows of cells. */
export function delimitedGrid(text: string, warn: Warn): Grid | null {
  const [hint = '', declared] = /^"?sep=([,;|\t])"?\n/i.exec(text) ?? [];
  const body = withTabsForGaps(text.slice(hint.length));
  const sample = sampleOf(body);
  const scores = SEPARATORS.map((separator) => confidence(sample, separator));
  const best = Math.max(...scores);
  const separator = declared ?? (best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined);
  if (!separator) return null;
  const rows = splitCells(body, separator, warn).map((cells, index) => ({
    at: `Row ${index + 1}`,
    cells: cells.some(Boolean) ? cells.map(cellOf) : [],
  }));
  return {
    rows: trimmed(rows),
    heading: '',
    glue: /[,;]/.test(separator) ? `${separator} ` : undefined,
  };
}

/** A sheet of one column has no separators, but it still quotes the cells that hold one. */
export const unquoted = (text: string): string =>
  text.replace(/^"([^"]*(?:""[^"]*)*)"$/gm, (_, cell: string) =>
    cell.replaceAll('""', '"').replaceAll('\n', '<br>'),
  );

/** A stat line may have been cut into cells, some of them quoted. */
export const withWholeStatLines = (text: string): string =>
  text.replace(/^.*$/gm, (line) => {
    const [, before, after] = /([,;])"[^"]*"(?:\1|$)|^"[^"]*"([,;])/.exec(line) ?? [];
    const separator = before ?? after;
    if (!separator || !mentionsStats(line)) return line;
    const { data, broken } = parse(line, separator);
    const whole = data.flat().filter(Boolean).join(`${separator} `);
    return !broken && isStatLine(whole) ? whole : line;
  });
