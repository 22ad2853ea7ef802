import { z } from 'zod';
import { abilities } from './ability';
import { name, required, thalers, whole } from './fields';

export const tableRow = z.object({
  low: whole('A row’s number', -9999, 99_999),
  high: whole('A row’s number', -9999, 99_999),
  text: required('A row', 2000),
});

/** A row that is an item has these too, wherever its table goes. */
const wholeRow = tableRow.extend({ price: thalers.nullish(), abilities: abilities.optional() });
export type TableRow = z.infer<typeof wholeRow>;

/** A row that adds no words to the row that called its table. */
export const NOTHING = '(nothing)';

export const MAX_ROWS = 50_000;

export const randomTable = z.object({
  name,
  die: required('The die'),
  rows: z
    .array(wholeRow)
    .min(1, 'A table needs at least one row.')
    .max(MAX_ROWS, 'A table can have at most 50,000 rows.'),
});
export type RandomTable = z.infer<typeof randomTable>;
