import type { Item } from '#shared/domain/library';
import { isItemKind, readItem, writeItem } from '#shared/items';
import type { Database, Value } from '#store/database';
import { appendRow, evenOut, randomTables, tableFor, tableRows } from './tables';

export function itemsOf(db: Database, condition = 'true', ...values: Value[]) {
  const roles = new Map(randomTables.all(db).map(({ id, role }) => [id, role]));
  return tableRows
    .all(db, `WHERE name IS NOT NULL AND ${condition} ORDER BY tableId, low, id`, ...values)
    .flatMap(({ id, tableId, text }) => {
      const role = roles.get(tableId);
      return isItemKind(role) ? { id, role, ...readItem(text) } : [];
    });
}

export function addItem(db: Database, item: Item): number {
  const table = tableFor(db, item.role);
  const id = appendRow(db, table, writeItem(item));
  evenOut(db, table);
  return id;
}
