// To save paper, a list is often folded into two or three, side by side under the same headers.
import { fieldOf, headerKey } from './headers';
import type { Row } from './rows';

/** How many columns each fold has, with any gap after it. Null for a list that is not folded. */
export function foldOf(header: string[]): number | null {
  const keys = header.map(headerKey);
  const width = keys.indexOf(keys[1] ?? '', 2) - 1;
  if (width < 2 || !keys[1]) return null;
  const repeats = keys.every((key, at) => at % width === 0 || key === keys[at % width]);
  // "Weapon, Cost, Armour, Cost" is folded, but "Name, Attack, Damage, Attack" is not.
  const namesGoods = (label = '') => [undefined, 'item', 'gear', 'armour'].includes(fieldOf(label));
  const arePriced = header.some((label) => fieldOf(label) === 'price');
  const areNames =
    keys[0] === keys[width] || (arePriced && namesGoods(header[0]) && namesGoods(header[width]));
  return repeats && areNames ? width : null;
}

/** Each fold under the one before it. */
export const unfoldedRows = (rows: Row[], width: number, columns: number): Row[] =>
  Array.from({ length: Math.ceil(columns / width) }, (_, fold) =>
    rows.map((row) => ({ ...row, cells: row.cells.slice(fold * width, (fold + 1) * width) })),
  )
    .flat()
    .filter(({ cells }) => cells.some(Boolean));
