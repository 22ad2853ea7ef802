import { z } from 'zod';
import type { RumourSubject } from '#shared/contract/plots';
import { RUMOUR_SUBJECTS } from '#shared/domain/plots';
import type { Database } from '#store/database';
import { flag, Table } from '#store/table';
import { holdingRows, placeRows } from './holdings';
import { noteRows } from './journal';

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
    /** The place that hearing it put on the players' map. */
    revealedId: int.nullable(),
  }),
);
export type RumourRow = ReturnType<typeof rumourRows.get>;

/** The latest first. */
export const heardRumours = (db: Database) =>
  rumourRows.all(db, 'WHERE heardAt IS NOT NULL ORDER BY heardAt DESC, id DESC');

export const subjectOf = ({ aboutType: type, aboutId: id }: RumourRow): RumourSubject | null =>
  type && id ? { type, id } : null;

export const aboutColumns = (about: RumourSubject | null) => ({
  aboutType: about?.type ?? null,
  aboutId: about?.id ?? null,
});

type NewRumour = Pick<RumourRow, 'text' | 'isTrue' | 'placeId'> & { about: RumourSubject | null };

export const addRumour = (db: Database, { about, ...rumour }: NewRumour): number =>
  rumourRows.insert(db, { ...rumour, ...aboutColumns(about), heardAt: null, revealedId: null });

/** The place of whatever it is about. */
export function placeLedTo(db: Database, { aboutType, aboutId }: RumourRow): number | null {
  if (aboutType === 'place') return placeRows.find(db, aboutId)?.id ?? null;
  return (aboutType === 'note' ? noteRows : holdingRows).find(db, aboutId)?.placeId ?? null;
}
