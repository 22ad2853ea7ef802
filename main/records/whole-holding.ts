// A Holding as the rules know it, gathered from its tables and written back to them.

import { isDeepStrictEqual } from 'node:util';
import type { Holding, Lookups } from '#rules/holdings/holding';
import type { NewMonsters } from '#rules/holdings/new-monsters';
import { UNSAVED } from '#shared/domain/creature';
import type { Style } from '#shared/map/terms';
import type { Database } from '#store/database';
import { campaignRow } from './campaign';
import { EMPTY_TROVE, holdingRows, roomRows, roomsOf, troveOf, troveRows } from './holdings';
import { bestiaryOf } from './library/entries';
import { tableFinder, tablesByRole } from './library/tables';
import { writeLayer } from './map-layers';
import { BLANK_MAP, featureRows, loadMapWith, mapRows } from './maps';
import { placeNamed } from './places';
import { insertMonsters, lastNumber, type Whereabouts } from './residents';
import { unopenedRows } from './unopened';

export const lookupsFor = (db: Database, where: Whereabouts): Lookups => ({
  bestiary: () => bestiaryOf(db),
  tables: tablesByRole(db),
  findTable: tableFinder(db),
  lastNumber: (name) => lastNumber(db, name, where),
});

type NewHolding = Pick<Holding, 'name' | 'level'> &
  Partial<Pick<Holding, 'wanderers' | 'style'> & { notes: string }>;

/** With a blank map, at the place of that name, which is made if need be. With none, it lends its own. */
export function insertHolding(db: Database, place: string, given: NewHolding): number {
  const { name, level, wanderers = '', notes = '', style = null } = given;
  const placeId = placeNamed(db, place || name, !place);
  const id = holdingRows.insert(db, { placeId, name, level, wanderers, notes, threshold: '' });
  mapRows.insert(db, { ...BLANK_MAP, style }, ['id', id]);
  return id;
}

type Unopened = NewHolding & { style: Style; seed: string; mainId: number | null };

export function insertUnopened(
  db: Database,
  place: string,
  { seed, mainId, ...holding }: Unopened,
) {
  const id = insertHolding(db, place, holding);
  mapRows.update(db, id, { seed });
  unopenedRows.insert(db, { mainId }, ['id', id]);
}

const nextRoomId = (db: Database): number =>
  db.number("SELECT seq FROM sqlite_sequence WHERE name = 'rooms'") + 1;

/** As a new one would be loaded, though it is in no campaign. */
export const blankHolding = (db: Database, level: number): Holding => ({
  ...BLANK_MAP,
  floor: [],
  cave: [],
  water: [],
  revealed: [],
  rooms: [],
  features: [],
  party: null,
  id: UNSAVED,
  name: '',
  level,
  threshold: '',
  wanderers: '',
  trove: undefined,
  nextRoomId: nextRoomId(db),
});

export function loadHolding(db: Database, id: number): Holding {
  const { style, seed, turns, halt } = mapRows.get(db, id);
  return {
    ...holdingRows.get(db, id),
    ...loadMapWith(db, id, roomsOf(db, id)),
    style,
    seed,
    turns,
    halt,
    nextRoomId: nextRoomId(db),
    trove: troveOf(db, id),
  };
}

function mapRowOf({ style, seed, turns, halt, party, picture }: Holding) {
  const noPicture = picture ? {} : { picture: null, placement: null };
  return {
    style,
    seed,
    turns,
    halt,
    partyX: party?.x ?? null,
    partyY: party?.y ?? null,
    ...noPicture,
  };
}

function saveRooms(db: Database, before: Holding, { id: holdingId, rooms }: Holding): void {
  const stored = new Map(before.rooms.map((room) => [room.id, room]));
  for (const room of rooms) {
    // A new room keeps the id that the rules gave it, by which its residents know it.
    if (!stored.has(room.id)) roomRows.insert(db, { ...room, holdingId }, ['id', room.id]);
    else if (!isDeepStrictEqual(room, stored.get(room.id))) roomRows.update(db, room.id, room);
  }
}

function saveLayers(db: Database, before: Holding, after: Holding): void {
  for (const layer of ['floor', 'cave', 'water', 'revealed'] as const) {
    if (before[layer] === after[layer]) continue;
    const [old, now] = [new Set(before[layer]), new Set(after[layer])];
    writeLayer(db, after.id, layer, [...old.difference(now)], false);
    writeLayer(db, after.id, layer, [...now.difference(old)], true);
  }
}

function saveTrove(db: Database, { id: holdingId, name, level, trove }: Holding): void {
  const stored = troveOf(db, holdingId);
  if (stored) troveRows.update(db, stored.id, { ...trove });
  else troveRows.insert(db, { ...EMPTY_TROVE, ...trove, holdingId, name, level });
}

/** Runs a rule on a Holding, and saves what it changed. A rule replaces a layer to change it. */
export function editHolding<Result>(
  db: Database,
  id: number,
  rule: (holding: Holding) => Result,
): Result {
  const before = loadHolding(db, id);
  const holding = {
    ...before,
    rooms: before.rooms.map((room) => ({ ...room })),
    features: before.features.map((feature) => ({ ...feature })),
    trove: before.trove && { ...before.trove },
  };
  const result = rule(holding);

  const { threshold, features } = holding;
  if (threshold !== before.threshold) holdingRows.update(db, id, { threshold });
  if (!isDeepStrictEqual(mapRowOf(holding), mapRowOf(before)))
    mapRows.update(db, id, mapRowOf(holding));
  if (holding.turns !== before.turns || (holding.party && holding.party !== before.party))
    mapRows.update(db, id, { exploredAt: campaignRow.get(db, 1).minute });
  saveRooms(db, before, holding);
  saveLayers(db, before, holding);
  if (!isDeepStrictEqual(features, before.features)) {
    const rows = features.map((feature) => ({ ...feature, holdingId: id }));
    featureRows.sync(db, ['holdingId', id], rows);
  }
  if (!isDeepStrictEqual(holding.trove, before.trove)) saveTrove(db, holding);
  return result;
}

/** Runs a rule that may bring new residents, and saves both the Holding and them. */
export function populate(
  db: Database,
  holdingId: number,
  rule: (holding: Holding, lookups: Lookups) => NewMonsters[],
): void {
  const lookups = lookupsFor(db, { holdingId, fightId: null });
  for (const group of editHolding(db, holdingId, (holding) => rule(holding, lookups)))
    insertMonsters(db, holdingId, group);
}
