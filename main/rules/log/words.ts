import type { Roll } from '#shared/domain/dice';
import type { LogLine, RollSpan, Span, StoredSpan } from '#shared/domain/log';
import { Refusal } from '#shared/refusal';
import type { Subject } from '#shared/subject';
import { number } from '#shared/words';
import { parse } from '../dice/notation';
import { hasDice } from '../dice/real-dice';
import { type Modifier, total } from '../modifiers';

type Part = string | number | Span | Span[] | Roll | { subject: Subject; name: string };

export function formOf({ expression }: Roll): RollSpan['form'] {
  try {
    if (!hasDice(expression)) return 'number';
    return parse(expression).kind === 'binary' ? 'sum' : 'dice';
  } catch (error) {
    // An old line must stay readable, whatever becomes of the notation.
    if (error instanceof Refusal) return 'dice';
    throw error;
  }
}

export const shown = (span: StoredSpan): Span =>
  typeof span === 'object' && 'roll' in span ? { roll: span.roll, form: formOf(span.roll) } : span;

/** The faces alone, for a line that gives the expression or the total itself. */
export const faces = (roll: Roll): Span => ({ roll, form: 'dice' });

function toSpans(part: Part): Span[] {
  if (typeof part === 'number') return [number(part)];
  if (typeof part === 'string') return [part];
  if (Array.isArray(part)) return part;
  if ('subject' in part) return [{ subject: part.subject, name: part.name }];
  return 'faces' in part ? [shown({ roll: part })] : [part];
}

/** Log text in which creatures become links and rolls become dice. */
export function say(strings: TemplateStringsArray, ...parts: Part[]): Span[] {
  const spans: Span[] = [];
  for (const span of strings.flatMap((text, i) => [text, ...toSpans(parts[i] ?? '')])) {
    const last = spans.at(-1);
    if (typeof span === 'string' && typeof last === 'string') spans[spans.length - 1] = last + span;
    else if (span !== '') spans.push(span);
  }
  return spans;
}

export function told(kind: LogLine['kind'], text: Span[], ...working: Span[][]): LogLine {
  return { kind, text, working: working.filter((row) => row.length > 0) };
}

export const strong = (text: string | number): Span => ({ tone: 'strong', text: String(text) });
export const good = (text: string): Span => ({ tone: 'good', text });
export const bad = (text: string): Span => ({ tone: 'bad', text });

export const terms = (modifiers: readonly Modifier[]): string =>
  modifiers.map((m) => `${m.value < 0 ? '−' : '+'} ${Math.abs(m.value)} ${m.label}`).join(' ');

/** A roll with its modifiers and their sum: "[4] + 1 FC − 1 heavy armour = 4". */
export function sum(roll: Roll, modifiers: readonly Modifier[]): Span[] {
  if (modifiers.length === 0) return say`${roll}`;
  return say`${roll} ${terms(modifiers)} = ${roll.value + total(modifiers)}`;
}

export const checkRow = (made: { roll: Roll; modifiers: Modifier[] }): Span[] =>
  sum(made.roll, made.modifiers);
