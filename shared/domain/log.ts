import { z } from 'zod';
import { subject } from '../subject';
import { type Roll, roll } from './dice';

/** As an event may store it. */
export const span = z.union([
  z.string(),
  z.object({ subject, name: z.string() }),
  z.object({ tone: z.enum(['strong', 'good', 'bad']), text: z.string() }),
  z.object({ roll }),
  z.object({ letters: z.int() }),
]);
export type StoredSpan = z.infer<typeof span>;

export interface RollSpan {
  roll: Roll;
  /** No dice at all, dice that speak for themselves, or dice in a sum that must be written out. */
  form: 'number' | 'dice' | 'sum';
}

export type Span = Exclude<StoredSpan, { roll: Roll }> | RollSpan;

export const LOG_KINDS = [
  'heading',
  'roll',
  'blow',
  'spell',
  'wound',
  'death',
  'letter',
  'level',
  'plunder',
  'trove',
  'status',
  'accomplishment',
  'fight',
  'ruling',
  'note',
  'reminder',
] as const;

export type LogKind = (typeof LOG_KINDS)[number];

export interface LogLine {
  kind: LogKind;
  text: Span[];
  /** The dice and modifiers behind the text, a row each. */
  working: Span[][];
}

export interface LogEntry extends LogLine {
  id: number;
  night: number;
  minute: number;
}

function wordOf(span: Span): string {
  if (typeof span === 'string') return span;
  if ('subject' in span) return span.name;
  if ('tone' in span) return span.text;
  return String('roll' in span ? span.roll.value : span.letters);
}

export const wordsOf = (spans: Span[]): string => spans.map(wordOf).join('');
