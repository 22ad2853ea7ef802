import { z } from 'zod';
import { subject } from '#shared/domain/subject';
import { refuse } from '#shared/refusal';
import { NOTE_KINDS } from '#shared/terms';
import type { Database } from '#store/database';
import { flag, type Patch, Table } from '#store/table';
import { campaignRow } from '../table/tables';

const [int, text] = [z.int(), z.string()];

export const nightRows = new Table(
  'nights',
  'game night',
  z.object({
    id: int,
    title: text,
    date: text,
    startedAt: int.nullable(),
    endedAt: int.nullable(),
    text,
    secrets: text,
  }),
);
export type Night = ReturnType<typeof nightRows.get>;

const BLANK_NIGHT = { title: '', date: '', startedAt: null, endedAt: null, text: '', secrets: '' };

export function nightOf(db: Database, id: number): Night {
  const row = nightRows.first(db, 'WHERE id = ?', id);
  if (row) return row;
  return id === campaignRow.get(db, 1).night
    ? { id, ...BLANK_NIGHT }
    : refuse(`There is no game night ${id} in the campaign.`);
}

export function writeNight(db: Database, id: number, patch: Patch<Night>): void {
  if (!nightRows.first(db, 'WHERE id = ?', id)) nightRows.insert(db, nightOf(db, id), ['id', id]);
  nightRows.update(db, id, patch);
}

export const attendanceRows = new Table(
  'attendance',
  'record',
  z.object({ id: int, nightId: int, characterId: int, present: flag }),
);

export const noteRows = new Table(
  'notes',
  'note',
  z.object({ id: int, kind: z.enum(NOTE_KINDS), title: text, text }),
);

export const planRows = new Table(
  'plans',
  'plan',
  z.object({ id: int, accomplishmentId: int, subjectType: subject.shape.type, subjectId: int }),
);
