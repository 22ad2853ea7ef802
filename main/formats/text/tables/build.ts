import type { TableRow } from '#shared/domain/random-table';
import { count, number } from '#shared/words';
import type { FoundTable } from '../../found';
import { fitName, fitText, quoted, type Warn } from '../warnings';
import { type FindTable, inOwnNotation } from './calls';
import { checkCoverage, type PlacedRow } from './coverage';
import { boundsOf, type Die, dieFor, faceOf, fittedToKeys, plainDice, sizeOf } from './die';
import type { Draft, DraftRow } from './draft';
import { follows, type Key, readKey } from './keys';

interface Placed {
  die: Die;
  rows: PlacedRow[];
}

function placeInOrder({ die: named, hint, rows }: Draft, warn: Warn): Placed {
  const fitting = [named, hint].find((die) => die && sizeOf(die) === rows.length);
  const die = fitting ?? plainDice(1, rows.length);
  if (named && !fitting) {
    warn(`it names ${named.text} but has ${count(rows.length, 'row')}, so it rolls ${die.text}.`);
  }
  const place = ({ at, text }: DraftRow, index: number) => {
    const face = faceOf(die, index);
    return { at, low: face, high: face, text };
  };
  return { die, rows: rows.map(place) };
}

function placeByKeys({ die: named, hint, rows }: Draft, keys: Key[], warn: Warn): Placed {
  const [min, max] = boundsOf(keys);
  const open = keys.some((key) => key.open);
  const fits =
    hint && (open ? hint.min <= min && hint.max >= max : hint.min === min && hint.max === max);
  const given = named ? fittedToKeys(named, keys) : fits ? hint : null;
  const die = given ?? dieFor(keys);
  if (!given && (open || min < 0)) warn(`it names no die, so ${die.text} was assumed.`);
  const place = ({ at, key, text }: DraftRow): PlacedRow[] => {
    if (!key) return [];
    const low = key.open === 'below' ? Math.min(key.low, die.min) : key.low;
    const high = key.open === 'above' ? Math.max(key.high, die.max) : key.high;
    return [{ at, low, high, text }];
  };
  return { die, rows: rows.flatMap(place) };
}

const isInRange = ({ low, high }: Key): boolean => low >= -9999 && high <= 99_999;

function isUsable({ at, key, text }: DraftRow, warn: Warn): boolean {
  const inRange = !key || isInRange(key);
  if (!text) warn(`${at} has no result, and was left out.`);
  else if (!inRange)
    warn(`${at}: a row’s number must be from ${number(-9999)} to 99,999, so it was left out.`);
  return text !== '' && inRange;
}

/** With its result column empty, a table looks like a list of its own keys. */
function isOnlyKeys({ rows }: Draft): boolean {
  let previous: Key | null = null;
  return (
    rows.length > 1 &&
    rows.every(({ key: own, text }) => {
      const key = own ? null : readKey(text, previous);
      const countsOn =
        key && (previous ? follows(previous, key) : /^([0-3]|1{2,3})$/.test(`${key.low}`));
      previous = key;
      return countsOn;
    })
  );
}

/** Null when none of its rows can be used. */
export function buildTable(draft: Draft, find: FindTable, warn: Warn): FoundTable | null {
  if (isOnlyKeys(draft)) {
    warn(`${draft.at}: this table has numbers to roll but no results, and was left out.`);
    return null;
  }
  draft.warnings.forEach(warn);
  const usable = { ...draft, rows: draft.rows.filter((row) => isUsable(row, warn)) };
  if (usable.rows.length === 0) return null;

  const name = fitName(draft.name, (text) => warn(`${draft.at}: ${text}`));
  const warnOfTable = (text: string) => warn(`${quoted(name)}: ${text}`);
  // The key of an empty row still tells which die it is.
  const keys = draft.rows.flatMap(({ key }) => (key && isInRange(key) ? [key] : []));
  const { die, rows } =
    keys.length > 0 ? placeByKeys(usable, keys, warnOfTable) : placeInOrder(usable, warnOfTable);
  checkCoverage(die, rows, warn, warnOfTable);

  const said = new Set<string>();
  const warnOnce = (at: string) => (what: string) => {
    if (!said.has(what)) warn(`${at}: ${what}`);
    said.add(what);
  };
  const fit = ({ at, low, high, text }: PlacedRow): TableRow => ({
    low,
    high,
    text: fitText(
      inOwnNotation(text, find, warnOnce(at)).trim() || text,
      2000,
      `${at}: the result`,
      warn,
    ),
  });
  return { kind: 'table', name, die: die.text, rows: rows.map(fit) };
}
