import { headerKey } from '../headers';
import { filledCells, firstCell, type Row, shareOf, transposed, trimmed, widthOf } from '../rows';
import { follows, readKey } from './keys';
import { isKeyHeader, isRollHeader } from './titles';
import { fromKeysByPlace, fromSquare } from './two-way';

const FROM = /^(roll|range)?(min(imum)?|low|from|start)(roll)?$/;
const TO = /^(roll|range)?(max(imum)?|high|to|end)(roll)?$/;
const WEIGHT = /^(weight|chance|frequency|probability|odds)s?$/;

const without = (cells: string[], ...columns: number[]): string[] =>
  cells.filter((_, column) => !columns.includes(column));

const columnOf = (rows: Row[], column: number): string[] =>
  rows.map((row) => row.cells[column] ?? '').filter(Boolean);

const holdsKeys = (rows: Row[], column: number): boolean =>
  shareOf(columnOf(rows.slice(0, 200), column), (cell) => readKey(cell)) >= 0.5;

/** From 1, without a break. */
function countsUp(cells: string[]): boolean {
  const keys = cells.map((cell) => readKey(cell));
  return (
    keys.length > 2 && keys.every((key, at) => key && key.low === (keys[at - 1]?.high ?? 0) + 1)
  );
}

/** Where each table begins, when several stand side by side or one is folded into columns. */
function keyColumns(header: Row, body: Row[]): number[] {
  if (!readKey(firstCell(header))) {
    const first = header.cells.findIndex((cell, at) => isRollHeader(cell) && holdsKeys(body, at));
    const heads = (cell: string) =>
      isRollHeader(cell) || (first < 0 && cell !== '' && cell === firstCell(header));
    return header.cells.flatMap((cell, at) => (heads(cell) && holdsKeys(body, at) ? [at] : []));
  }
  const starts = [0];
  header.cells.forEach((cell, column) => {
    const start = starts.at(-1) ?? 0;
    const key = readKey(cell);
    const last = key && readKey(columnOf(body, start).at(-1) ?? '');
    const hasResult = column > start + 1 && column < header.cells.length - 1;
    if (key && last && hasResult && follows(last, key)) starts.push(column);
  });
  return starts;
}

/** A Min and a Max column, or a Weight, say what a key would. */
function keyedByOtherMeans(header: Row, body: Row[]): Row[] | null {
  const find = (name: RegExp) =>
    header.cells.findIndex((cell, at) => name.test(headerKey(cell)) && holdsKeys(body, at));
  const rekeyed = (columns: number[], key: (cells: string[]) => string) =>
    [header, ...body].map((row) => ({
      ...row,
      cells: [row === header ? 'Roll' : key(row.cells), ...without(row.cells, ...columns)],
    }));

  const [from, to, weight] = [find(FROM), find(TO), find(WEIGHT)];
  if (from >= 0 && to >= 0) {
    return rekeyed([from, to], (cells) => [cells[from], cells[to]].filter(Boolean).join(' to '));
  }
  // Beside other columns, a weight is more likely what a thing weighs.
  const weighs = (row: Row) => /^[1-9]\d{0,2} ?%?$/.test(row.cells[weight] ?? '');
  const keyed = weight !== 0 && isKeyHeader(firstCell(header)) && holdsKeys(body, 0);
  if (weight < 0 || header.cells.length > 2 || keyed || !body.every(weighs)) return null;
  let total = 0;
  return rekeyed([weight], (cells) => {
    const low = total + 1;
    total += Number.parseInt(cells[weight] ?? '', 10);
    return `${low} to ${total}`;
  });
}

const isWide = (row: Row): boolean => filledCells(row).length > 1;

/** Which row names the roll, or -1. Under a full row, as in "HD, 2d8, 1d4", dice are values. */
export function rollHeaderIn(rows: Row[]): number {
  const top = rows.slice(0, 10);
  return top.findIndex((row, at) => {
    const isFirst = top
      .slice(0, at)
      .every((above) => filledCells(above).length < filledCells(row).length);
    return isWide(row) && (isFirst ? row.cells : row.cells.slice(0, 1)).some(isRollHeader);
  });
}

/** However a grid lays out its tables, puts them one under another with their keys on the left. */
export function keysFirst(rows: Row[]): Row[] {
  const headed = rollHeaderIn(rows);
  const top = headed >= 0 ? headed : rows.findIndex(isWide);
  const [header, ...body] = rows.slice(top);
  if (top < 0 || !header) return rows;
  const titles = rows.slice(0, top);

  const runsAcross = shareOf(header.cells, (cell) => readKey(cell)) > 0.6;
  if (body.length === 1 && header.cells.length > 3 && runsAcross) {
    return [...titles, ...transposed([header, ...body])];
  }
  const rekeyed =
    keyedByOtherMeans(header, body) ?? fromSquare(header, body) ?? fromKeysByPlace(header, body);
  if (rekeyed) return [...titles, ...rekeyed];

  const last = header.cells.length - 1;
  const all = [header, ...body];
  const keysLast = headed < 0 && !holdsKeys(all, 0) && countsUp(columnOf(all, last));
  // A spell or a bow has a range too.
  const isDistance = (column: number) =>
    column > 0 &&
    headerKey(header.cells[column] ?? '') === 'range' &&
    (readKey(columnOf(body, column)[0] ?? '')?.low ?? 0) > 3;
  const starts = keysLast ? [last] : keyColumns(header, body).filter((at) => !isDistance(at));
  const [first = 0] = starts;
  if (starts.length > 1 && first === 0) {
    const width = widthOf(rows);
    return starts.flatMap((start, index) =>
      trimmed(
        rows.map((row) => ({ ...row, cells: row.cells.slice(start, starts[index + 1] ?? width) })),
      ),
    );
  }
  if (first === 0) return rows;
  const moved = (row: Row) => ({
    ...row,
    cells: [row.cells[first] ?? '', ...without(row.cells, first)],
  });
  return [...titles, ...[header, ...body].map(moved)];
}
