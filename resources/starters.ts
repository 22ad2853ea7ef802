import { type Item, itemOfRow, type LibraryEntry } from '#shared/domain/library';
import type { RandomTable } from '#shared/domain/random-table';
import { ITEM_KINDS, type ItemKind } from '#shared/items';
import { TABLE_ROLES, type TableRole } from '#shared/library-sections';
import { STARTER_BESTIARY } from './bestiary';
import { STARTER_CONDITIONS } from './conditions';
import { TABLES_FOR_PLAY } from './play-tables';
import { STARTER_SPELLS } from './spells';
import { STARTER_TABLES } from './tables';

export const starterTable = (name: string, role: TableRole | null): RandomTable | undefined =>
  role ? STARTER_TABLES[role] : TABLES_FOR_PLAY.find((table) => table.name === name);

export const starterItems = (role: ItemKind): Item[] =>
  STARTER_TABLES[role].rows.map((row) => itemOfRow(role, row));

/** Every starter, in the form that a library file has. */
export function starterEntries(): LibraryEntry[] {
  return [
    ...STARTER_BESTIARY.map((entry) => ({ kind: 'monster' as const, ...entry })),
    ...STARTER_SPELLS.map((spell) => ({ kind: 'spell' as const, ...spell })),
    ...ITEM_KINDS.flatMap(starterItems).map((item) => ({ kind: 'item' as const, ...item })),
    ...STARTER_CONDITIONS.map((condition) => ({ kind: 'condition' as const, ...condition })),
    ...TABLE_ROLES.map((role) => ({ kind: 'table' as const, role, ...STARTER_TABLES[role] })),
    ...TABLES_FOR_PLAY.map((table) => ({ kind: 'table' as const, role: null, ...table })),
  ];
}
