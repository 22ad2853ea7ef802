import { z } from 'zod';
import type { Database } from '#store/database';
import { Table } from '#store/table';

/** Holdings that have a name, a level and a seed, and are mapped and stocked when first opened. */
export const unopenedRows = new Table(
  'unopenedHoldings',
  'Holding',
  z.object({
    id: z.int(),
    /** The kind that holds it. It is settled beforehand, since rumours speak of it. */
    mainId: z.int().nullable(),
  }),
);

export const isUnopened = (db: Database, holdingId: number): boolean =>
  unopenedRows.find(db, holdingId) !== undefined;
