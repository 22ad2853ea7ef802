import { checkColumns } from '../limits';

/** A row of a sheet, or a line of a page as a row of one cell. Never empty. */
export interface Row {
  /** Where a GM would look for it: "Row 4", "Line 12". No two rows of a file have the same. */
  at: string;
  cells: string[];
  /** An empty row lies above it. */
  spaced?: boolean;
  /** How a page set it apart. */
  mark?: 'bullet' | 'indent' | 'caption' | 'header';
  /** What other tables call its table by. One row of the table has it. */
  id?: string;
  /** In a block of data, the document that it stands for. */
  data?: unknown;
}

/** Rows and columns, from delimited text, a worksheet or a table in a page. */
export interface Grid {
  rows: Row[];
  /** The heading or sheet name above it. */
  heading: string;
  /** Puts together again a cell that was split for want of quotes. */
  glue?: string;
}

/** Leaves single spaces and single line breaks, and none at either end. */
export const cleanText = (text: string): string =>
  text
    .replace(/\p{Cc}\[[\d;]{1,12}m|[^\P{Cc}\t-\r]|[\u200b\ufeff\u00ad]/gu, '')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\s{2,}|[^\S \n]/g, (space) => (/[\r\n]/.test(space) ? '\n' : ' '))
    .trim()
    .normalize();

export const firstCell = (row: Row | undefined): string => row?.cells[0] ?? '';

export const filledCells = (row: Row): string[] => row.cells.filter(Boolean);

export const widthOf = (rows: Row[]): number =>
  rows.reduce((most, row) => Math.max(most, row.cells.length), 0);

/** Drops empty rows, and empty cells on either side. A spreadsheet seldom starts at A1. */
export function trimmed(rows: Row[]): Row[] {
  const kept: Row[] = [];
  let spaced = false;
  for (const row of rows) {
    const end = row.cells.findLastIndex(Boolean) + 1;
    checkColumns(end, row.at);
    if (end > 0)
      kept.push({ ...row, cells: row.cells.slice(0, end), spaced: spaced || row.spaced });
    spaced = end === 0;
  }
  const startOf = (row: Row) => row.cells.findIndex(Boolean);
  const wide = kept.filter((row) => filledCells(row).length > 1);
  const margin = wide.reduce((least, row) => Math.min(least, startOf(row)), Infinity);
  return kept.map((row) => ({ ...row, cells: row.cells.slice(Math.min(margin, startOf(row))) }));
}

/** Puts together again the last of `width` cells, where it was split for want of quotes. */
export const rejoined = (cells: string[], width: number, glue: string | undefined): string[] =>
  glue && cells.length > width
    ? [
        ...cells.slice(0, width - 1),
        cells
          .slice(width - 1)
          .filter(Boolean)
          .join(glue),
      ]
    : cells;

export const transposed = (rows: Row[]): Row[] =>
  Array.from({ length: widthOf(rows) }, (_, column) => ({
    at: `${rows[0]?.at}, column ${column + 1}`,
    cells: rows.map((row) => row.cells[column] ?? ''),
  }));

/** Cuts `items` before each one that `starts` a new run. */
export function runsOf<T>(
  items: T[],
  starts: (item: T, index: number, run: T[]) => boolean,
): T[][] {
  const runs: T[][] = [];
  items.forEach((item, index) => {
    const run = runs.at(-1);
    if (run && !starts(item, index, run)) run.push(item);
    else runs.push([item]);
  });
  return runs;
}

export const shareOf = <T>(items: T[], test: (item: T, index: number) => unknown): number =>
  items.length === 0 ? 0 : items.filter(test).length / items.length;
