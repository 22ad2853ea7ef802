// Text copied from a book breaks its lines in the middle of a row, even just before a number.
import { firstCell, type Row } from '../rows';
import { follows, type Key } from './keys';

/** A line that begins with what could be a key. */
export interface Candidate {
  index: number;
  cells: [key: string, text: string];
  key: Key;
  /** Written as only a key would be: "3." or "3–5", rather than the 3 of "3 torches". */
  marked: boolean;
  /** The mark after the key, which is the same all down a table. */
  end: string;
}

const LONGEST_ROW = 4000;
const MOST_RUN_ONS = 4;

export const startsLow = (text: string): boolean => /^\p{Ll}/u.test(text);

export const endsSentence = (text: string): boolean => /[.!?]["”’)]?$/.test(text.slice(-2));

/** No row would end so. */
const dangles = (text: string): boolean =>
  /(,|\p{L}-| (an?|the|and|or|of|to|for|with|by|from|at|after|within|than|every|is|are|has|worth))$/u.test(
    text.slice(-8),
  );

/** Whether its number is part of the row before, as in "stops after / 3 hours". */
function isRunOn(one: Candidate, before: Candidate, later: Candidate[], lines: Row[]): boolean {
  if (lines[one.index]?.spaced || before.cells[1] === '') return false;
  const above = firstCell(lines[one.index - 1]);
  const isPunctuated = endsSentence(firstCell(lines[before.index - 1]));
  const signs = [
    startsLow(one.cells[1]) && !startsLow(before.cells[1]),
    one.end !== before.end,
    one.cells[1] === '' && !follows(before.key, one.key),
    dangles(above) || (startsLow(one.cells[1]) && isPunctuated && !endsSentence(above)),
  ].filter(Boolean).length;
  const heir = later.find(({ key }) => follows(before.key, key));
  const hasHeir = later[0] !== undefined && follows(one.key, later[0].key);
  if (follows(before.key, one.key)) return hasHeir ? false : signs >= (heir ? 1 : 2);
  const startsTable = hasHeir && heir !== later[0] && one.key.low <= 3 && later.length > 1;
  if (startsTable) return signs >= 2;
  return signs >= (heir || later.length === 0 ? 1 : 2);
}

export function withoutRunOns(candidates: Candidate[], lines: Row[]): Candidate[] {
  const kept: Candidate[] = [];
  candidates.forEach((one, at) => {
    const before = kept.at(-1);
    const later = candidates.slice(at + 1, at + 1 + MOST_RUN_ONS);
    if (!before || !isRunOn(one, before, later, lines)) kept.push(one);
  });
  return kept;
}

interface Surroundings {
  /** The next key follows on from the row's. */
  inTable: boolean;
  /** Some row of this text plainly runs on. */
  isWrapped: boolean;
  /** Its rows end in full stops, so one that has none is not over. */
  isPunctuated: boolean;
}

export function continues(
  row: Row,
  line: Row,
  { inTable, isWrapped, isPunctuated }: Surroundings,
): boolean {
  const [[, text = ''], start] = [row.cells, firstCell(line)];
  if (text === '') return true;
  // A number by itself is that of the page.
  if (text.length > LONGEST_ROW || /^\d+$/.test(start)) return false;
  if (line.mark === 'indent') return true;
  if (line.mark === 'bullet' && !line.spaced) return row.mark !== 'bullet';
  if (line.mark) return false;
  if (line.spaced) return inTable && startsLow(start) && !endsSentence(text);
  if (dangles(text) || (inTable && isWrapped)) return true;
  if (isPunctuated && !endsSentence(text) && (inTable || isWrapped || endsSentence(start)))
    return true;
  if (startsLow(start)) return inTable || !/^[dwk][\d%]/.test(start);
  const isLong = text.length > 40 || /^\d+(?:d\d+(?:[-+]\d+)?)? \p{Ll}/u.test(start);
  return (inTable || isWrapped) && isLong && !endsSentence(text);
}

/** A hyphen at the break stays, since "two-handed" cannot be told from "col-oured". */
export const joined = (text: string, more: string): string =>
  (/\p{L}-$/u.test(text.slice(-2)) ? text + more : `${text} ${more}`).trim();
