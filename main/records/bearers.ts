import { z } from 'zod';
import type { Database } from '#store/database';
import { Table } from '#store/table';
import { type Trove, troveRows } from './holdings';
import { waysideRows } from './journey';

const int = z.int();

export const bearerRows = new Table(
  'troveBearers',
  'bearer',
  z.object({ id: int, troveId: int, characterId: int }),
);

/** Where a Trove was let fall, with the Trove's id. */
export const droppedRows = new Table(
  'droppedTroves',
  'dropped Trove',
  z.object({ id: int, holdingId: int, x: z.number(), y: z.number() }),
);

/** Even those who are down. A Trove that was taken in format 1 has none. */
export const bearerIdsOf = (db: Database, troveId: number): number[] =>
  bearerRows.of(db, ['troveId', troveId]).map(({ characterId }) => characterId);

export function setBearers(db: Database, troveId: number, characterIds: number[]): void {
  for (const { id } of bearerRows.of(db, ['troveId', troveId])) bearerRows.remove(db, id);
  for (const characterId of characterIds) bearerRows.insert(db, { troveId, characterId });
}

/** Each with those of its bearers who are on their feet. */
export const carriedTroves = (db: Database): { trove: Trove; bearerIds: number[] }[] =>
  troveRows.all(db, "WHERE state = 'carried' ORDER BY id").map((trove) => ({
    trove,
    bearerIds: db.numbers(
      `SELECT characterId FROM troveBearers JOIN characters ON characters.id = characterId
       WHERE troveId = ? AND hits > 0 ORDER BY troveBearers.id`,
      trove.id,
    ),
  }));

/** Only a carried Trove has bearers, and only a found one lies where it was dropped. */
export function forgetFormerPlaces(db: Database): void {
  const unless = (id: string, state: string) =>
    `WHERE (SELECT state FROM troves WHERE troves.id = ${id}) <> '${state}'`;
  for (const { id } of bearerRows.all(db, unless('troveId', 'carried'))) bearerRows.remove(db, id);
  for (const { id } of [
    ...droppedRows.all(db, unless('droppedTroves.id', 'found')),
    ...waysideRows.all(db, unless('waysideTroves.id', 'found')),
  ])
    forgetDrop(db, id);
}

export function forgetDrop(db: Database, troveId: number): void {
  droppedRows.remove(db, troveId);
  waysideRows.remove(db, troveId);
}
