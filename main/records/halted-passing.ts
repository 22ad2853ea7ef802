import { z } from 'zod';
import { STATS } from '#shared/terms';
import { json, Table } from '#store/table';

const [int, text] = [z.int(), z.string()];

const plan = z.object({
  spent: z.enum(['downtime', 'travel']),
  where: text,
  work: z.array(z.object({ characterId: int, task: text, stat: z.enum(STATS).nullable() })),
  upkeep: int,
  paidBy: z.enum(['each', 'party']),
});

/** A stretch of time that a reminder cut short, kept so that one input can finish it. */
export const haltedRow = new Table(
  'haltedPassing',
  'record',
  z.object({
    id: int,
    how: z.enum(['pass', 'dawn', 'rest', 'shortRest', 'days']),
    startedAt: int,
    endsAt: int,
    plan: json(plan).nullable(),
  }),
);
export type Passing = Omit<ReturnType<typeof haltedRow.get>, 'id'>;
