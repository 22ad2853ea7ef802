import { ARMOURS, type Armour } from '#shared/terms';
import { type Entry, valueIn } from './entries';
import { shareOf } from './rows';
import { quoted, someOf, type Warn } from './warnings';

type Direction = 'ascending' | 'descending';

const GRADES: [RegExp, Armour][] = [
  [/\b(none|no armou?r|unarmou?red|nil|no|robes?|cloth(es|ing)?)\b/i, 'none'],
  [/\bheavy\b/i, 'heavy'],
  [/\bmedium\b/i, 'medium'],
  [/\blight\b/i, 'light'],
  [/\b(plate(mail)?|banded|splint(ed)?)\b/i, 'heavy'],
  [/\b((chain|ring|scale)?mail|chain|scale|hauberk|brigandine|breastplate)\b/i, 'medium'],
  [/\b(leathers?|padded|hide|gambeson|jerkin|studded)\b/i, 'light'],
];

export const gradeInWords = (text: string): Armour | undefined =>
  GRADES.find(([words]) => words.test(text))?.[1];

function gradeOf(armourClass: number, direction: Direction): Armour {
  const descending = direction === 'ascending' ? 19 - armourClass : armourClass;
  if (descending >= 8) return 'none';
  if (descending >= 6) return 'light';
  return descending >= 4 ? 'medium' : 'heavy';
}

const CLASS = /(?<![\d+])([-−–]?\d{1,2})(?!\d)(?: ?(\[|\(|\/) ?(?:aac )?([-−–]?\d{1,2})(?!\d))?/i;
const toNumber = (text: string): number => Number(text.replace(/[−–]/, '-'));

/** A grade where the entry leaves no doubt, and otherwise a number that could run either way. */
function readArmour(entry: Entry): Armour | number | null {
  const [armour, written] = [valueIn(entry, 'armour'), valueIn(entry, 'armourClass')];
  const worded = /^\D/.test(armour) ? gradeInWords(armour) : undefined;
  if (worded) return worded;
  for (const direction of ['descending', 'ascending'] as const) {
    const [, value] = CLASS.exec(valueIn(entry, direction)) ?? [];
    if (value) return gradeOf(toNumber(value), direction);
  }
  const [, first, bracket, second] = CLASS.exec(written || armour) ?? [];
  if (!first) return gradeInWords(written) ?? null;
  // Only the later editions have a challenge rating.
  const isRated = entry.values.some(
    ([label, text]) => text && /^(cr|challenge.?rating)$/i.test(label),
  );
  if (isRated && !second) return gradeOf(toNumber(first), 'ascending');
  // Shadowdark and the later editions give no Hit Dice, and their classes all ascend.
  const isLater =
    !valueIn(entry, 'hitDice') &&
    entry.values.some(([label]) => /^(lv|cr|challenge)/i.test(label)) &&
    valueIn(entry, 'way') === '';
  if (!second)
    return isLater && toNumber(first) > 6 ? gradeOf(toNumber(first), 'ascending') : toNumber(first);
  // Both scales side by side add up to 19 or 20. In "15 (11)" the second is the class unarmoured.
  const [a, b] = [toNumber(first), toNumber(second)];
  const bothScales = a + b === 19 || a + b === 20 || (bracket === '[' && Math.min(a, b) < 10);
  return bothScales ? gradeOf(Math.min(a, b), 'descending') : a;
}

/** Cairn and its kin have no armour class, but points of armour from 0 to 3. */
function inPoints(entries: Entry[]): Map<Entry, Armour | undefined> {
  const pointsOf = (entry: Entry) => Number.parseInt(valueIn(entry, 'armour'), 10);
  const numbered = entries.filter(
    (entry) => !Number.isNaN(pointsOf(entry)) && !valueIn(entry, 'armourClass'),
  );
  // One old-school monster may well have an "Armour" of 2, but not every one in a list.
  const mayBeClass = numbered.length < 3 && numbered.some((entry) => valueIn(entry, 'hitDice'));
  const arePoints =
    !mayBeClass && numbered.every((entry) => /^[0-3](?!\d| ?[[/])/.test(valueIn(entry, 'armour')));
  return new Map(arePoints ? numbered.map((entry) => [entry, ARMOURS[pointsOf(entry)]]) : []);
}

/**
 * The grade of each entry, or null where it gives none that can be read. A lone number is
 * ascending above 10, and lower down in a list that plainly ascends. A warning says so.
 */
export function armoursOf(entries: Entry[], warn: Warn): (Armour | null)[] {
  const points = inPoints(entries);
  if (points.size > 0) warn('Armour from 0 to 3 was read as in Cairn, where more is better.');
  const read = entries.map((entry) => points.get(entry) ?? readArmour(entry));
  const lone = read.filter((value) => typeof value === 'number');
  const high = shareOf(lone, (value) => value >= 10);
  const mostlyHigh = entries.some((entry) => valueIn(entry, 'hitDice'))
    ? lone.length >= 10 && high >= 0.8
    : high >= 0.5 && lone.some((value) => value > 10);
  const assumed: Record<Direction, string[]> = { ascending: [], descending: [] };

  const grades = entries.map((entry, index) => {
    const value = read[index] ?? null;
    if (typeof value !== 'number') return value;
    const direction = value > 10 || (mostlyHigh && value > 4) ? 'ascending' : 'descending';
    if (value !== 10) assumed[direction].push(`${quoted(entry.name)} (${value})`);
    return gradeOf(value, direction);
  });
  for (const [direction, names] of Object.entries(assumed)) {
    const better = direction === 'ascending' ? 'higher' : 'lower';
    if (names.length > 0) {
      warn(
        `Armour class was assumed to be ${direction} (${better} is better) for ${someOf(names, 3)}.`,
      );
    }
  }
  return grades;
}

export const armourText = (entry: Entry): string =>
  (['armour', 'armourClass', 'descending', 'ascending'] as const)
    .map((field) => valueIn(entry, field))
    .find(Boolean) ?? '';

export const hasShield = (entry: Entry): boolean =>
  /(?<!no |without )\bshield/i.test(armourText(entry));
