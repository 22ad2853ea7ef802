/** A null id is the party's. */
export interface Purse {
  id: number | null;
  thalers: number;
}

/**
 * What each gives towards a bill of the party's: its own purse first, and then the characters'
 * evenly, as far as they go. The richer give the odd thalers, and nobody goes into debt.
 */
export function chipIn(bill: number, common: Purse, characters: Purse[]): Purse[] {
  const first = Math.min(bill, Math.max(0, common.thalers));
  const payers = characters
    .filter(({ thalers }) => thalers > 0)
    .sort((a, b) => a.thalers - b.thalers);
  let left = bill - first;
  const parts = payers.map(({ id, thalers: has }, i) => {
    const thalers = Math.min(has, Math.floor(left / (payers.length - i)));
    left -= thalers;
    return { id, thalers };
  });
  return [{ id: common.id, thalers: first }, ...parts].filter(({ thalers }) => thalers > 0);
}

export const sumOf = (parts: { thalers: number }[]): number =>
  parts.reduce((sum, { thalers }) => sum + thalers, 0);
