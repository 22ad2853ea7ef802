import type { z } from 'zod';
import type { Database } from './database';

/** A setting kept in the campaign file but outside its history. One that cannot be read starts afresh. */
export function preference<T>(key: string, schema: z.ZodType<T>, initial: T) {
  return {
    get(db: Database): T {
      const sql = 'SELECT value FROM preferences WHERE key = ? AND json_valid(value)';
      const [stored] = db.texts(sql, key).map((json) => schema.safeParse(JSON.parse(json)).data);
      return stored ?? initial;
    },
    set(db: Database, value: T): void {
      const sql =
        'INSERT INTO preferences VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value';
      db.write('preferences', sql, key, JSON.stringify(value));
    },
  };
}
