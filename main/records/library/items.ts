import { isItemKind, readItem } from '#shared/items';
import { refuse } from '#shared/refusal';
import type { Database, Value } from '#store/database';
import { randomTables, tableRows } from './tables';

function itemsWhere(db: Database, condition: string, ...values: Value[]) {
  const roles = new Map(randomTables.all(db).map(({ id, role }) => [id, role]));
  return tableRows
    .all(db, `WHERE name IS NOT NULL AND ${condition} ORDER BY tableId, low, id`, ...values)
    .flatMap(({ id, tableId, text, price, abilities }) => {
      const role = roles.get(tableId);
      return isItemKind(role) ? { id, role, ...readItem(text), price, abilities } : [];
    });
}

export const itemOf = (db: Database, id: number) =>
  itemsWhere(db, 'id = ?', id)[0] ?? refuse('That item is no longer in the campaign.');

export const itemsOf = (db: Database) => itemsWhere(db, 'true');

export const itemsOfKind = (db: Database, role: string) =>
  itemsWhere(db, 'tableId IN (SELECT id FROM randomTables WHERE role = ?)', role);

export const itemsNamed = (db: Database, name: string) =>
  itemsWhere(db, 'name = ? COLLATE NOCASE', name);

export const itemsHolding = (db: Database, letters: string) =>
  itemsWhere(db, 'instr(lower(name), lower(?))', letters);
