import { z } from 'zod';
import { ITEM_KINDS, type ItemKind, readItem, writeItem } from '../items';
import { TABLE_ROLES } from '../library-sections';
import { abilities } from './ability';
import { spellText } from './creature';
import { line, required, thalers } from './fields';
import { bestiaryEntry } from './monster';
import { randomTable, type TableRow } from './random-table';

export const itemFields = z.object({
  role: z.enum(ITEM_KINDS),
  name: required('The name', 2000).regex(/^.[^:]*$/s, 'An item’s name cannot hold a colon.'),
  text: line('The description', 2000),
  /** In thalers. Null for what is not for sale. */
  price: thalers.nullable(),
  abilities,
});

export const item = itemFields.refine((written) => writeItem(written).length <= 2000, {
  error: 'An item can be at most 2,000 characters long.',
  path: ['text'],
});
export type Item = z.infer<typeof item>;

export const itemOfRow = (role: ItemKind, { text, price, abilities = [] }: TableRow): Item => ({
  role,
  ...readItem(text),
  price: price ?? null,
  abilities,
});

/** What an item adds to its row, which leaves out whatever it lacks. */
export const itemColumns = ({ price, abilities }: Pick<Item, 'price' | 'abilities'>) => ({
  ...(price !== null && { price }),
  ...(abilities.length > 0 && { abilities }),
});

export const conditionKind = z.object({ name: required('The name', 80), abilities });

/** Anything that a library holds, in the form in which it travels between campaigns. */
export const libraryEntry = z.discriminatedUnion(
  'kind',
  [
    bestiaryEntry.extend({ kind: z.literal('monster') }),
    spellText.extend({ kind: z.literal('spell') }),
    item.safeExtend({ kind: z.literal('item') }),
    conditionKind.extend({ kind: z.literal('condition') }),
    randomTable.extend({ kind: z.literal('table'), role: z.enum(TABLE_ROLES).nullish() }),
  ],
  'It is not a monster, spell, item, condition or table.',
);
export type LibraryEntry = z.infer<typeof libraryEntry>;
