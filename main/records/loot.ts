import { z } from 'zod';
import { storedAbilities, uses } from '#shared/domain/ability';
import { isPartySide } from '#shared/domain/fight';
import { gearDetails } from '#shared/domain/gear';
import type { Database } from '#store/database';
import { flag, json, Table } from '#store/table';
import { combatantRows, fightRows, sideRows } from './fights';
import { monsterRows, UNBEATEN } from './holdings';

const int = z.int();

const storedGear = gearDetails.extend({ id: int, abilities: storedAbilities, uses });

export const lootRows = new Table(
  'loot',
  'loot',
  z.object({
    id: int,
    roomId: int.nullable(),
    monsterId: int.nullable(),
    hidden: flag,
    thalers: int,
    gear: json(storedGear).nullable(),
  }),
);
export type LootRow = ReturnType<typeof lootRows.get>;

/** That of its rooms and of its residents. */
export const lootOfHolding = (db: Database, holdingId: number): LootRow[] =>
  lootRows.all(
    db,
    `WHERE roomId IN (SELECT id FROM rooms WHERE holdingId = ?) OR monsterId IN (
       SELECT monsters.id FROM monsters JOIN monsterGroups ON monsterGroups.id = groupId
       WHERE holdingId = ?) ORDER BY id`,
    holdingId,
    holdingId,
  );

/** What lies in plain sight, and what is on the beaten. */
export const lootAtHand = (db: Database, roomId: number | null): LootRow[] =>
  lootRows.all(
    db,
    `WHERE roomId = ? AND NOT hidden OR monsterId IN (
       SELECT id FROM monsters WHERE roomId = ? AND NOT gone AND NOT (${UNBEATEN})) ORDER BY id`,
    roomId,
    roomId,
  );

/** That of the beaten foes and of the room, if the party holds the field. */
export function lootAfterFight(db: Database, fightId: number): LootRow[] {
  const { roomId } = fightRows.get(db, fightId);
  const inRoom = lootAtHand(db, roomId);
  const carried = lootRows.all(
    db,
    'WHERE monsterId IN (SELECT monsterId FROM combatants WHERE fightId = ?) ORDER BY id',
    fightId,
  );
  if (inRoom.length + carried.length === 0) return [];

  const all = combatantRows.of(db, ['fightId', fightId]).map(({ sideId, monsterId, state }) => ({
    monsterId,
    isFoe: !isPartySide(sideRows.get(db, sideId)),
    standing:
      state.standing === 'up' && monsterId && monsterRows.get(db, monsterId).hits <= 0
        ? 'down'
        : state.standing,
  }));
  const stands = (isFoe: boolean) => all.some((c) => c.isFoe === isFoe && c.standing === 'up');
  if (!stands(false) || stands(true)) return [];
  const beaten = all.filter((c) => c.isFoe && ['down', 'surrendered'].includes(c.standing));
  return [
    ...carried.filter(({ monsterId }) => beaten.some((c) => c.monsterId === monsterId)),
    ...inRoom.filter(({ id }) => carried.every((other) => other.id !== id)),
  ];
}
