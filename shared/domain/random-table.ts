import { z } from 'zod';
import { name, required, whole } from './fields';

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

export const MAX_ROWS = 50_000;

export const randomTable = z.object({
  name,
  die: required('The die'),
  rows: z
    .array(tableRow)
    .min(1, 'A table needs at least one row.')
    .max(MAX_ROWS, 'A table can have at most 50,000 rows.'),
});
export type RandomTable = z.infer<typeof randomTable>;
