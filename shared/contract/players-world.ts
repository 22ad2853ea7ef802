// The allow-list for what lies beyond the Holdings, which the screen and the page share.
import { z } from 'zod';
import { listOf, playersRegion, words } from './players';

export const playersWorld = z.object({
  /** As they believe it to be. Null while they know none of it. */
  region: z.object({ name: words, chart: playersRegion }).nullable(),
  /** The one that they are in. */
  town: z
    .object({ name: words, wares: listOf(z.object({ name: words, price: z.int() })) })
    .nullable(),
  /** The latest first. `heard` is a date. */
  rumours: z
    .array(z.object({ text: words, heard: words }))
    .transform((rumours) => rumours.filter(({ text }) => text !== '')),
});
export type PlayersWorld = z.infer<typeof playersWorld>;
