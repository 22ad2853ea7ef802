import { itemColumns } from '#shared/domain/library';
import type { RandomTable } from '#shared/domain/random-table';
import { lines } from '../conditions';

/** "Name: description", its price in thalers, and its abilities. */
export type Written = [text: string, price: number | null, abilities: string];

/** `numbered` makes the table from its rows' texts. */
export function stocked(numbered: (texts: string) => RandomTable, items: Written[]): RandomTable {
  const table = numbered(items.map(([text]) => text).join('\n'));
  const columns = items.map(([, price, text]) => itemColumns({ price, abilities: lines(text) }));
  return { ...table, rows: table.rows.map((row, i) => ({ ...row, ...columns[i] })) };
}
