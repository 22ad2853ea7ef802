import { z } from 'zod';
import type { Gear } from '#shared/domain/gear';
import type { Database } from '#store/database';
import { Table } from '#store/table';
import { gearRows } from './character-rows';
import { loadCharacters } from './characters';

/** The Holdings that need no torch, each with its own id. */
export const litRows = new Table('litHoldings', 'lit Holding', z.object({ id: z.int() }));

export const isLit = (db: Database, holdingId: number): boolean =>
  litRows.find(db, holdingId) !== undefined;

export function setLit(db: Database, holdingId: number, lit: boolean): void {
  litRows.remove(db, holdingId);
  if (lit) litRows.insert(db, {}, ['id', holdingId]);
}

export const commonSupplies = (db: Database): Gear[] =>
  gearRows.all(db, 'WHERE characterId IS NULL AND supply NOT NULL ORDER BY id');

/** These characters, and all who are under a hardship already. */
export const withTheAfflicted = (db: Database, ids: number[]) =>
  loadCharacters(
    db,
    "hardships <> '[]' OR id IN (SELECT value FROM json_each(?))",
    JSON.stringify(ids),
  );

export const anyoneAfflicted = (db: Database): boolean =>
  db.number("SELECT 1 FROM characters WHERE hardships <> '[]'") > 0;

export const endAllHunger = (db: Database): void => {
  db.run('UPDATE characters SET daysUnfed = 0 WHERE daysUnfed > 0');
};
