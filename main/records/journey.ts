import { z } from 'zod';
import { roll } from '#shared/domain/dice';
import type { Database } from '#store/database';
import { flag, json, Table } from '#store/table';

const int = z.int();

/** A hex where the region has that hex, and otherwise a pin, so that it outlasts any redrawing. */
const spot = z.object({ x: z.number(), y: z.number(), hex: int.nullable() });
export type StoredSpot = z.infer<typeof spot>;

const check = z.object({ roll, isSpent: z.boolean() }).nullable();

export const journeyRow = new Table(
  'journey',
  'journey',
  z.object({
    id: int,
    spot: json(spot),
    /** `sighted` are the hexes that the party believes it has seen since it went astray. */
    astray: json(z.object({ believed: spot, sighted: z.array(int) })).nullable(),
    goal: json(spot).nullable(),
    goalPlaceId: int.nullable(),
    headway: int,
    today: json(
      z.object({ day: int, spent: int, foraged: int, encounter: check, lost: check }),
    ).nullable(),
    mounted: flag,
    boat: flag,
  }),
);
export type Journey = ReturnType<typeof journeyRow.get>;

/** Undefined until the party has been put on the region. */
export const journeyOf = (db: Database) => journeyRow.find(db, 1);

/** Where on the region a Trove was let fall, with the Trove's id. */
export const waysideRows = new Table(
  'waysideTroves',
  'dropped Trove',
  z.object({ id: int, spot: json(spot) }),
);

export const weatherRows = new Table(
  'ruledWeather',
  'weather',
  z.object({ id: int, day: int, name: z.string(), foul: flag }),
);

/** The town that the party was last in, or 0. */
export const lastTownId = (db: Database): number =>
  db.number(
    'SELECT placeId FROM visits JOIN places ON places.id = placeId WHERE town ORDER BY visits.id DESC LIMIT 1',
  );
