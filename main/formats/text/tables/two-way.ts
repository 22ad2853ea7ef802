// Tables that are read both across and down.
import { firstCell, type Row } from '../rows';
import { follows, readKey } from './keys';
import { isRollHeader, readTitle } from './titles';

const countsFaces = (cells: string[]): boolean =>
  [4, 6, 8].includes(cells.length) && cells.every((cell, at) => cell === `${at + 1}`);

/** A d66 as a square: one die picks the row, and the other the column. */
export function fromSquare(header: Row, body: Row[]): Row[] | null {
  const corner = firstCell(header);
  const { die } = readTitle(corner);
  const isTwoDice = !die || die.faces || /d\d.+d\d/i.test(corner);
  if (!isTwoDice || !countsFaces(header.cells.slice(1)) || !countsFaces(body.map(firstCell))) {
    return null;
  }
  const rows = body.flatMap(({ at, cells }) =>
    header.cells.slice(1).map((face, column) => ({
      at: `${at}, column ${column + 2}`,
      cells: [`${cells[0]}${face}`, cells[column + 1] ?? ''],
    })),
  );
  return body.some((row) => row.cells.length > header.cells.length) ? null : rows;
}

const isBlank = (cell = ''): boolean => /^[-–—]*$/.test(cell);

/** One column of results, and a column of keys for each place: a table for each. */
export function fromKeysByPlace(header: Row, body: Row[]): Row[] | null {
  if (header.cells.some((cell) => !cell || isRollHeader(cell) || readKey(cell))) return null;
  const rowsIn = (column: number) => body.filter((row) => !isBlank(row.cells[column]));
  const holdsKeys = (column: number) => {
    const keys = rowsIn(column).map((row) => readKey(row.cells[column] ?? ''));
    const chained = keys.every((key, at) => {
      const before = keys[at - 1];
      return key && (before ? follows(before, key) : key.low <= 3);
    });
    return chained && keys.some((key) => key && key.high > key.low);
  };
  const columns = header.cells.map((_, column) => column);
  const places = columns.filter(holdsKeys);
  const [result, other] = columns.filter((column) => !places.includes(column));
  if (places.length < 2 || result === undefined || other !== undefined) return null;
  if (body.some((row) => places.every((column) => isBlank(row.cells[column])))) return null;
  return places.flatMap((column) => [
    { at: header.at, cells: ['Roll', header.cells[column] ?? ''] },
    ...rowsIn(column).map(({ at, cells }) => ({
      at,
      cells: [cells[column] ?? '', cells[result] ?? ''],
    })),
  ]);
}
