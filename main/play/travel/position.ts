// Where the party is on the region, and where it believes that it is.
import {
  type Journey,
  journeyOf,
  journeyRow,
  type StoredSpot,
  waysideRows,
} from '#records/journey';
import { loadRegion, setHexesKnown, setPlaceKnown } from '#records/region';
import { placeOfParty } from '#records/visits';
import { asBelieved, inSightOf, trulySighted } from '#rules/travel/sight';
import type { Point } from '#shared/map/squares';
import { centreOfHex, isOnGrid } from '#shared/region/hexes';
import { nearestHex, pinAt, pointOfPin, type Region } from '#shared/region/model';
import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import { arriveAt, leavePlace } from '../town/visits';

export const spotAt = ({ grid, sheet }: Region, at: Point): StoredSpot => ({
  ...pinAt(sheet, at),
  hex: grid && nearestHex(grid, at),
});

/** Among hexes, it is always the middle of one. */
export function pointOf({ grid, sheet }: Region, { hex, ...pin }: StoredSpot): Point {
  const point = pointOfPin(sheet, pin);
  if (!grid) return point;
  return centreOfHex(grid, hex !== null && isOnGrid(grid, hex) ? hex : nearestHex(grid, point));
}

export interface Position {
  at: Point;
  /** Where the players believe that they are. Null unless they are lost. */
  believed: Point | null;
  placeId: number | null;
}

/** Null until the party has been put on the region. It goes along with a place that is moved. */
export function positionOf(db: Database, region: Region): Position | null {
  const placeId = placeOfParty(db)?.id;
  const place = region.places.find(({ id }) => id === placeId);
  if (place)
    return { at: pointOf(region, spotAt(region, place.at)), believed: null, placeId: place.id };
  const journey = journeyOf(db);
  if (!journey) return null;
  const believed = journey.astray && pointOf(region, journey.astray.believed);
  return { at: pointOf(region, journey.spot), believed, placeId: null };
}

/** All that the players' map may be made from. Nothing in it tells whether they are lost. */
export function believedRegion(db: Database): { region: Region; party: Point | null } {
  const region = loadRegion(db);
  const position = positionOf(db, region);
  if (!position?.believed) return { region, party: position?.at ?? null };
  const { at, believed } = position;
  const sighted = journeyOf(db)?.astray?.sighted ?? [];
  return { region: asBelieved(region, { at, believed, sighted }), party: believed };
}

/** Changes the journey, which begins at that point if there is none yet. */
export function saveJourney(db: Database, region: Region, at: Point, change: Partial<Journey>) {
  const spot = spotAt(region, at);
  const idle = { astray: null, goal: null, goalPlaceId: null, headway: 0, today: null };
  if (!journeyOf(db)) journeyRow.insert(db, { ...idle, spot, mounted: false, boat: false });
  journeyRow.update(db, 1, { ...change, spot });
}

export function reveal(db: Database, region: Region, entered: Point[]): void {
  if (region.grid) setHexesKnown(db, inSightOf(region, entered), true);
}

/** What the party saw while it was lost goes on its map, where it truly lies. */
export function findBearings(db: Database, region: Region): void {
  const { spot, astray } = journeyOf(db) ?? {};
  if (!spot || !astray) return;
  const [at, believed] = [pointOf(region, spot), pointOf(region, astray.believed)];
  if (region.grid) setHexesKnown(db, trulySighted(region, { ...astray, at, believed }), true);
  journeyRow.update(db, 1, { astray: null });
}

/** Puts the party at a place or a point, with no time passing. Whoever calls it says so in the log. */
export function putParty(ctx: CommandContext, where: { placeId: number } | { at: Point }): void {
  const { db } = ctx;
  const region = loadRegion(db);
  const placeId = 'placeId' in where ? where.placeId : null;
  findBearings(db, region);
  if (placeId === null) leavePlace(ctx);
  else {
    arriveAt(ctx, placeId);
    setPlaceKnown(db, placeId, true);
  }
  const at = 'at' in where ? where.at : positionOf(db, region)?.at;
  if (!at) return;
  const isThere = placeId !== null && journeyOf(db)?.goalPlaceId === placeId;
  saveJourney(db, region, at, { headway: 0, ...(isThere && { goal: null, goalPlaceId: null }) });
  reveal(db, region, [at]);
}

/** The Troves that have been let fall on the region. */
export const waysideTroves = (db: Database, region: Region): { id: number; at: Point }[] =>
  waysideRows.all(db).map(({ id, spot }) => ({ id, at: pointOf(region, spot) }));
