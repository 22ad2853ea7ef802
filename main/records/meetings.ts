import { z } from 'zod';
import { MEETING_SIDES } from '#shared/domain/meeting';
import type { Database } from '#store/database';
import { flag, Table } from '#store/table';

const int = z.int();

/** Those that are under way, each with its room's id. */
export const meetingRows = new Table(
  'meetings',
  'meeting',
  z.object({
    id: int,
    scene: int,
    minute: int,
    surprised: z.enum(MEETING_SIDES).nullable(),
    /** Null while wanderers have come and nothing has been rolled. */
    feet: int.nullable(),
    talking: flag,
  }),
);

/** Null if none has been rolled there. */
export function meetingIn(db: Database, roomId: number | null) {
  const row = meetingRows.find(db, roomId);
  return row?.feet ? { ...row, feet: row.feet } : null;
}
