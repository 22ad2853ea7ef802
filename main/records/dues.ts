// What is paid by the clock. A null payer is the party.
import { z } from 'zod';
import type { Database } from '#store/database';
import { Table } from '#store/table';

const int = z.int();

/** A hireling's terms, under their own id. They outlast a departure, in case of a return. */
export const hireRows = new Table(
  'hires',
  'hireling’s terms',
  z.object({
    id: int,
    employerId: int.nullable(),
    /** For a week, in advance. */
    wage: int,
    /** As a percentage of what a character gets. */
    share: int,
    dueAt: int,
    owed: int,
    /** Which of a town's applicants they were. */
    applicant: z.string().nullable(),
  }),
);
export type Hire = ReturnType<typeof hireRows.get>;

export const recurringRows = new Table(
  'recurringEntries',
  'recurring entry',
  z.object({
    id: int,
    characterId: int.nullable(),
    reason: z.string(),
    /** Below zero, they are paid out. */
    thalers: int,
    everyDays: int,
    dueAt: int,
  }),
);

export const hiresInService = (db: Database): Hire[] =>
  hireRows.all(
    db,
    `WHERE id IN (SELECT id FROM characters
       WHERE hireling AND NOT dead AND standing IN ('active', 'benched')) ORDER BY id`,
  );
