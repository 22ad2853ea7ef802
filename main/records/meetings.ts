import { z } from 'zod';
import { MEETING_SIDES } from '#shared/domain/meeting';
import type { Database } from '#store/database';
import { flag, Table } from '#store/table';
import { UNBEATEN } from './holdings';
import { loadMonsters, type Resident, unbeatenIn } from './monsters';

const int = z.int();

const meeting = z.object({
  id: int,
  scene: int,
  minute: int,
  surprised: z.enum(MEETING_SIDES).nullable(),
  /** Null while wanderers have come and nothing has been rolled. */
  feet: int.nullable(),
  talking: flag,
});
export type MeetingRow = z.infer<typeof meeting>;

/** Those that are under way, each with its room's id. */
export const meetingRows = new Table('meetings', 'meeting', meeting);

/** Meetings on the road, each with the id of the fight that it may become. */
export const encounterRows = new Table(
  'encounters',
  'encounter',
  meeting.extend({ text: z.string() }),
);

/** The one that has not come to blows. */
export const encounterAhead = (db: Database) =>
  encounterRows.first(
    db,
    'WHERE id IN (SELECT id FROM fights WHERE summary IS NULL AND round = 0) ORDER BY id DESC',
  );

// Below, a null room is the road.

export const meetingRowIn = (db: Database, roomId: number | null): MeetingRow | undefined =>
  roomId === null ? encounterAhead(db) : meetingRows.find(db, roomId);

/** Null if none has been rolled there. */
export function meetingIn(db: Database, roomId: number | null) {
  const row = meetingRowIn(db, roomId);
  return row?.feet ? { ...row, feet: row.feet } : null;
}

/** The one that leads up to a fight, which may be yet to be prepared. */
export const meetingBefore = (db: Database, fightId: number | null, roomId: number | null) =>
  roomId !== null || encounterAhead(db)?.id === fightId ? meetingIn(db, roomId) : null;

export function updateMeeting(
  db: Database,
  roomId: number | null,
  change: Parameters<typeof meetingRows.update>[2],
): void {
  const { id } = meetingRowIn(db, roomId) ?? meetingRows.refuseMissing();
  (roomId === null ? encounterRows : meetingRows).update(db, id, change);
}

/** Those whom the party would meet there. */
export function strangersIn(db: Database, roomId: number | null): Resident[] {
  if (roomId !== null) return unbeatenIn(db, roomId);
  return loadMonsters(
    db,
    `${UNBEATEN} AND id IN (SELECT monsterId FROM combatants JOIN sides ON sides.id = sideId
       WHERE combatants.fightId = ? AND camp <> 0)`,
    encounterAhead(db)?.id ?? null,
  );
}
