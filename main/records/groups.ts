// The group in hand has the map's token and the campaign's light. The others wait in a table.

import { z } from 'zod';
import type { Group } from '#rules/expeditions/groups';
import type { Light } from '#rules/expeditions/light';
import type { Character } from '#shared/domain/character';
import type { Spot } from '#shared/map/tokens';
import type { Database } from '#store/database';
import { flag, Table } from '#store/table';
import { presentCharacters } from './attendance';
import { campaignRow, lightColumns } from './campaign';
import { ACTIVE } from './characters';
import { combatantRows } from './fights';
import { leaveOtherMaps, mapRows } from './maps';

const int = z.int();

export const waitingRows = new Table(
  'partyGroups',
  'group',
  z.object({
    id: int,
    holdingId: int.nullable(),
    x: z.number(),
    y: z.number(),
    ...lightColumns,
    /** It has been apart from the group in hand, and will rejoin on meeting it. */
    parted: flag,
  }),
);

/** Of waiting groups only, each with the character's id. */
export const memberRows = new Table(
  'groupMembers',
  'group member',
  z.object({ id: int, groupId: int }),
);

export const isSplit = (db: Database): boolean => db.number('SELECT count(*) FROM partyGroups') > 0;

/** Null for the group in hand. */
export const groupIdOf = (db: Database, characterId: number): number | null =>
  memberRows.find(db, characterId)?.groupId ?? null;

/** Those present who are with the group that the GM is running. */
export function groupInHand(db: Database): Character[] {
  const waiting = db.numbers('SELECT id FROM groupMembers');
  return presentCharacters(db).filter(({ id }) => !waiting.includes(id));
}

export function spotInHand(db: Database): Spot | null {
  const map = mapRows.first(
    db,
    'WHERE partyX IS NOT NULL ORDER BY id IS (SELECT holdingId FROM campaign) DESC',
  );
  return map ? { holdingId: map.id, x: map.partyX ?? 0, y: map.partyY ?? 0 } : null;
}

const spotOf = ({ holdingId, x, y }: ReturnType<typeof waitingRows.get>): Spot | null =>
  holdingId === null ? null : { holdingId, x, y };

export interface WaitingGroup extends Group {
  id: number;
}

/** The one in hand first. */
export function groupsOf(db: Database): [Group, ...WaitingGroup[]] {
  const members = Map.groupBy(presentCharacters(db), ({ id }) => groupIdOf(db, id));
  return [
    { id: null, members: members.get(null) ?? [], spot: spotInHand(db) },
    ...waitingRows
      .all(db)
      .map((row) => ({ id: row.id, members: members.get(row.id) ?? [], spot: spotOf(row) })),
  ];
}

export function setGroup(db: Database, characterIds: number[], groupId: number | null): void {
  for (const id of characterIds) {
    if (groupIdOf(db, id) === groupId) continue;
    memberRows.remove(db, id);
    if (groupId !== null) memberRows.insert(db, { groupId }, ['id', id]);
  }
}

/** Null is the group in hand. */
export function lightOfGroup(db: Database, id: number | null = null): Light {
  const { torchUntil, light, dousedWith } =
    id === null ? campaignRow.get(db, 1) : waitingRows.get(db, id);
  return { torchUntil, light, dousedWith };
}

/** The row that the group in hand would have if it were to wait. */
export function rowInHand(db: Database) {
  return { ...(spotInHand(db) ?? { holdingId: null, x: 0, y: 0 }), ...lightOfGroup(db) };
}

/** A waiting group and the one in hand change places, so that doing it twice changes nothing. */
function swap(db: Database, id: number): void {
  const [coming, light] = [waitingRows.get(db, id), lightOfGroup(db, id)];
  const comers = db.numbers('SELECT id FROM groupMembers WHERE groupId = ?', id);
  const goers = db.numbers(
    `SELECT id FROM characters WHERE ${ACTIVE} AND id NOT IN (SELECT id FROM groupMembers)`,
  );
  waitingRows.update(db, id, rowInHand(db));
  setGroup(db, comers, null);
  setGroup(db, goers, id);
  campaignRow.update(db, 1, light);
  leaveOtherMaps(db, coming.holdingId);
  if (coming.holdingId !== null)
    mapRows.update(db, coming.holdingId, { partyX: coming.x, partyY: coming.y });
}

/** The players' screen goes along. Groups that are together now have to part before they rejoin. */
export function takeInHand(db: Database, id: number | null): void {
  if (id === null) return;
  const { holdingId } = waitingRows.get(db, id);
  swap(db, id);
  for (const row of waitingRows.all(db)) waitingRows.update(db, row.id, { parted: false });
  if (holdingId !== null) campaignRow.update(db, 1, { holdingId });
}

/** Runs a step as if a waiting group were in hand. */
export function asGroup<Result>(db: Database, id: number, step: () => Result): Result {
  swap(db, id);
  const result = step();
  swap(db, id);
  return result;
}

/** Runs a step for the group in hand, and then for each of the others as if it were. */
export function forEachGroup(db: Database, step: () => void): void {
  step();
  for (const { id } of waitingRows.all(db)) asGroup(db, id, step);
}

export const fightersIn = (db: Database, fightId: number): number[] =>
  combatantRows
    .of(db, ['fightId', fightId])
    .flatMap(({ characterId, state }) => (state.standing === 'removed' ? [] : (characterId ?? [])));

/** Null for the group in hand. */
export function groupIdIn(db: Database, fightId: number): number | null {
  if (!isSplit(db)) return null;
  const fighters = fightersIn(db, fightId);
  const isFighting = ({ members }: Group) => members.some(({ id }) => fighters.includes(id));
  return groupsOf(db).find(isFighting)?.id ?? null;
}

/** The dead, the benched and the left behind. Any who come back do so with the group in hand. */
export function dropFormerMembers(db: Database): void {
  const former = `WHERE id NOT IN (SELECT id FROM characters WHERE ${ACTIVE})`;
  for (const { id } of memberRows.all(db, former)) memberRows.remove(db, id);
}

/** For a map that is replaced. A dropped Trove keeps its room. */
export function clearOfTokens(db: Database, holdingId: number): void {
  db.run('DELETE FROM droppedTroves WHERE holdingId = ?', holdingId);
  for (const { id } of waitingRows.of(db, ['holdingId', holdingId]))
    waitingRows.update(db, id, { holdingId: null });
}
