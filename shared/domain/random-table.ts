import { z } from 'zod';
import { name, required, whole } from './fields';

export const tableRow = z.object({
  low: whole('A row’s number', -9999, 99_999),
  high: whole('A row’s number', -9999, 99_999),
  text: required('A row', 2000),
});
export type TableRow = z.infer<typeof tableRow>;

/** A row that adds no words to the row that called its table. */
export const NOTHING = '(nothing)';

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
