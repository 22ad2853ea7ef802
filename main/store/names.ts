import type { Database } from './database';

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const columnsIn = (db: Database, table: string): string[] =>
  db.texts('SELECT name FROM pragma_table_info(?)', table);
