import { MAX_LEVEL, WAY_TITLES, WAYS, type Way } from '#shared/terms';
import { type Entry, valueIn } from '../entries';
import { numberIn } from '../numbers';
import { fitNumber, quoted, type Warn } from '../warnings';

type Ways = Record<Way, number>;

const OWN_WORDS =
  /^(?:way|of|the|level|lvl|lv|l|and|st|nd|rd|th|fighter|steel|caster|magic|practitioner|arts)$/i;

/** The three Ways, and the classes of other games that come nearest to each. */
const CLASSES: Record<Way, string> = {
  steel: 'fighter|fighting.man|steel|warrior|knight|paladin|ranger|barbarian|soldier|dwarf|ftr|f',
  magic:
    'caster|magic(?:.?user|ian)?|mage|wizard|sorcer(?:er|ess)|witch|warlock|illusionist|cleric|priest(?:ess)?|druid|elf|mu|c',
  arts: 'practitioner|prac|arts?|thief|rogue|specialist|expert|assassin|acrobat|bard|scout|halfling|p',
};
const RACES = /\b(dwarf|elf|halfling) (?=\p{L})/giu;
const CLASS = new RegExp(
  `(?<!\\p{L})(?:${WAYS.map((way) => `(?<${way}>${CLASSES[way]})`).join('|')})(?!\\p{L})`,
  'giu',
);

interface Share {
  way: Way;
  levels: number | null;
}

/** Reads "Fighter 2/Caster 1", "2 Fighter + 1 Caster" and "Fighter/Caster". */
function sharesIn(written: string): Share[] {
  const text = written.slice(0, 200).replace(RACES, '');
  const classes = [...text.matchAll(CLASS)];
  const numbersLead = /\d/.test(text.slice(0, classes[0]?.index));
  const numbers = text.match(/\d+/g) ?? [];
  return classes.flatMap((match, index) => {
    const way = WAYS.find((candidate) => match.groups?.[candidate]);
    const beside = numbersLead
      ? text.slice(classes[index - 1]?.index, match.index)
      : text.slice(match.index, classes[index + 1]?.index);
    const levels = numbers.length === classes.length ? numbers[index] : /\d+/.exec(beside)?.[0];
    return way ? [{ way, levels: levels ? Number(levels) : null }] : [];
  });
}

export const namesWay = (text: string): boolean => sharesIn(text).length > 0;

/** Whether the Ways say all that this text does, which they do not of "Elf ranger". */
export const isOnlyWays = (text: string): boolean =>
  (text.match(/\p{L}+/gu) ?? []).every((word) => OWN_WORDS.test(word));

const describe = (ways: Ways): string =>
  WAYS.filter((way) => ways[way] > 0)
    .map((way) => `${WAY_TITLES[way]} ${ways[way]}`)
    .join(' / ');

const totalOf = (ways: Ways): number => ways.steel + ways.magic + ways.arts;

export function waysOf(entry: Entry, warn: Warn): Ways {
  const written = valueIn(entry, 'way');
  // A bare "d8" is the size of a Hit Die, and no count of them.
  const levelText = valueIn(entry, 'level') || (/^\d+/.exec(valueIn(entry, 'hitDice'))?.[0] ?? '');
  const columns = WAYS.flatMap((way) => {
    const levels = numberIn(valueIn(entry, way));
    return levels && levels >= 1 ? [{ way, levels: Math.floor(levels) }] : [];
  });
  const named = columns.length > 0 ? columns : sharesIn(written);
  const shares: Share[] = named.length > 0 ? named : [{ way: 'steel', levels: null }];

  // "Fighter/Caster" may have "2/1" for its level.
  const each = levelText.split('/').map(numberIn);
  const parted = shares.length > 1 && each.length === shares.length;
  const stated = parted
    ? null
    : (numberIn(levelText) ?? (named.length > 0 ? null : numberIn(written)));
  if (levelText && !parted && stated === null) warn(`${quoted(levelText)} is not a level.`);
  const level = stated === null ? null : fitNumber(stated, [1, MAX_LEVEL], 'level', warn);

  const ways: Ways = { steel: 0, magic: 0, arts: 0 };
  shares.forEach(({ way, levels }, index) => {
    const given = levels ?? (parted ? each[index] : null) ?? 1;
    ways[way] += Math.max(0, Math.min(Math.floor(given), 99));
  });
  const open = parted ? [] : shares.filter((share) => share.levels === null);
  for (let turn = 0; open.length > 0 && totalOf(ways) < (level ?? 1); turn++) {
    ways[open[turn % open.length]?.way ?? 'steel']++;
  }
  const asWritten = totalOf(ways);
  while (totalOf(ways) > MAX_LEVEL) ways[WAYS.reduce((a, b) => (ways[b] > ways[a] ? b : a))]--;
  if (asWritten === 0) ways[shares[0]?.way ?? 'steel'] = 1;

  const outcome = `so they are ${describe(ways)}.`;
  if (named.length === 0)
    warn(`${written ? `${quoted(written)} is not a Way` : 'no Way is given'}, ${outcome}`);
  else if (asWritten !== totalOf(ways)) warn(`levels run from 1 to ${MAX_LEVEL}, ${outcome}`);
  else if (level !== null && level !== asWritten)
    warn(`level ${level} does not match their Ways, ${outcome}`);
  else if (!levelText && open.length > 0) warn(`no level is given, ${outcome}`);
  else if (!isOnlyWays(written) && columns.length === 0)
    warn(`${quoted(written)} was read as ${describe(ways)}.`);
  return ways;
}
