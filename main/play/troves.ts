// A Trove between its room and safety.
import {
  bearerIdsOf,
  carriedTroves,
  droppedRows,
  forgetFormerPlaces,
  setBearers,
} from '#records/bearers';
import { loadCharacter } from '#records/characters';
import { type FightRow, runningFights } from '#records/fights';
import { fightersIn, groupIdOf, groupsOf, spotInHand } from '#records/groups';
import { roomRows, type Trove, troveOf, troveRows } from '#records/holdings';
import { journeyOf, type StoredSpot, waysideRows } from '#records/journey';
import { placeOfParty } from '#records/visits';
import { bearersNow, canBear } from '#rules/expeditions/bearers';
import { liesInHolding } from '#rules/holdings/trove';
import { roomNearest } from '#rules/holdings/ways';
import type { Character } from '#shared/domain/character';
import type { Spot } from '#shared/map/tokens';
import type { Database } from '#store/database';
import type { CommandContext } from './context';
import { planOf, roomIdAt, together } from './groups';

/** Null for the group in hand, which has any Trove without bearers. */
export function groupIdBearing(db: Database, troveId: number): number | null {
  const [first] = bearerIdsOf(db, troveId);
  return first ? groupIdOf(db, first) : null;
}

/** Carried by the group in hand. */
export const trovesInHand = (db: Database): Trove[] =>
  carriedTroves(db).flatMap(({ trove }) => (groupIdBearing(db, trove.id) === null ? trove : []));

/** Lying where the group in hand stands. */
export function trovesAtHand(db: Database): Trove[] {
  const spot = spotInHand(db);
  if (!spot) return [];
  const dropped = droppedRows
    .of(db, ['holdingId', spot.holdingId])
    .filter((there) => together(db, spot, there))
    .map(({ id }) => troveRows.get(db, id));
  const own = troveOf(db, spot.holdingId);
  const isHere = own && liesInHolding(own) && own.roomId === roomIdAt(db, spot);
  return isHere ? [own, ...dropped.filter(({ id }) => id !== own.id)] : dropped;
}

/** Its Holding's, unless that is being carried somewhere else. */
export function troveOfFight(db: Database, { id, holdingId }: FightRow) {
  const trove = troveOf(db, holdingId);
  if (!trove) return undefined;
  const bearerIds = bearerIdsOf(db, trove.id);
  const isAway = bearerIds.length > 0 && !fightersIn(db, id).some((c) => bearerIds.includes(c));
  return isAway ? undefined : { ...trove, bearerIds };
}

export function bearTrove(ctx: CommandContext, { id, name }: Trove, bearers: Character[]): void {
  const ids = bearers.map((bearer) => bearer.id);
  setBearers(ctx.db, id, ids);
  if (bearers.length > 0) ctx.log({ type: 'troveBorne', name, bearers: bearers.filter(canBear) });
}

/** Where the party truly is. Null if it has not been put on the region. */
function spotOnRegion(db: Database): StoredSpot | null {
  const [journey, place] = [journeyOf(db), placeOfParty(db)];
  if (!journey) return null;
  return place ? { x: place.x, y: place.y, hex: null } : journey.spot;
}

/** Off a Holding's map, it lies in the room of any fight that its bearers are in, or else on the region. */
export function dropTrove(
  ctx: CommandContext,
  { id, name, holdingId }: Trove,
  spot: Spot | null = spotInHand(ctx.db),
): void {
  const { db } = ctx;
  const bearerIds = bearerIdsOf(db, id);
  const fight = runningFights(db).find((row) =>
    fightersIn(db, row.id).some((fighter) => bearerIds.includes(fighter)),
  );
  const wayside = fight?.holdingId ? null : spotOnRegion(db);
  const nearest = spot ? roomNearest(planOf(db, spot.holdingId), spot) : fight?.roomId;
  const room = roomRows.find(db, nearest ?? null);
  troveRows.update(db, id, {
    state: 'found',
    roomId: room && room.holdingId === holdingId ? room.id : null,
  });
  setBearers(db, id, []);
  if (spot) droppedRows.insert(db, spot, ['id', id]);
  else if (wayside) waysideRows.insert(db, { spot: wayside }, ['id', id]);
  ctx.log({ type: 'troveDropped', name, key: room?.key ?? null });
}

/** Follows up whatever has become of the bearers. */
export function settleTroves(ctx: CommandContext): void {
  const { db } = ctx;
  forgetFormerPlaces(db);
  let groups: ReturnType<typeof groupsOf> | undefined;
  for (const { trove } of carriedTroves(db)) {
    const ids = bearerIdsOf(db, trove.id);
    if (ids.length === 0) continue;
    groups ??= groupsOf(db);
    const present = groups.flatMap(({ members }) => members);
    const bearers = ids.map((id) => present.find((c) => c.id === id) ?? loadCharacter(db, id));
    const last = groups.find(({ id }) => id === groupIdBearing(db, trove.id)) ?? groups[0];
    const isOnTheRoad = spotOnRegion(db) !== null && !placeOfParty(db)?.town;
    const now = bearersNow(bearers, groups, last, isOnTheRoad);
    if (!now) dropTrove(ctx, trove, last.spot);
    else if (now.length !== bearers.length || now.some((c) => bearers.every((b) => b.id !== c.id)))
      bearTrove(ctx, trove, now);
  }
}
