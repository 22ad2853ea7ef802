import type { Thing } from './claims';
import { type Field, fieldOf, labelOf } from './headers';
import { pairsBehindDate } from './spreadsheet-dates';
import { quoted, type Warn } from './warnings';

/** One monster, character, item or spell, as the labelled values that its file gives. */
export interface Entry extends Thing {
  /** Empty when the file gives it none. */
  name: string;
  values: [label: string, value: string][];
  /** Its text as written, where the file is a page rather than a list. */
  source?: string;
}

export const valuesOf = ({ values }: Entry, field: Field): string[] =>
  values.flatMap(([label, value]) => (value && fieldOf(label) === field ? [value] : []));

const NOTHING = /^([-–—?]*|n\/?a|null)$/i;

export const isNothing = (text: string): boolean =>
  NOTHING.test(text) || /^(none|nil|see below)\.?$/i.test(text);

/** Empty where the file has nothing, or a dash. */
export const valueIn = (entry: Entry, field: Field): string =>
  valuesOf(entry, field).find((value) => !NOTHING.test(value)) ?? '';

export const labelled = (values: Entry['values']): string[] =>
  values.flatMap(([label, value]) =>
    value ? [label ? `${labelOf(label)}: ${value}` : value] : [],
  );

export const isYes = (value: string): boolean => /^(y|yes|true|1|x|✓|✔)$/i.test(value);

export const ARMOUR_CLASSES: Field[] = ['armourClass', 'ascending', 'descending'];

/** The columns that can hold an entry's name, the most telling first. */
export const NAMING: Field[] = ['name', 'monster', 'spell', 'item'];

export const fieldsIn = (values: Entry['values']): (Field | undefined)[] =>
  values.map(([label]) => fieldOf(label));

/** Hit Dice and any other stat make a monster, and so does an armour class with a size. */
export function areStats(values: Entry['values']): boolean {
  const fields = new Set(fieldsIn(values));
  const any = (some: Field[]) => some.some((field) => fields.has(field));
  if (fields.has('hitDice')) return values.length > 1 && fields.size > 1;
  return (
    any(ARMOUR_CLASSES) &&
    (any(['hits', 'level', 'challenge']) || (any(['attacks']) && values.length > 2))
  );
}

export function entryOf(at: string, values: Entry['values'], fallbackName = ''): Entry {
  const entry = { at, name: '', values };
  return {
    ...entry,
    name: NAMING.map((field) => valueIn(entry, field)).find(Boolean) ?? fallbackName,
  };
}

export const warnOf =
  ({ at, name }: Entry, warn: Warn): Warn =>
  (text) =>
    warn(`${at}, ${quoted(name)}: ${text}`);

/** An entry's own words, and then whatever else it says that is not among the fields `used`. */
export function wordsOf(entry: Entry, used: (Field | false | undefined)[]): string {
  const words = [...valuesOf(entry, 'description'), ...valuesOf(entry, 'notes')].filter(
    (text) => !isNothing(text),
  );
  const others = entry.values.filter(([label, text]) => {
    const field = fieldOf(label);
    const isUsed = field && (field === 'description' || field === 'notes' || used.includes(field));
    return !isUsed && text !== entry.name && !NOTHING.test(text);
  });
  return [...words, ...labelled(others)].join('\n');
}

const RANGES: (Field | undefined)[] = ['damage', 'attacks', 'appearing'];

/** A spreadsheet takes the "1-6" of a weapon's damage for a date. */
export const undated = (entry: Entry, warn: Warn): Entry => ({
  ...entry,
  values: entry.values.map(([label, text]) => {
    const mayBeDate = RANGES.includes(fieldOf(label)) && /\d{4}|\p{L}{3}/u.test(text);
    const range = mayBeDate && pairsBehindDate(text)[0]?.join('-');
    if (range) warn(`the date ${quoted(text)} was read as ${range}.`);
    return [label, range || text];
  }),
});
