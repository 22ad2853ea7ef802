import { z } from 'zod';
import { labelOf } from '#rules/characters/monsters';
import type { Monster, StatBlock } from '#shared/domain/monster';
import type { Database, Value } from '#store/database';
import { conditionRows, spellRows, woundRows } from './character-rows';
import { outOfFights } from './characters';
import { groupRows, monsterRows, UNBEATEN } from './holdings';

export interface Resident {
  monster: Monster;
  block: StatBlock;
}

export function loadMonsters(db: Database, condition: string, ...values: Value[]): Resident[] {
  const blocks = new Map<number, StatBlock>();
  const rows = monsterRows.all(db, `WHERE ${condition} ORDER BY groupId, id`, ...values);
  const woundsOf = woundRows.ofEach(db, 'monsterId', rows);
  const spellsOf = spellRows.ofEach(db, 'monsterId', rows);
  const conditionsOf = conditionRows.ofEach(db, 'monsterId', rows);
  return rows.map((row) => {
    const block = blocks.get(row.groupId) ?? groupRows.get(db, row.groupId).block;
    blocks.set(row.groupId, block);
    const monster: Monster = {
      ...row,
      subject: { type: 'monster', id: row.id },
      name: row.label || labelOf(block.name, row.number),
      played: false,
      named: block.named,
      stats: null,
      tasks: [],
      wounds: woundsOf(row.id),
      spells: spellsOf(row.id),
      abilities: block.abilities,
      conditions: conditionsOf(row.id),
      gear: [],
    };
    return { monster, block };
  });
}

export const loadMonster = (db: Database, id: number): Resident =>
  loadMonsters(db, 'id = ?', id)[0] ?? monsterRows.refuseMissing();

export const OF_HOLDING = 'groupId IN (SELECT id FROM monsterGroups WHERE holdingId = ?)';

export const unbeatenIn = (db: Database, roomId: number): Resident[] =>
  loadMonsters(db, `roomId = ? AND ${UNBEATEN}`, roomId);

/** Those with less mana than they have spells. */
export const spentSpellcasters = (db: Database): Resident[] =>
  loadMonsters(
    db,
    `NOT dead AND NOT gone AND id IN (SELECT monsterId FROM spells)
     AND mana < (SELECT count(*) FROM spells WHERE monsterId = monsters.id)`,
  );

/** Those with a condition, and the hurt who may mend themselves. */
export const monstersUnderTheClock = (db: Database): Resident[] =>
  loadMonsters(
    db,
    `id IN (
      SELECT monsterId FROM conditions UNION ALL
      SELECT monsters.id FROM monsterGroups CROSS JOIN monsters ON monsterGroups.id = groupId
      WHERE NOT dead AND hits < maxHits AND instr(block, '"each '))
    AND NOT dead AND NOT gone AND ${outOfFights('monsterId')}`,
  );

const heldRooms = z.array(
  z.object({ id: z.int(), holding: z.string(), key: z.int(), name: z.string() }),
);

/** Those of the newest Holding first. */
export const roomsWithUnbeaten = (db: Database) =>
  heldRooms.parse(
    db.all(
      `SELECT rooms.id, holdings.name AS holding, key, rooms.name
       FROM rooms JOIN holdings ON holdings.id = holdingId
       WHERE EXISTS (SELECT 1 FROM monsters WHERE roomId = rooms.id AND ${UNBEATEN})
       ORDER BY holdings.id DESC, key`,
    ),
  );

/** Given the monster `asStored`, it passes over the parts that are the same. */
export function saveMonster(db: Database, monster: Monster, asStored?: Monster): void {
  const owner = ['monsterId', monster.id] as const;
  monsterRows.update(db, monster.id, monster, asStored);
  woundRows.sync(db, owner, monster.wounds, asStored?.wounds);
  spellRows.sync(db, owner, monster.spells, asStored?.spells);
  conditionRows.sync(db, owner, monster.conditions, asStored?.conditions);
}
