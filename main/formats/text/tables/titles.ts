import { capitalised } from '#shared/words';
import { headerKey } from '../headers';
import { DICE_PATTERN, type Die, readDie, withEnglishDice } from './die';

export interface Title {
  /** Empty when it says no more than "Result". */
  name: string;
  die: Die | null;
  /** The die is plainly the table's own, unlike that of "2d6 wolves". */
  firm: boolean;
}

/** A title and a subtitle. Any more lines above a header are notes. */
export const MOST_TITLES = 2;

const LONGEST = 300;
const DIE = new RegExp(
  String.raw`(?<before>[([\x60] ?)?(?<verb>\b(?:dice|die|roll(?: an?| on)?|wurf|würfle|wirf|rzut)\b:? ?\(?)?(?<![\p{L}\d])(?<dice>${DICE_PATTERN})(?![\p{L}\d])(?<after>(?: roll)?(?: ?[)\]\x60])?)`,
  'iu',
);
const PLAIN_WORD =
  /^(results?|names?|text|desc(ription)?|entry|entries|items?|effects?|outcomes?|values?|details?|options?|table|title|notes?|sheet\d*|column\d*)?$/;
const NO_NAME = /^(results?|entry|outcome|table|name|item|effect|description|values?)?$/;
const KEY_WORD =
  /^(rolls?|(die|dice)(roll|result)?|range|keys?|rolled|wurf|w.?rfel|rzut|jet|dado|tirada)$/;
const COUNT_WORD = /^(n|no|nr|num|number|id|index|d)?$/;

/** A header that would fit any table, and so names none. */
export const isPlainWord = (text: string): boolean =>
  text.length < 30 && PLAIN_WORD.test(headerKey(text));

const withoutEnds = (text: string): string =>
  text.replace(/^[-–—:.,|# ]+/, '').replace(/(?<![-–—:,| ])[-–—:,| ]+$/, '');

const asName = (text: string): string => (NO_NAME.test(headerKey(text)) ? '' : capitalised(text));

export function readTitle(line: string): Title {
  const text = line.slice(0, LONGEST).replaceAll('\n', ' ');
  const match = DIE.exec(withEnglishDice(text));
  const written = match?.groups?.dice ?? '';
  // "DF" is more often somebody's initials.
  const die = /^df$/i.test(written) && written !== 'dF' ? null : readDie(written);
  if (!match || !die) return { name: asName(withoutEnds(text)), die, firm: false };

  const { before, verb, after } = match.groups ?? {};
  const head = withoutEnds(text.slice(0, match.index));
  const tail = text.slice(match.index + match[0].length);
  const atEnd = withoutEnds(tail) === '';
  const leads = !head && (/^d|f$/i.test(written) || /^ ?[-–—:|]/.test(tail));
  const bracketed = Boolean(before && after);
  const rest = withoutEnds(`${head}${tail}`.replace(verb && !head ? /^ (for|on) /i : /^/, ''));
  const name = !head || atEnd || bracketed ? rest : withoutEnds(text);
  return {
    name: asName(name),
    die,
    firm: leads || bracketed || atEnd || verb !== undefined,
  };
}

/** Heads a single column. "Table" and "Key" could as well be things on a list. */
export const isLoneHeader = (cell: string): boolean =>
  /^(name|results?|entry|text|description|items?|outcome|value)$/i.test(cell) ||
  (isRollHeader(cell) && readTitle(cell).die !== null);

/** "d20", "dice: 1d100" or "Roll": a header that only a random table has. */
export function isRollHeader(cell: string): boolean {
  if (cell.length > 30) return false;
  const { name, die } = readTitle(cell);
  return (die !== null && name === '') || KEY_WORD.test(headerKey(name));
}

/** Also "#", "No." and nothing at all, which can head the keys too. */
export const isKeyHeader = (cell: string): boolean =>
  COUNT_WORD.test(headerKey(cell)) || isRollHeader(cell);

export const couldBeTitle = (text: string): boolean =>
  text.length <= 80 &&
  !/^(# ?)?(exported|generated|created|source|date|author|version)\b.{0,9}[:\d]/i.test(text) &&
  !/[^.][.;,]$/.test(text);
