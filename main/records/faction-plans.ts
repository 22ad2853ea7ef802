import { z } from 'zod';
import type { Database } from '#store/database';
import { json, Table } from '#store/table';

const [int, text] = [z.int(), z.string()];

export const factionPlanRows = new Table(
  'factionPlans',
  'plan',
  z.object({
    id: int,
    noteId: int,
    goal: text,
    steps: json(z.array(text)),
    taken: int,
    everyDays: int.nullable(),
    nextAt: int.nullable(),
  }),
);
export type FactionPlanRow = ReturnType<typeof factionPlanRows.get>;

export const plansMovingBy = (db: Database, minute: number) =>
  factionPlanRows.all(db, 'WHERE nextAt <= ? ORDER BY id', minute);
