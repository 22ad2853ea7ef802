import { freeLandNear, pointOfPin } from '#shared/region/model';
import { sameName } from '#shared/words';
import type { Database } from '#store/database';
import { holdingRows, placeRows } from './holdings';
import { loadRegion, loadSheet, pinOn } from './region';

type Place = ReturnType<typeof placeRows.get>;

export const findPlace = (db: Database, name: string) =>
  placeRows.all(db).find((row) => sameName(row.name, name));

/** New pins spiral out from the middle of the region, clear of each other and of any water. */
function freeSpot(db: Database): { x: number; y: number } {
  const n = db.number('SELECT count(*) FROM places');
  const radius = Math.min(0.42 - (n % 3) * 0.05, 0.22 * Math.sqrt(n));
  const pin = { x: 0.5 + radius * Math.cos(n * 2.4), y: 0.5 + radius * Math.sin(n * 2.4) };
  const { grid, sheet } = loadSheet(db);
  const hex = grid && freeLandNear(loadRegion(db), pointOfPin(sheet, pin));
  return hex === null ? pin : pinOn(db, hex);
}

type NewPlace = Pick<Place, 'name'> & Partial<Omit<Place, 'id'>>;

export const addPlace = (db: Database, place: NewPlace): number =>
  placeRows.insert(db, {
    implied: false,
    town: false,
    notes: '',
    ...(place.x === undefined ? freeSpot(db) : { x: 0, y: 0 }),
    ...place,
  });

export const placeNamed = (db: Database, name: string, implied: boolean): number =>
  findPlace(db, name)?.id ?? addPlace(db, { name, implied });

/** The Holdings that this one's stairs and doors lead to, or come from. */
export const linkedTo = (db: Database, holdingId: number) =>
  holdingRows
    .all(
      db,
      `WHERE id IN (SELECT linkId FROM mapFeatures WHERE holdingId = ?
         UNION SELECT holdingId FROM mapFeatures WHERE linkId = ?) ORDER BY id`,
      holdingId,
      holdingId,
    )
    .map(({ id, name }) => ({ id, name }));

/** A place with people or talk of its own no longer goes with its last Holding. */
export function keepPlace(db: Database, id: number): void {
  if (placeRows.get(db, id).implied) placeRows.update(db, id, { implied: false });
}
