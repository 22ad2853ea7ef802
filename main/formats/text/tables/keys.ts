import { pairsBehindDate } from '../spreadsheet-dates';

/** The rolls that a row answers to. */
export interface Key {
  low: number;
  high: number;
  /** "2 or less" and "12+" reach to the end of the die. */
  open?: 'below' | 'above';
}

const N = String.raw`[-−–+]?\d{1,5}`;
// "1--3" is 1 to 3, and "-4--3" is −4 to −3.
const TO = String.raw`(?:(?<![-−–]\d{1,5} ?)[-–]{2}|[-‐‑‒–—−~]|\.{2,3}|…|to|through|thru|bis)`;
const LESS = '(?:or|and|&|oder) (?:less|lower|below|under|fewer|weniger)';
const MORE = '(?:or|and|&|oder) (?:more|higher|above|over|greater|better|up|mehr)';

const FORMS = {
  range: `(${N}) ?${TO} ?(${N})`,
  below: `(${N}) ${LESS}|(?:<=|≤|up to) ?(${N})`,
  above: `(${N})(?: ?\\+| ${MORE})|(?:>=|≥) ?(${N})`,
  under: `(?:<|under|below|less than) ?(${N})`,
  over: `(?:>|over|above|more than) ?(${N})`,
  single: `(${N})`,
};

const whole = (form: string) => new RegExp(`^(?:${form})$`, 'i');
const RANGE = whole(FORMS.range);
const SINGLE = whole(`${FORMS.single}(?:[.,]0+)?`);
const LIST = whole(`${N}(?: ?(?:[,/&]|or|and) ?${N})+`);
const OPEN = [
  { form: whole(`${FORMS.below}|(${N}) ?[-–]`), open: 'below', step: 0 },
  { form: whole(FORMS.above), open: 'above', step: 0 },
  { form: whole(FORMS.under), open: 'below', step: -1 },
  { form: whole(FORMS.over), open: 'above', step: 1 },
] as const;

/** Any key, as part of a pattern for the start of a line. It captures nothing. */
export const KEY_PATTERN = [
  String.raw`\d\d?-(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`,
  String.raw`[-−–+]\d(?:, ?[-−–+]\d)+`,
  ...Object.values(FORMS),
]
  .join('|')
  .replace(/\((?!\?)/g, '(?:');

/** Percentile dice show 100 as 00. */
const numberOf = (digits: string): number =>
  /^00+$/.test(digits)
    ? 10 ** Math.min(4, digits.length)
    : Number(digits.replace(/[−–]/, '-')) || 0;

const nextPowerOfTen = (value: number): number => 10 ** String(value).length;

function readRange(from: string, to: string): Key {
  const low = /^0+$/.test(from) ? 0 : numberOf(from);
  const high =
    Number(to) === 0 && low > 0 ? Math.max(numberOf(to), nextPowerOfTen(low)) : numberOf(to);
  return { low: Math.min(low, high), high: Math.max(low, high) };
}

function readList(text: string): Key | null {
  const numbers = (text.match(/[-−–]?\d+/g) ?? []).map(numberOf);
  // Below zero, people count away from it.
  if (numbers.some((value) => value < 0)) numbers.sort((a, b) => a - b);
  const [low = 0] = numbers;
  const unbroken = numbers.every((value, index) => value === low + index);
  return unbroken ? { low, high: low + numbers.length - 1 } : null;
}

/** `previous` settles what a date once was, and whether a 0 is the top face of its die. */
export function readKey(cell: string, previous?: Key | null): Key | null {
  if (cell.length > 40 || !/\d/.test(cell)) return null;
  const text = cell.replace(/^(?:'|="|[#([])|[.:)\]"%]{1,2}$/g, '').trim();
  const next = (previous?.high ?? 0) + 1;

  const dates = next < 1000 ? pairsBehindDate(text) : [];
  const date = dates.find(([low]) => low === next) ?? dates[0];
  if (date) return { low: date[0], high: date[1] };

  const [, from, to] = RANGE.exec(text) ?? [];
  if (from && to) return readRange(from, to);
  const [, single] = SINGLE.exec(text) ?? [];
  if (single) {
    const value = single === '0' && /^10+$/.test(`${next}`) ? next : numberOf(single);
    return { low: value, high: value };
  }
  for (const { form, open, step } of OPEN) {
    const bound = form.exec(text)?.slice(1).find(Boolean);
    if (bound) return { low: numberOf(bound) + step, high: numberOf(bound) + step, open };
  }
  return LIST.test(text) ? readList(text) : null;
}

/** "+1" is a roll where "−1" is one too. Elsewhere it is a bonus, as on a list of swords. */
export function bonusesAmong(cells: string[]): (cell: string) => boolean {
  const hasMinus = cells.some((cell) => /^'?[-−–]\d/.test(cell));
  return (cell) => !hasMinus && /^'?\+/.test(cell);
}

/** Whether `key` takes up where `previous` left off, as 21 does after 16 on a d66. */
export function follows(previous: Key, key: Key): boolean {
  const step = key.low - previous.high;
  const carries = (step === 5 || step === 45) && previous.high % 10 === 6;
  return step === 1 || carries || (step === 0 && key.high > key.low);
}
