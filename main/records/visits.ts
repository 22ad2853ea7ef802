import { z } from 'zod';
import type { Database } from '#store/database';
import { Table } from '#store/table';
import { placeRows } from './holdings';

export const visitRows = new Table(
  'visits',
  'visit',
  z.object({
    id: z.int(),
    placeId: z.int(),
    night: z.int(),
    arrivedAt: z.int(),
    /** Null while the party is there, which is true of one visit at most. */
    leftAt: z.int().nullable(),
  }),
);

export const openVisit = (db: Database) => visitRows.first(db, 'WHERE leftAt IS NULL');

/** Undefined on the road, and in a campaign that has never said where the party is. */
export const placeOfParty = (db: Database) => placeRows.find(db, openVisit(db)?.placeId ?? null);

export const visitsTo = (db: Database, placeId: number) =>
  visitRows.all(db, 'WHERE placeId = ? ORDER BY id DESC', placeId);
