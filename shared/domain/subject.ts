import { z } from 'zod';

/** Anything that a log line, a link or a search result can point at. */
export const subject = z.object({
  type: z.enum([
    'character',
    'monster',
    'place',
    'holding',
    'room',
    'fight',
    'night',
    'note',
    'bestiary',
    'spell',
    'item',
    'table',
  ]),
  id: z.int(),
});
export type Subject = z.infer<typeof subject>;
