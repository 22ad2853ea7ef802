import { z } from 'zod';
import { RUMOUR_SUBJECTS } from '#shared/domain/plots';
import type { Database } from '#store/database';
import { flag, Table } from '#store/table';

const int = z.int();

export const rumourRows = new Table(
  'rumours',
  'rumour',
  z.object({
    id: int,
    text: z.string(),
    isTrue: flag,
    /** Where it is told, or was heard. Null is anywhere. */
    placeId: int.nullable(),
    aboutType: z.enum(RUMOUR_SUBJECTS).nullable(),
    aboutId: int.nullable(),
    heardAt: int.nullable(),
  }),
);
export type RumourRow = ReturnType<typeof rumourRows.get>;

/** The latest first. */
export const heardRumours = (db: Database) =>
  rumourRows.all(db, 'WHERE heardAt IS NOT NULL ORDER BY heardAt DESC, id DESC');
