import { type Entry, valueIn } from '../entries';
import { numberIn } from '../numbers';
import { pairsBehindDate } from '../spreadsheet-dates';
import { fitNumber, quoted, type Warn } from '../warnings';
import { hasDice } from './attacks';

/** The mean of the d8 that an old-school Hit Die is. */
const HITS_PER_DIE = 4.5;

function fromHitPoints(text: string): number | null {
  const dice = /(?<!\d)(\d{1,3}) ?d ?\d/i.exec(text)?.[1];
  const points = numberIn(text);
  return dice ? Number(dice) : points && points / HITS_PER_DIE;
}

/** Bonuses and stars are dropped, and a range gives its lowest. */
function fromHitDice(written: string): number | null {
  const text = written.slice(0, 100);
  if (/^\D*(\d ?[/⁄] ?[248]\b|[½¼⅛¾⅓])|^(half|less|<|d\d)/i.test(text) && !/^[2-9]\//.test(text))
    return 1;
  if (/^[\dd+\-–to ]{1,12}(hp|hit ?points?|hits)\b/i.test(text)) return fromHitPoints(text);
  const whole = /\d{1,6}/.exec(text)?.[0];
  return whole ? Number(whole) : null;
}

const pointsOf = (entry: Entry): string => valueIn(entry, 'maxHits') || valueIn(entry, 'hits');

export const hasOnlyHitPoints = (entry: Entry): boolean =>
  pointsOf(entry) !== '' &&
  !hasDice(pointsOf(entry)) &&
  !(valueIn(entry, 'hitDice') || valueIn(entry, 'level') || valueIn(entry, 'challenge'));

export function levelOf(entry: Entry, warn: Warn): number {
  const dice = valueIn(entry, 'hitDice');
  const stated = valueIn(entry, 'level');
  const points = pointsOf(entry);
  const [date] = pairsBehindDate(dice);
  if (date) {
    warn(`its Hit Dice have become the date ${quoted(dice)}, so it is level ${date[0]}.`);
    return date[0];
  }
  const level =
    fromHitDice(dice) ??
    fromHitDice(stated) ??
    (hasDice(points) ? null : fromHitDice(valueIn(entry, 'challenge'))) ??
    fromHitPoints(points);
  if (level === null) {
    const written = dice || stated;
    warn(
      `${written ? `${quoted(written)} is no number of Hit Dice` : 'it has no Hit Dice'}, so it is level 1.`,
    );
    return 1;
  }
  return fitNumber(Math.max(1, Math.round(level)), [1, 40], 'level', warn);
}
