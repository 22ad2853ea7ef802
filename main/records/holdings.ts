import { z } from 'zod';
import { BLANK_ROOM, freeKey } from '#rules/holdings/rooms';
import { storedAbilities, uses } from '#shared/domain/ability';
import { ATTITUDES } from '#shared/domain/meeting';
import { roomCalled } from '#shared/map/terms';
import { RANKS, TROVE_STATES } from '#shared/terms';
import type { Database } from '#store/database';
import { flag, json, Table } from '#store/table';
import { storedBlock } from './library/stat-blocks';

const [int, text] = [z.int(), z.string()];

export const placeRows = new Table(
  'places',
  'place',
  z.object({
    id: int,
    name: text,
    x: z.number(),
    y: z.number(),
    /** It was made only because a Holding needed somewhere to be. */
    implied: flag,
    /** It is safe, feeds the party and has a market. */
    town: flag,
    notes: text,
  }),
);

export const holdingRows = new Table(
  'holdings',
  'Holding',
  z.object({
    id: int,
    placeId: int,
    name: text,
    level: int,
    threshold: text,
    wanderers: text,
    notes: text,
  }),
);

const shape = z.union([
  z.object({ kind: z.enum(['rect', 'ellipse']), x: int, y: int, width: int, height: int }),
  z.object({ kind: z.literal('squares'), squares: z.array(int) }),
]);

export const roomRows = new Table(
  'rooms',
  'room',
  z.object({
    id: int,
    holdingId: int,
    key: int,
    name: text,
    unnamed: flag,
    shape: json(shape).nullable(),
    readAloud: text,
    notes: text,
  }),
);

export const roomsOf = (db: Database, holdingId: number) =>
  roomRows.all(db, 'WHERE holdingId = ? ORDER BY key, id', holdingId);

export function addRoom(db: Database, holdingId: number, name?: string): number {
  const key = freeKey(roomsOf(db, holdingRows.get(db, holdingId).id));
  return roomRows.insert(db, { ...BLANK_ROOM, ...roomCalled(name), holdingId, key });
}

/** Those whose wanderers may call a table. */
export const holdingsCallingTables = (db: Database) =>
  holdingRows.all(db, "WHERE wanderers LIKE '%[[%'");

export const troveRows = new Table(
  'troves',
  'Trove',
  z.object({
    id: int,
    holdingId: int.nullable(),
    roomId: int.nullable(),
    name: text,
    level: int,
    state: z.enum(TROVE_STATES),
    coin: int,
    goods: text,
    goodsWorth: int,
    special: text,
    specialWorth: int,
    specialIsMagic: flag,
    specialAbilities: json(storedAbilities),
    safeNight: int.nullable(),
    safeAt: int.nullable(),
  }),
);
export type Trove = ReturnType<typeof troveRows.get>;

export const EMPTY_TROVE: Omit<Trove, 'id' | 'name' | 'level'> = {
  holdingId: null,
  roomId: null,
  state: 'hidden',
  coin: 0,
  goods: '',
  goodsWorth: 0,
  special: '',
  specialWorth: 0,
  specialIsMagic: false,
  specialAbilities: [],
  safeNight: null,
  safeAt: null,
};

export const troveOf = (db: Database, holdingId: number | null) =>
  troveRows.first(db, 'WHERE holdingId = ?', holdingId);

/** Those in hand first, then the newest. */
export const trovesNotYetSafe = (db: Database): Trove[] =>
  troveRows.all(db, "WHERE state <> 'safe' ORDER BY state = 'hidden', id DESC");

export const groupRows = new Table(
  'monsterGroups',
  'monster',
  z.object({ id: int, holdingId: int.nullable(), block: json(storedBlock) }),
);

export const monsterRows = new Table(
  'monsters',
  'monster',
  z.object({
    id: int,
    groupId: int,
    roomId: int.nullable(),
    number: int.nullable(),
    hits: int,
    maxHits: int,
    mana: int,
    dead: flag,
    shieldSmashed: flag,
    gone: flag,
    hidden: flag,
    surrendered: flag,
    attitude: z.enum(ATTITUDES).nullable(),
    rank: z.enum(RANKS),
    label: text,
    uses: json(uses),
  }),
);

/** The monsters for whom `defeatOf` is null. */
export const UNBEATEN = 'NOT dead AND NOT gone AND hits > 0 AND NOT surrendered';

export function removeHolding(db: Database, id: number): void {
  // A Trove that the party has carried off is no longer there to be deleted.
  db.run(
    `DELETE FROM troves WHERE holdingId = ? AND state NOT IN ('safe', 'carried')
     AND id NOT IN (SELECT id FROM droppedTroves WHERE holdingId <> ?)
     AND id NOT IN (SELECT id FROM waysideTroves)`,
    id,
    id,
  );
  // Those who have fought stay, as part of that fight's record.
  db.run(
    `DELETE FROM monsterGroups WHERE holdingId = ? AND id NOT IN (
       SELECT groupId FROM monsters JOIN combatants ON monsterId = monsters.id)`,
    id,
  );
  holdingRows.remove(db, id);
}
