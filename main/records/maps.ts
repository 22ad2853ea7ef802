import { z } from 'zod';
import { storedAbilities, uses } from '#shared/domain/ability';
import { halt } from '#shared/map/halt';
import type { MapModel, MapRoom } from '#shared/map/model';
import { DOOR_KINDS, FEATURE_KINDS } from '#shared/map/terms';
import { STYLES } from '#shared/terms';
import type { Database } from '#store/database';
import { flag, json, Table } from '#store/table';
import { roomsOf } from './holdings';
import { readLayer } from './map-layers';

const placement = z.object({
  pixelsPerSquare: z.number(),
  offsetX: z.number(),
  offsetY: z.number(),
  width: z.int(),
  height: z.int(),
});

/** One for each Holding, with the Holding's id. */
export const mapRows = new Table(
  'maps',
  'Holding',
  z.object({
    id: z.int(),
    style: z.enum(STYLES).nullable(),
    seed: z.string(),
    picture: z.string().nullable(),
    placement: json(placement).nullable(),
    partyX: z.number().nullable(),
    partyY: z.number().nullable(),
    turns: z.int(),
    /** When the party last moved or spent a turn here. */
    exploredAt: z.int().nullable(),
    /** The time up to this has been counted by a restocking. */
    restockedAt: z.int().nullable(),
    halt: json(halt).nullable(),
  }),
);

export const BLANK_MAP = {
  style: null,
  seed: '',
  picture: null,
  placement: null,
  partyX: null,
  partyY: null,
  turns: 0,
  exploredAt: null,
  restockedAt: null,
  halt: null,
};

export const featureRows = new Table(
  'mapFeatures',
  'thing',
  z.object({
    id: z.int(),
    holdingId: z.int(),
    kind: z.enum(FEATURE_KINDS),
    x: z.number(),
    y: z.number(),
    angle: z.number(),
    length: z.number(),
    door: z.enum(DOOR_KINDS),
    text: z.string(),
    known: flag,
    opened: flag,
    spent: z.enum(['disarmed', 'sprung']).nullable(),
    linkId: z.int().nullable(),
    abilities: json(storedAbilities),
    uses: json(uses),
  }),
);

export function loadMapWith<Room extends MapRoom>(db: Database, holdingId: number, rooms: Room[]) {
  const { picture, placement, partyX, partyY } = mapRows.get(db, holdingId);
  return {
    id: holdingId,
    floor: readLayer(db, holdingId, 'floor'),
    cave: readLayer(db, holdingId, 'cave'),
    water: readLayer(db, holdingId, 'water'),
    revealed: readLayer(db, holdingId, 'revealed'),
    rooms,
    features: featureRows.of(db, ['holdingId', holdingId]),
    picture: picture && placement ? { ...placement, hash: picture } : null,
    party: partyX === null || partyY === null ? null : { x: partyX, y: partyY },
  };
}

export function loadMap(db: Database, holdingId: number): MapModel {
  const rooms = roomsOf(db, holdingId).map(({ id, key, shape }) => ({ id, key, shape }));
  return loadMapWith(db, holdingId, rooms);
}

export const hasParty = (db: Database, holdingId: number): boolean =>
  db.number('SELECT count(partyX) FROM maps WHERE id = ?', holdingId) > 0;

/** When the party last explored or fought there. Null if it never has. */
export function lastVisitOf(db: Database, holdingId: number): number | null {
  const [minute = null] = db.numbers(
    `SELECT exploredAt FROM maps WHERE id = ? AND exploredAt NOT NULL
     UNION ALL
     SELECT minute FROM log WHERE fightId IN (SELECT id FROM fights WHERE holdingId = ? AND round > 0)
     ORDER BY 1 DESC LIMIT 1`,
    holdingId,
    holdingId,
  );
  return minute;
}

/** The Holding that the party is in, or 0. */
export const partysHolding = (db: Database): number =>
  db.number('SELECT id FROM maps WHERE partyX IS NOT NULL');

/** Takes the party's token off the map. What they have seen stays revealed. */
export const leaveMap = (db: Database, holdingId: number): void =>
  mapRows.update(db, holdingId, { partyX: null, partyY: null, halt: null });

/** The party is in one place at a time. */
export function leaveOtherMaps(db: Database, holdingId: number | null): void {
  for (const { id } of mapRows.all(db, 'WHERE partyX IS NOT NULL AND id IS NOT ?', holdingId))
    leaveMap(db, id);
}

/** The Holdings of which anything is revealed: the party's own, and then the latest explored. */
export const exploredHoldings = (db: Database): number[] =>
  db.numbers(
    `SELECT id FROM maps WHERE id IN (SELECT holdingId FROM mapChunks WHERE layer = 'revealed')
     ORDER BY partyX IS NULL, exploredAt DESC, id DESC`,
  );
