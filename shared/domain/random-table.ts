import { z } from 'zod';
import { type diceText, required, whole } from './fields';

/** The tables that the rules themselves roll on. */
export const TABLE_ROLES = [
  'kit',
  'gear-steel',
  'gear-magic',
  'gear-arts',
  'plot-devices',
  'trinkets',
  'magic-items',
  'great-items',
  'goods',
  'names',
  'ambitions',
  'trades',
  'holding-names',
  'rooms-crypt',
  'rooms-cave',
  'rooms-stronghold',
  'thresholds',
] as const;
export type TableRole = (typeof TABLE_ROLES)[number];

export const tableRow = z.object({
  low: whole('A row’s number', -9999, 99_999),
  high: whole('A row’s number', -9999, 99_999),
  text: required('A row', 2000),
});
export type TableRow = z.infer<typeof tableRow>;

export interface RandomTable {
  name: string;
  die: z.infer<typeof diceText>;
  rows: TableRow[];
}
