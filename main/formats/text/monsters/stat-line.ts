import { ARMOUR_CLASSES, areStats, type Entry, fieldsIn } from '../entries';
import { fieldOf, headerKey } from '../headers';
import { bracketDepths, partStats } from './loose-words';
import { otherGameStats } from './other-games';

/** Labels that a number must follow, or they would be found in every sentence. */
const MEASURES =
  'armou?r class|hit ?di[c]?e|hit points|a?ac|dac|hd|hp|hits|level|lvl|lv|fc|cr|thac0|thaco|xp|cl/xp|ml|mor(?:ale)?|def|mv|mov(?:e|ement)?|speed|init|na|(?:no\\.?|number) (?:appearing|enc\\.?)';
const WORDS =
  '(?:no\\.? of |# ?)?(?:attacks?|atks?|att)|# ?at|damage(?:/attacks?| per attack)?|dmg|dam|d(?=:? ?\\d*d?\\d|:? \\p{L}{2})|armou?r|special(?: (?:attacks|defen[cs]es|abilities))?|saving throws?|saves?(?: as)?|sv|alignment|al|treasure(?: type)?|tt|sa|sd|sp';
const NUMBER = String.raw`(?=[-−–+<]?[\d½¼⅛]|d\d|as \p{L}|half|(?:none|unarmou?red|leather|chain|plate|close|near|far|double near)\b)`;

const LABEL = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(${MEASURES})(?:\.?(?: ?[:=] ?| ?${NUMBER}))|(?<=^|[,;.·•|(:–—] ?|[\d)\]*'’] | (?=(?:dmg|atk|att)\b))(${WORDS})\.?(?: ?[:=] ?| ))`,
  'giu',
);
const SUFFIXED =
  /(?<=^|[,;·•|(:] ?|\] )([\d½][\d+\-/*]{0,6}) ?(hd|hit di[c]?e|hp|ac)(?= ?(?:[,;·•|().]|$))/giu;
const NUMBER_FIRST = /([\d½][\d+\-/*]{0,6}) ?(hd|hit di[c]?e|hp|ac)\b/gi;
const RUN = String.raw`(?<!\b(?:hd|ac|hp|ml|mv|level|dice|class):? )(?:${NUMBER_FIRST.source} ?){1,3}`;
/** With only spaces around them, as in "Mud man 3 HD AC 13", another stat must stand beside them. */
const SUFFIXED_RUN = new RegExp(
  String.raw`(?<=^|[ (])${RUN}(?=[,;]? ?(?:ac|hd|hp|armou?r|att?k?|# ?at|ml|mv)(?!\p{L})|[,;] \d+ ?(?:ac|hd|hp)\b)|(?<=\bac:? ?-?\d+(?: ?\[\d+\])?[,;]? )${RUN}(?! ?[:=\d½])`,
  'giu',
);
/** After one of these, "HD 5" or "level 3" is a part of a sentence. */
const SMALL_WORD =
  /(?:^|\P{L})(?:an?|the|of|with|has|have|had|is|are|was|and|or|at|its|their|than|about|by|for|to|in|above|below|under|over|as|per|from|gains?|gives?|vs\.?) $/iu;
/** "Save or die" and "attacks on sight" begin with no label. */
const RUNS_ON =
  /^(?:or|vs|versus|against|on|to|with|from|in|at|if|is|are|only|first|twice|anyone|any|the)\b/i;
/** Nor does "level 1 clerics are immune". */
const COUNTS_THINGS = /^\p{Ll}+ \d+ \p{Ll}{3,} \p{Ll}/u;

export interface StatLine {
  /** Whatever stands before the first label. */
  lead: string;
  values: Entry['values'];
  /** Its labels stand in sentences, as in "a thing of HD 5, with AC 4". */
  isProse: boolean;
}

/** The stats of one monster on a page, and the lines that they take up. */
export interface StatBlock extends StatLine {
  start: number;
  end: number;
  /** Its lines as one. */
  text: string;
}

const withoutEnds = (text: string): string =>
  text.replace(/^[ ,;:·•|]+/, '').replace(/(?<![ ,;:·•|(–—-])[ ,;:·•|(–—-]+$/, '');

const nameOf = (label: RegExpExecArray): string =>
  (label[1] ?? label[2] ?? '').replace(/^d$/i, 'Damage');

const inSentence = ({ input, index }: RegExpExecArray): boolean =>
  SMALL_WORD.test(input.slice(Math.max(0, index - 9), index));

/** Whether what looks like a later label is only more words of the value before it. */
function isWords(label: RegExpExecArray, key: string): boolean {
  if (/[:=] ?$/.test(label[0]) || key === 'hitDice' || key === 'armourClass') return false;
  const onwards = label.input.slice(label.index, label.index + 60);
  const runsOn = label[2]
    ? RUNS_ON.test(onwards.slice(label[0].length))
    : COUNTS_THINGS.test(onwards);
  return runsOn || inSentence(label);
}

/** Passes over a label in another's brackets, and one that has been given already. */
function labelsIn(text: string): RegExpExecArray[] {
  const depths = bracketDepths(text);
  const seen = new Set<string>();
  const labels: RegExpExecArray[] = [];
  for (const label of text.matchAll(LABEL)) {
    const key = fieldOf(nameOf(label)) ?? headerKey(nameOf(label));
    const isAside = (depths[label.index] ?? 0) > (depths[labels[0]?.index ?? label.index] ?? 0);
    if (
      isAside ||
      (seen.has(key) && key !== 'special') ||
      (labels.length > 0 && isWords(label, key))
    )
      continue;
    seen.add(key);
    labels.push(label);
  }
  return labels;
}

function splitAtLabels(line: string): StatLine {
  const text = line
    .replaceAll('\n', ' ')
    .replace(SUFFIXED_RUN, (run) => run.replace(NUMBER_FIRST, '$2 $1'))
    .replace(SUFFIXED, '$2 $1');
  const labels = labelsIn(text);
  const valueAfter = (label: RegExpExecArray, index: number) => {
    const value = withoutEnds(text.slice(label.index + label[0].length, labels[index + 1]?.index));
    return value.replace(value.includes('(') ? /\.$/ : /\)?\.?$/, '');
  };
  return {
    lead: withoutEnds(text.slice(0, labels[0]?.index)),
    values: labels.map((label, index) => [nameOf(label), valueAfter(label, index)]),
    isProse: labels.some(inSentence) && labels.filter((label) => !inSentence(label)).length < 2,
  };
}

/** A rough sieve for the lines that may hold a monster's stats. */
export const mentionsStats = (line: string): boolean =>
  /hd|ac\b|ac\d|hit ?d|r class|hp\b|\b(?:hp|fc)\d|fc\b|stamina/i.test(line);

/** Splits "Ghoul: AC 6 [13], HD 2*" at its labels. */
export function splitStats(line: string): StatLine {
  const split = splitAtLabels(line);
  const isOldSchool = fieldsIn(split.values).some(
    (field) => field === 'hitDice' || (field && ARMOUR_CLASSES.includes(field)),
  );
  const other = isOldSchool || !mentionsStats(line) ? null : otherGameStats(line);
  return other
    ? { lead: withoutEnds(line.slice(0, other.start)), values: other.values, isProse: false }
    : { ...split, values: partStats(split.values) };
}

/** A second armour class or second Hit Dice belong to the next monster. */
export function repeats(values: Entry['values'], more: Entry['values']): boolean {
  const have = fieldsIn(values);
  return fieldsIn(more).some(
    (field) => (field === 'hitDice' || field === 'armourClass') && have.includes(field),
  );
}

export function isStatLine(line: string): boolean {
  const { values = [], isProse = true } = mentionsStats(line) ? splitStats(line) : {};
  return !isProse && areStats(values);
}
