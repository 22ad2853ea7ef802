import type { Roll } from '#shared/domain/dice';
import type { RandomTable, TableRole, TableRow } from '#shared/domain/random-table';
import { refuse } from '#shared/refusal';
import type { Ask, Dice } from './dice';

export type Tables = (role: TableRole) => RandomTable;

/** A roll that falls in a gap takes the nearest row. */
export function rollOn(dice: Dice, table: RandomTable, ask: Ask): { roll: Roll; text: string } {
  const roll = dice.roll(table.die, ask);
  const distance = (row: TableRow) => Math.max(0, row.low - roll.value, roll.value - row.high);
  const [row] = table.rows.toSorted((a, b) => distance(a) - distance(b));
  return { roll, text: row?.text ?? refuse(`The table “${table.name}” has no rows.`) };
}

/** Different rows for as long as the table has them, with no dice asked for. */
export function drawFrom(dice: Dice, table: RandomTable, count: number): string[] {
  const drawn: string[] = [];
  for (let tries = 0; drawn.length < count; tries++) {
    const { text } = rollOn(dice, table, { who: '', why: table.name, roller: 'app' });
    if (!drawn.includes(text) || tries >= count * 20) drawn.push(text);
  }
  return drawn;
}
