import { z } from 'zod';
import { hasBeenSeen } from '#rules/combat/fight';
import { storedSummary } from '#rules/log/fight-summary';
import type { FightStatus } from '#shared/contract/combat';
import { blankState, combatantState, MELEE_STEPS } from '#shared/domain/fight';
import { PHASES } from '#shared/terms';
import type { Database } from '#store/database';
import { flag, json, sparseJson, Table } from '#store/table';
import { loadCharacters } from './characters';
import { inWords, logEntries, logRows } from './log';

const int = z.int();

export const fightRows = new Table(
  'fights',
  'fight',
  z.object({
    id: int,
    holdingId: int.nullable(),
    roomId: int.nullable(),
    name: z.string(),
    /** Nobody has named it, so it takes the name of its first foes. */
    unnamed: flag,
    night: int,
    round: int,
    phase: z.enum(PHASES),
    meleeStep: z.enum(MELEE_STEPS),
    lastHarmRound: int,
    feet: int.nullable(),
    frontage: int.nullable(),
    summary: json(storedSummary).nullable(),
  }),
);
export type FightRow = ReturnType<typeof fightRows.get>;

export const sideRows = new Table(
  'sides',
  'side',
  z.object({ id: int, name: z.string(), camp: int, moraleChecks: int, fromBehind: flag }),
);

// Most turns change several states, and undo keeps each, so a state is stored in brief.
const usual = { state: blankState() };

export const combatantRows = new Table(
  'combatants',
  'combatant',
  z.object({
    id: int,
    fightId: int,
    sideId: int,
    characterId: int.nullable(),
    monsterId: int.nullable(),
    position: int,
    state: sparseJson(combatantState, usual.state),
  }),
  usual,
);

export function statusOf({ summary, round }: FightRow): FightStatus {
  if (summary) return 'ended';
  return round > 0 ? 'running' : 'prepared';
}

export const runningFights = (db: Database): FightRow[] =>
  fightRows.all(db, 'WHERE summary IS NULL AND round > 0');

/** Prepared or running, oldest first. */
export const unfinishedFights = (db: Database): FightRow[] =>
  fightRows.all(db, 'WHERE summary IS NULL ORDER BY id');

export const lastEndedFights = (db: Database, limit: number): FightRow[] =>
  fightRows.all(db, 'WHERE summary IS NOT NULL ORDER BY id DESC LIMIT ?', limit);

/** The letters, wounds and deaths of a fight. */
export const notableLinesOf = (db: Database, fightId: number) =>
  logEntries(db, "WHERE fightId = ? AND kind IN ('letter', 'wound', 'death') ORDER BY id", fightId);

/** Those of this round and the last, newest first, with the likes of each counted and left out. */
export function remindersOf(db: Database, fightId: number) {
  const rows = logRows.all(
    db,
    `WHERE fightId = ? AND +kind = 'reminder' AND id > coalesce(
       (SELECT id FROM log WHERE fightId = ? AND +kind = 'heading' ORDER BY id DESC LIMIT 1 OFFSET 1), 0)
     ORDER BY id DESC`,
    fightId,
    fightId,
  );
  const alike = Map.groupBy(rows, ({ event }) => event.type === 'reminded' && event.text);
  return [...alike.values()].flatMap(([last, ...earlier]) =>
    last ? { ...inWords(last), earlierIds: earlier.map(({ id }) => id) } : [],
  );
}

export const unretiredCharacters = (db: Database) =>
  loadCharacters(db, "NOT dead AND standing <> 'retired'");

export const unfinishedFightIn = (db: Database, roomId: number): FightRow | undefined =>
  fightRows.first(db, 'WHERE roomId = ? AND summary IS NULL', roomId);

export const playersHaveMet = (db: Database, groupId: number): boolean =>
  combatantRows
    .all(
      db,
      `WHERE monsterId IN (SELECT id FROM monsters WHERE groupId = ?)
       AND (SELECT round FROM fights WHERE id = fightId) > 0`,
      groupId,
    )
    .some(({ state }) => hasBeenSeen(state));

/** They are mustered afresh if they are back with the party when such a fight begins. */
export function leavePreparedFights(db: Database, characterId: number): void {
  db.run(
    `DELETE FROM combatants WHERE characterId = ?
     AND fightId IN (SELECT id FROM fights WHERE summary IS NULL AND round = 0)`,
    characterId,
  );
}

export function leaveFightPreparedIn(db: Database, roomId: number, monsterId: number): void {
  db.run(
    `DELETE FROM combatants WHERE monsterId = ?
     AND fightId IN (SELECT id FROM fights WHERE summary IS NULL AND round = 0 AND roomId = ?)`,
    monsterId,
    roomId,
  );
}
