import type { Attendee } from '#shared/contract/journal';
import type { Character } from '#shared/domain/character';
import type { Database } from '#store/database';
import { campaignRow } from './campaign';
import { characterRows } from './character-rows';
import { ACTIVE, activeCharacters } from './characters';
import { leavePreparedFights } from './fights';
import { attendanceRows, nightOf, writeNight } from './journal';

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

const attendee = ({ id, name, player, hireling }: Omit<Attendee, 'present'>, present: boolean) => ({
  id,
  name,
  player,
  hireling,
  present,
});

/** Everyone who is active. */
export function expectedAt(db: Database, night: number): Attendee[] {
  const roll = rollOf(db, night);
  return characterRows
    .all(db, `WHERE ${ACTIVE} ORDER BY hireling, id`)
    .map((c) => attendee(c, roll.get(c.id) ?? true));
}

/** An ended night has its roll as it was taken. Tonight's has today's names, and whoever has joined. */
export function attendeesOf(db: Database, night: number): Attendee[] {
  const isTonight = night === campaignRow.get(db, 1).night;
  const onRoll = attendanceRows.of(db, ['nightId', night]).map(({ characterId, ...row }) => {
    const today = isTonight && characterRows.find(db, characterId);
    return attendee(today || { ...row, id: characterId }, row.present);
  });
  const others = isTonight ? expectedAt(db, night) : [];
  return [...onRoll, ...others.filter(({ id }) => onRoll.every((known) => known.id !== id))].sort(
    (a, b) => Number(a.hireling) - Number(b.hireling) || a.id - b.id,
  );
}

/** Before a character is deleted. They stay on the roll of a night that has begun. */
export function leaveRoll(db: Database, characterId: number): void {
  const { night } = campaignRow.get(db, 1);
  if (nightOf(db, night).startedAt === null)
    db.run('DELETE FROM attendance WHERE nightId = ? AND characterId = ?', night, characterId);
  else {
    const listed = attendeesOf(db, night).find(({ id }) => id === characterId);
    if (listed) attend(db, night, characterId, listed.present);
  }
}

export function attend(db: Database, nightId: number, characterId: number, present: boolean): void {
  writeNight(db, nightId, {});
  const row = attendanceRows.findWith(db, { nightId, characterId });
  const { name, player, hireling } =
    attendeesOf(db, nightId).find(({ id }) => id === characterId) ??
    characterRows.get(db, characterId);
  const record = { nightId, characterId, present, name, player, hireling };
  if (row) attendanceRows.update(db, row.id, record);
  else attendanceRows.insert(db, record);
  if (absentees(db).has(characterId)) leavePreparedFights(db, characterId);
}
