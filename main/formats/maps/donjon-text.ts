// The words of a donjon file, as a Holding's notes.

import { z } from 'zod';
import type { FoundRoom } from '#shared/map/found-holding';
import { roomCalled } from '#shared/map/terms';
import { capitalised } from '#shared/words';
import { integer, paragraphs, readable, shortened } from './draft';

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
export const place = z.object({ row: integer, col: integer });

const door = place.extend({ desc: words, trap: words, secret: words });
type Door = z.infer<typeof door>;

const room = z.object({
  id: integer,
  shape: words,
  polygon: words,
  doors: z.record(z.string(), z.unknown()).catch({}),
  contents: z.object({ summary: words, inhabited: words, detail: labelledWords }).nullish(),
});
export interface Room extends Omit<z.infer<typeof room>, 'doors'> {
  doors: (Door & { side: string })[];
}

export const bareRoom = (id: number): Room => ({ id, shape: '', polygon: '', doors: [] });

/** A door that cannot be read does not cost its room the rest of its notes. */
export const roomsIn = (list: unknown, warnings: string[]): Room[] =>
  readable(room, list, 'room', warnings).map(({ doors, ...rest }) => ({
    ...rest,
    doors: Object.entries(doors).flatMap(([side, listed]) =>
      readable(door, listed, `room ${rest.id} ${side} door`, warnings).map((item) => ({
        ...item,
        side,
      })),
    ),
  }));

export const labelled = (parts: Record<string, string>): string[] =>
  Object.entries(parts)
    .filter(([, text]) => text)
    .map(([label, text]) => `${capitalised(label.replaceAll('_', ' '))}: ${text}`);

export const describeDoor = ({ desc, secret, trap }: Door): string =>
  [desc, secret, trap && `Trap: ${trap}`].filter(Boolean).join('. ');

/** donjon describes a room to the GM, and may say what a thing does as well as how it looks. */
const GIVES_AWAY = /\b(magical|concealed|hidden|secret|illusory|whomever|whoever)\b/i;

export function textOfRoom({ contents, doors, polygon }: Room): Omit<FoundRoom, 'key' | 'shape'> {
  const { room_features: features = '', ...secrets } = contents?.detail ?? {};
  const isPlain = !GIVES_AWAY.test(features);
  const summary = contents?.inhabited || contents?.summary || '';
  const isEmpty = /^(empty)?$/i.test(summary);
  const exits = doors.map((item) => `${capitalised(item.side)}: ${describeDoor(item)}`);
  const details = labelled(secrets);
  return {
    // Stocking furnishes the rooms of which nothing is said.
    ...roomCalled(
      isEmpty ? features && 'Empty room' : shortened(summary.replace(/\b\d+ x /g, ''), 80),
    ),
    readAloud: isPlain ? features : '',
    notes: paragraphs(
      !isPlain && features,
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
