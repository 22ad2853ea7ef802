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
    'handout',
  ]),
  id: z.int(),
});
export type Subject = z.infer<typeof subject>;

/** A subject as the GM knows it. */
export interface Named {
  subject: Subject;
  name: string;
  /** What it is and where, to tell it from its namesakes: "Room in Barrow Deep". */
  detail: string;
}

export const keyOf = ({ type, id }: Subject): string => `${type}:${id}`;
