import { z } from 'zod';
import type { Accomplishment } from '../domain/character';
import { id } from '../domain/fields';
import { nothing, query, returns } from './define';
import type { Sheet } from './party';

export interface FullSheet extends Sheet {
  accomplishments: Accomplishment[];
}

/** The name of what was written, or null if the GM thought better of it. */
const saved = returns<string | null>();

export const pageCalls = {
  /** Makes the players' page, and serves it for a preview until it is discarded. */
  'page.make': query(() => nothing, returns<{ bytes: number; warnings: string[] }>()),
  'page.save': query(() => nothing, saved),
  'page.discard': query(() => nothing, returns<void>()),
};

export const exportCalls = {
  'app.saveText': query(
    () =>
      z.object({
        name: z.string(),
        extension: z.enum(['json', 'csv', 'md', 'txt']),
        text: z.string(),
      }),
    saved,
  ),
  'export.csv': query(() => z.object({ of: z.enum(['roster', 'ledger']) }), saved),

  /** Asks where the next long export goes. False if nowhere was chosen. */
  'export.choose': query(() => z.object({ form: z.enum(['json', 'vault']) }), returns<boolean>()),
  /** Only a window can draw, so it supplies a PNG of each Holding's map for a vault. */
  'export.write': query(
    () => z.object({ maps: z.array(z.object({ holdingId: id, bytes: z.instanceof(Uint8Array) })) }),
    saved,
  ),
  /** From 0 to 1. */
  'export.progress': query(() => nothing, returns<number>()),
  'export.cancel': query(() => nothing, returns<void>()),
};
