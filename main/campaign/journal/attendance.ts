import type { Attendee } from '#shared/contract/journal';
import type { Character } from '#shared/domain/character';
import type { Database } from '#store/database';
import { activeCharacters } from '../party/characters';
import { characterRows } from '../party/tables';
import { campaignRow } from '../table/tables';
import { attendanceRows, writeNight } from './tables';

const rollOf = (db: Database, night: number) =>
  new Map(attendanceRows.of(db, ['nightId', night]).map((row) => [row.characterId, row.present]));

/** The ids of those who are missing tonight. Anyone who has joined since the start is here. */
export function absentees(db: Database): Set<number> {
  const roll = [...rollOf(db, campaignRow.get(db, 1).night)];
  return new Set(roll.flatMap(([id, present]) => (present ? [] : id)));
}

export function presentCharacters(db: Database): Character[] {
  const away = absentees(db);
  return activeCharacters(db).filter(({ id }) => !away.has(id));
}

function listed(db: Database, night: number, admit: (onRoll: boolean, active: boolean) => boolean) {
  const roll = rollOf(db, night);
  return characterRows
    .all(db, 'ORDER BY hireling, id')
    .filter((c) => admit(roll.has(c.id), !c.dead && c.standing === 'active'))
    .map(({ id, name, player, hireling }) => ({
      id,
      name,
      player,
      hireling,
      present: roll.get(id) ?? true,
    }));
}

/** Those on a night's roll, and for the current night everyone who is active. */
export function attendeesOf(db: Database, night: number): Attendee[] {
  const isCurrent = night === campaignRow.get(db, 1).night;
  return listed(db, night, (onRoll, active) => onRoll || (isCurrent && active));
}

export const expectedAt = (db: Database, night: number): Attendee[] =>
  listed(db, night, (_, active) => active);

/** Whoever is present is mustered again when the fight begins. */
function leavePreparedFights(db: Database, characterId: number): void {
  db.run(
    `DELETE FROM combatants WHERE characterId = ?
     AND fightId IN (SELECT id FROM fights WHERE summary IS NULL AND round = 0)`,
    characterId,
  );
}

export function attend(db: Database, nightId: number, characterId: number, present: boolean): void {
  writeNight(db, nightId, {});
  characterRows.get(db, characterId);
  const row = attendanceRows.first(
    db,
    'WHERE nightId = ? AND characterId = ?',
    nightId,
    characterId,
  );
  if (row) attendanceRows.update(db, row.id, { present });
  else attendanceRows.insert(db, { nightId, characterId, present });
  if (absentees(db).has(characterId)) leavePreparedFights(db, characterId);
}
