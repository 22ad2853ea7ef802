// The monsters of a Holding, and new ones for a Holding or a fight.
import { monsterMana } from '#rules/characters/recovery';
import { spellFrom } from '#rules/characters/spells';
import type { NewMonsters } from '#rules/holdings/new-monsters';
import { sameName } from '#shared/words';
import type { Database } from '#store/database';
import { spellRows } from './character-rows';
import { fightRows } from './fights';
import { groupRows, monsterRows, UNBEATEN } from './holdings';
import { loadMonsters, OF_HOLDING } from './monsters';

const IN_AN_UNFINISHED_FIGHT = `id IN (
  SELECT monsterId FROM fights CROSS JOIN combatants ON fights.id = fightId
  WHERE summary IS NULL AND monsterId IS NOT NULL)`;

export const residentsOf = (db: Database, holdingId: number) =>
  loadMonsters(db, `NOT gone AND ${OF_HOLDING}`, holdingId);

export const livingIn = (db: Database, roomId: number) =>
  loadMonsters(db, 'roomId = ? AND NOT gone AND NOT dead', roomId);

export const hasResidents = (db: Database, holdingId: number): boolean =>
  db.number(`SELECT count(*) FROM monsters WHERE NOT gone AND ${OF_HOLDING}`, holdingId) > 0;

/** Those who are unbeaten and in no fight. */
export const idleResidents = (db: Database, holdingId: number) =>
  loadMonsters(db, `${UNBEATEN} AND ${OF_HOLDING} AND NOT ${IN_AN_UNFINISHED_FIGHT}`, holdingId);

/** Living or dead, all who are in no fight. */
export const residentsAtRest = (db: Database, holdingId: number) =>
  loadMonsters(db, `NOT gone AND ${OF_HOLDING} AND NOT ${IN_AN_UNFINISHED_FIGHT}`, holdingId);

export const membersOfGroup = (db: Database, groupId: number) =>
  loadMonsters(db, 'groupId = ?', groupId);

/** The dead stay dead, and whoever is in an unfinished fight stays in it. */
export function removeLivingResidents(db: Database, holdingId: number): void {
  db.run(
    `UPDATE monsters SET gone = 1 WHERE NOT dead AND ${OF_HOLDING} AND NOT ${IN_AN_UNFINISHED_FIGHT}`,
    holdingId,
  );
}

export interface Whereabouts {
  holdingId: number | null;
  fightId: number | null;
}

/** Numbers are never reused among those who could meet: the same Holding, or the same fight. */
export function lastNumber(
  db: Database,
  name: string,
  { holdingId, fightId }: Whereabouts,
): number {
  const inFight = `id IN (SELECT monsterId FROM combatants WHERE fightId IN (
    SELECT id FROM fights WHERE id = ? OR holdingId = ?))`;
  return loadMonsters(db, `${OF_HOLDING} OR ${inFight}`, holdingId, fightId, holdingId)
    .filter(({ block }) => sameName(block.name, name))
    .reduce((last, { monster }) => Math.max(last, monster.number ?? 1), 0);
}

const UNHARMED = {
  dead: false,
  shieldSmashed: false,
  gone: false,
  surrendered: false,
  attitude: null,
  label: '',
  uses: {},
};

/** Returns their group's id. */
export function insertMonsters(db: Database, holdingId: number | null, group: NewMonsters): number {
  const { block, hidden, rank, members } = group;
  const groupId = groupRows.insert(db, { holdingId, block });
  const common = { ...UNHARMED, groupId, hidden, rank, mana: monsterMana(block) };
  for (const member of members) {
    const id = monsterRows.insert(db, { ...common, ...member, maxHits: member.hits });
    spellRows.sync(db, ['monsterId', id], block.spells.map(spellFrom));
  }
  return groupId;
}

/** Where new monsters would join in: the fight last on screen, or else the newest that is under way. */
export const fightAtHand = (db: Database, lastSeenId: number | null) =>
  fightRows.first(
    db,
    'WHERE summary IS NULL AND (id IS ? OR round > 0) ORDER BY id IS ? DESC, id DESC',
    lastSeenId,
    lastSeenId,
  );
