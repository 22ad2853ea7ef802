// The words of a donjon file, as a Holding's notes.
import { z } from 'zod';
import type { FoundRoom } from '#shared/domain/found-holding';
import { UNNAMED_ROOM } from '#shared/map/terms';
import { capitalised } from '#shared/words';
import { paragraphs, shortened } from './draft';

/** donjon gives a string, or a list of them with "--" between its parts, and wraps long lines. */
function textOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value === '--' ? '' : value.replace(/\s+/g, ' ').trim();
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null || depth > 3) return '';
  return Object.values(value)
    .map((part) => textOf(part, depth + 1))
    .filter(Boolean)
    .join('\n');
}

export const words = z
  .unknown()
  .optional()
  .transform((value) => textOf(value));
export const labelledWords = z.record(z.string(), words).catch({});
export const place = z.object({ row: z.int(), col: z.int() });

const door = place.extend({ desc: words, trap: words, secret: words });
export type Door = z.infer<typeof door>;

export const room = z.object({
  id: z.int(),
  shape: words,
  polygon: words,
  doors: z.record(z.string(), z.array(door)).nullish(),
  contents: z.object({ summary: words, inhabited: words, detail: labelledWords }).nullish(),
});
export type Room = z.infer<typeof room>;

export const labelled = (parts: Record<string, string>): string[] =>
  Object.entries(parts)
    .filter(([, text]) => text)
    .map(([label, text]) => `${capitalised(label.replaceAll('_', ' '))}: ${text}`);

export const describeDoor = ({ desc, secret, trap }: Door): string =>
  [desc, secret, trap && `Trap: ${trap}`].filter(Boolean).join('. ');

export function textOfRoom({ contents, doors, polygon }: Room): Omit<FoundRoom, 'key' | 'shape'> {
  const { room_features: readAloud = '', ...secrets } = contents?.detail ?? {};
  const summary = contents?.inhabited || contents?.summary || '';
  const isEmpty = /^(empty)?$/i.test(summary);
  const exits = Object.entries(doors ?? {}).flatMap(([side, list]) =>
    list.map((item) => `${capitalised(side)}: ${describeDoor(item)}`),
  );
  const details = labelled(secrets);
  return {
    // Stocking furnishes the rooms of which nothing is said.
    name: isEmpty
      ? readAloud
        ? 'Empty room'
        : UNNAMED_ROOM
      : shortened(summary.replace(/\b\d+ x /g, ''), 80),
    readAloud,
    notes: paragraphs(
      !isEmpty && details.length === 0 && summary,
      ...details,
      polygon && `The room has ${polygon} sides.`,
      exits.join('\n'),
    ),
  };
}

/** A line that began with a count would be taken for monsters of this game, and rolled as such. */
export const wandererLine = (text: string): string =>
  shortened(text, 2000).replace(/^(\d*d?\d+)\b(?: x)? ?(.*?)(?= ?[(,;]| and |$)/, '$2 ×$1');
