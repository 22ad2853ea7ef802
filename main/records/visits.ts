import { z } from 'zod';
import type { Database } from '#store/database';
import { Table } from '#store/table';
import { placeRows } from './holdings';
import { journeyOf } from './journey';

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

/** Whether the campaign keeps track of where the party is. */
export const isPartyPlaced = (db: Database): boolean =>
  (journeyOf(db) ?? openVisit(db)) !== undefined;

/** Null in a campaign that does not keep track. On the road, there is no place. */
export function whereaboutsOf(db: Database) {
  if (!isPartyPlaced(db)) return null;
  const place = placeOfParty(db);
  return { place: place ? { id: place.id, name: place.name, town: place.town } : null };
}

/** The one that the party was in last, or else the oldest. */
export const latestTown = (db: Database) =>
  placeRows.first(
    db,
    'WHERE town ORDER BY (SELECT max(id) FROM visits WHERE placeId = places.id) DESC, id',
  );
