import { itemColumns } from '#shared/domain/library';
import type { RandomTable } from '#shared/domain/random-table';
import { lines } from '../conditions';

/** "Name: description", its price in thalers, and its abilities. */
export type Written = [text: string, price: number | null, abilities: string];

/** `numbered` makes the table from its rows' texts. */
export function stocked(numbered: (texts: string) => RandomTable, items: Written[]): RandomTable {
  const table = numbered(items.map(([text]) => text).join('\n'));
  let rows: RandomTable['rows'] | undefined;
  return {
    ...table,
    // As with `withLines`, nothing is read at launch.
    get rows() {
      rows ??= table.rows.map((row, i) => {
        const [, price = null, text = ''] = items[i] ?? [];
        return { ...row, ...itemColumns({ price, abilities: lines(text) }) };
      });
      return rows;
    },
  };
}
