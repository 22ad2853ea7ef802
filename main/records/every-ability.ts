// Every list of abilities in a campaign, wherever it is kept.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Ability, storedAbilities } from '#shared/domain/ability';
import type { Database } from '#store/database';
import { STORED_TABLES } from './stored-tables';

/** The first is a list of abilities, and the others have such lists inside them. */
const COLUMNS = ['abilities', 'block', 'rules'];

const cells = z.array(z.object({ id: z.int(), json: z.string() }));

/** The log is history, and is left as it was. */
export function rewriteAbilities(db: Database, rewrite: (ability: Ability) => Ability): void {
  for (const { name: table, shape } of STORED_TABLES) {
    for (const column of COLUMNS.filter((one) => one in shape)) {
      const sql = `SELECT id, ${column} AS json FROM ${table} WHERE ${column} LIKE '%"hidden"%'`;
      for (const { id, json } of cells.parse(db.all(sql))) {
        const next: unknown = JSON.parse(json, (key, value) =>
          (key || column) === 'abilities' ? storedAbilities.parse(value).map(rewrite) : value,
        );
        if (isDeepStrictEqual(next, JSON.parse(json))) continue;
        db.write(table, `UPDATE ${table} SET ${column} = ? WHERE id = ?`, JSON.stringify(next), id);
      }
    }
  }
}
