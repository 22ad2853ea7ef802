// Adds and removes a table's rows, and the items that are its rows, renumbering as they need.
import { hasRowIn, numberedTable, renumber } from '#records/library/numbering';
import {
  findTableFor,
  randomTables,
  storeTable,
  type TableInfo,
  tableRows,
  textColumns,
} from '#records/library/tables';
import { STARTER_TABLES } from '#resources/tables';
import { checkAbilities } from '#rules/library/checks';
import { freeName } from '#rules/library/names';
import type { Range } from '#rules/tables/coverage';
import { afterRemoving, beforeAdding } from '#rules/tables/numbering';
import type { Item } from '#shared/domain/library';
import { writeItem } from '#shared/items';
import type { TableRole } from '#shared/library-sections';
import type { Database } from '#store/database';

/** A campaign that is older than a role gets an empty table for it when one is first needed. */
export function ensureTable(db: Database, role: TableRole): TableInfo {
  const found = findTableFor(db, role);
  if (found) return found;
  const name = freeName(STARTER_TABLES[role].name, randomTables.all(db));
  return randomTables.get(db, randomTables.insert(db, { role, name, die: '1d1' }));
}

/** Likewise, but with the house default's rows. */
export function ensureStarter(db: Database, role: TableRole): TableInfo {
  if (!findTableFor(db, role)) storeTable(db, ensureTable(db, role).id, STARTER_TABLES[role]);
  return ensureTable(db, role);
}

function openGap(db: Database, tableId: number): Range & { tableId: number } {
  const { key, renumbering } = beforeAdding(numberedTable(db, tableId));
  if (renumbering) renumber(db, tableId, renumbering);
  return { tableId, low: key, high: key };
}

function closeGap(db: Database, gone: Range & { tableId: number }): void {
  if (hasRowIn(db, gone.tableId, gone)) return;
  const renumbering = afterRemoving(numberedTable(db, gone.tableId), gone);
  if (renumbering) renumber(db, gone.tableId, renumbering);
}

export const addRow = (
  db: Database,
  table: TableInfo,
  text: string,
  { price, abilities }: Pick<Item, 'price' | 'abilities'> = { price: null, abilities: [] },
): number =>
  tableRows.insert(db, { ...openGap(db, table.id), ...textColumns(table, text), price, abilities });

export function removeRow(db: Database, id: number): void {
  const row = tableRows.get(db, id);
  tableRows.remove(db, id);
  closeGap(db, row);
}

export const addItem = (db: Database, item: Item): number =>
  addRow(db, ensureTable(db, item.role), writeItem(item), item);

/** An item whose kind changes moves to that kind's table, and keeps its id. */
export function saveItem(db: Database, id: number, item: Item): void {
  checkAbilities('abilities', item.abilities);
  const table = ensureTable(db, item.role);
  const before = tableRows.get(db, id);
  const moves = before.tableId !== table.id;
  tableRows.update(db, id, {
    ...(moves && openGap(db, table.id)),
    ...textColumns(table, writeItem(item)),
    price: item.price,
    abilities: item.abilities,
  });
  if (moves) closeGap(db, before);
}
