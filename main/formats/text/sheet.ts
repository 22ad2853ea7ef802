import type { Block, Part } from './document';
import { isListHeader, runsAcross } from './entry-lists';
import { fieldOf } from './headers';
import { firstCell, type Grid, type Row, runsOf, widthOf } from './rows';
import { readKey } from './tables/keys';
import { isRollHeader } from './tables/titles';

const MOST_PREAMBLE = 5;

/** Stat tables one under another, as they are copied from a web page. */
const holdsStatTables = (rows: Row[]): boolean =>
  widthOf(rows) === 2 && rows.filter((row) => fieldOf(firstCell(row)) === 'hitDice').length > 1;

const asLine = (row: Row): Row =>
  row.cells.length > 1
    ? { ...row, cells: [`${firstCell(row).replace(/:$/, '')}: ${row.cells[1]}`] }
    : row;

const headsTable = (row: Row): boolean =>
  row.cells.length > 1 &&
  isRollHeader(firstCell(row)) &&
  !row.cells.some((cell) => /^\d+$/.test(cell));

const isPreamble = (run: Row[]): boolean =>
  run.length <= MOST_PREAMBLE &&
  !run.some(
    (row) =>
      isListHeader(row) || headsTable(row) || (row.cells.length > 1 && readKey(firstCell(row))),
  );

/** A grid may hold lists and tables one under another, each with its title above it. */
export function cutAtHeaders(rows: Row[], glue?: string): Block[] {
  if (runsAcross(rows)) return [{ kind: 'grid', rows, glue }];
  const headers = new Set(rows.filter(isListHeader));
  const runs = runsOf(
    rows,
    (row, _, [top]) =>
      headers.has(row) || (top !== undefined && headers.has(top) && headsTable(row)),
  );
  const [first = [], second] = runs;
  if (second && isPreamble(first)) runs.splice(0, 2, [...first, ...second]);
  return runs.flatMap((run, index): Block[] => {
    const endsInTitle = index < runs.length - 1 && run.length > 1 && run.at(-1)?.cells.length === 1;
    if (!endsInTitle) return [{ kind: 'grid', rows: run, glue }];
    return [
      { kind: 'grid', rows: run.slice(0, -1), glue },
      { kind: 'lines', rows: run.slice(-1) },
    ];
  });
}

/** A single column is a list of lines, which may have keys or stats in them. */
export function partOfSheet({ rows, heading, glue }: Grid): Part {
  const isLines = widthOf(rows) <= 1 || holdsStatTables(rows);
  const blocks: Block[] = isLines
    ? [{ kind: 'lines', rows: rows.map(asLine) }]
    : cutAtHeaders(rows, glue);
  return { heading, parent: '', blocks };
}
