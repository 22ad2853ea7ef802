import { type ItemText, readItem, writeItem } from '#shared/items';
import { LONGEST_TEXT } from '#shared/long-text';
import { type Armour, STAT_NAMES, STATS, STATUSES, type Stat, type Status } from '#shared/terms';
import { listOf } from '#shared/words';
import type { FoundCharacter } from '../../found';
import { armoursOf, armourText, gradeInWords, hasShield } from '../armour';
import { type Entry, fieldsIn, isYes, labelled, valueIn, valuesOf } from '../entries';
import { type Field, fieldOf } from '../headers';
import { numberIn } from '../numbers';
import { linesIn, ownAbilities } from '../powers';
import { pairsBehindDate } from '../spreadsheet-dates';
import { fitName, fitNumber, fitText, quoted, type Warn } from '../warnings';
import { gearDetailsOf } from './gear-details';
import { isOnlyWays, waysOf } from './ways';

const AVERAGE_STAT = 10;
const HITS_PER_LEVEL = 4;

/** Tier and FC are among them because they follow from the Ways. */
const ON_THE_SHEET: Field[] = [
  'name',
  'player',
  'level',
  'steel',
  'magic',
  'arts',
  'physique',
  'craft',
  'spirit',
  'hits',
  'maxHits',
  'armour',
  'shield',
  'thalers',
  'hireling',
  'gear',
  'gearAbilities',
  'gearRemarks',
  'techniques',
  'spells',
  'accomplishments',
  'notes',
  'tier',
  'fc',
];

function readNumber(entry: Entry, field: Field, what: string, range: [number, number], warn: Warn) {
  const text = valueIn(entry, field);
  const value = numberIn(text);
  if (text && value === null)
    warn(`${quoted(text)} is not a number, so it was not used for ${what}.`);
  return value === null ? null : fitNumber(value, range, what, warn);
}

function statsOf(entry: Entry, warn: Warn): Record<Stat, number> {
  const read = STATS.map((stat) => readNumber(entry, stat, STAT_NAMES[stat], [1, 99], warn));
  const missing = STATS.filter((_, index) => read[index] === null).map((stat) => STAT_NAMES[stat]);
  if (missing.length > 0) warn(`${AVERAGE_STAT} was assumed for ${listOf(missing)}.`);
  const [physique, craft, spirit] = read;
  return {
    physique: physique ?? AVERAGE_STAT,
    craft: craft ?? AVERAGE_STAT,
    spirit: spirit ?? AVERAGE_STAT,
  };
}

/** "7", "5/7" or "5 of 7", or a column each. A spreadsheet takes "5/7" for a date. */
function hitsOf(entry: Entry, level: number, warn: Warn): { hits: number; maxHits: number } {
  const text = valueIn(entry, 'hits');
  const [date] = pairsBehindDate(text);
  const [, now, most] = /^([-−]?\d{1,9}) ?(?:\/|of|\((?:max )?) ?(\d{1,9})/i.exec(text) ?? [];
  const pair = date ?? (now && most ? [numberIn(now) ?? 0, Number(most)] : null);
  const current = pair?.[0] ?? readNumber(entry, 'hits', 'Hits', [-999, 9999], warn);
  const stated = readNumber(entry, 'maxHits', 'maximum Hits', [1, 9999], warn) ?? pair?.[1];
  const known = stated ?? (current !== null && current > 0 ? current : null);
  const maxHits = fitNumber(known ?? HITS_PER_LEVEL * level, [1, 9999], 'maximum Hits', warn);
  if (known === null) warn(`${maxHits} was assumed for maximum Hits.`);
  if (date) warn(`the date ${quoted(text)} was read as ${date[0]} of ${date[1]} Hits.`);
  return { hits: fitNumber(current ?? maxHits, [-999, maxHits], 'Hits', warn), maxHits };
}

const itemsIn = (text: string, separators = /[,;\n]/): string[] =>
  text
    .split(separators)
    .map((item) => item.trim())
    .filter(Boolean);

/** In a list of a line each, as the roster is exported, a colon begins the notes of that gear. */
const piecesIn = (list: string, isExported: boolean): ItemText[] =>
  list.split('\n').flatMap((line, _, lines) => {
    const noted = readItem(line);
    if ((isExported || lines.length > 1) && noted.text) return noted;
    return itemsIn(line).map((name) => ({ name, text: '' }));
  });

/** The armour and shield that the roster names are added, unless they are among the gear. */
function gearOf(entry: Entry, armour: Armour | null, warn: Warn) {
  const isExported = fieldsIn(entry.values).includes('gearRemarks');
  const pieces = piecesIn(valueIn(entry, 'gear'), isExported).map(({ name, text }) => ({
    name: fitText(name, 300, 'a piece of gear', warn),
    text,
  }));
  const gear = pieces.map(({ name }) => name);
  const written = armourText(entry);
  const shield = hasShield(entry) || isYes(valueIn(entry, 'shield'));
  if (!armour && written && !shield)
    warn(`${quoted(written)} is not an armour, so they wear none.`);
  const isWorn = (item: string) =>
    /armou?r|mail\b|plate$|leathers?$|gambeson|jerkin|hauberk|brigandine/i.test(item) &&
    (gradeInWords(item) ?? 'medium') === armour;
  const added = [
    ...(armour && armour !== 'none' && !gear.some(isWorn) ? [`${armour} armour`] : []),
    ...(shield && !gear.some((item) => /\b(shield|buckler|targe)/i.test(item)) ? ['shield'] : []),
  ];
  const hasDetails = linesIn(entry, 'gearAbilities', 'gearRemarks').length > 0;
  return {
    gear: fitText([...added, ...pieces.map(writeItem)].join('\n'), LONGEST_TEXT, 'the gear', warn),
    ...(hasDetails && { gearDetails: gearDetailsOf(entry, gear, warn) }),
  };
}

const STATE = /^(?:\[x\]|[✓✔☑]) ?| ?[([](fulfilled|done|spent)[)\]]$/i;

function accomplishmentsOf(entry: Entry, warn: Warn): FoundCharacter['accomplishments'] {
  const all = valuesOf(entry, 'accomplishments')
    .flatMap((text) => itemsIn(text, /[;|\n•]/))
    .flatMap((item) => {
      const mark = STATE.exec(item);
      const text = item
        .replace(STATE, '')
        .replace(/^(?:[-*–]|\d\d?[.)]|\[ \])(?: |$)/, '')
        .trim();
      const state = !mark ? 'open' : mark[1]?.toLowerCase() === 'spent' ? 'spent' : 'fulfilled';
      return text ? [{ text: fitText(text, 300, 'an Accomplishment', warn), state } as const] : [];
    });
  if (all.length > 100) warn('only the first 100 Accomplishments were kept.');
  return all.slice(0, 100);
}

const statusIn = (text: string): Status | undefined =>
  STATUSES.find((status) => status === text.toLowerCase().replace(/^alive$/, 'active'));

const TERMS: Field[] = ['wage', 'share', 'owed', 'employer'];

/** Only a hireling's, and only in plain numbers: "2 sp" is no wage in thalers, and stays a note. */
function termsOf(entry: Entry, warn: Warn): FoundCharacter['terms'] {
  const sums = (['wage', 'share', 'owed'] as const).map((field) => valueIn(entry, field));
  const isPlain = sums.some(Boolean) && sums.every((sum) => /^\d*$/.test(sum));
  if (!isPlain || !isYes(valueIn(entry, 'hireling'))) return undefined;
  return {
    wage: readNumber(entry, 'wage', 'the wage', [0, 1_000_000], warn) ?? 0,
    share: readNumber(entry, 'share', 'the share', [0, 1000], warn) ?? 0,
    owed: readNumber(entry, 'owed', 'the wages owed', [0, 1_000_000_000], warn) ?? 0,
    employer: fitName(valueIn(entry, 'employer'), warn, 'the employer’s name'),
  };
}

const MEASURED: Field[] = [...STATS, 'level', 'hits', 'maxHits', 'thalers', 'armour'];
const EXPECTED_WORD =
  /^(th|thalers?|gp|hp|hits|of|max|st|nd|rd|level|none|no|light|medium|heavy|armou?r|shield|and|n|a)$/i;

/** "12 and a ruby" says more than the number that is taken from it. */
const saysMore = (value: string): boolean =>
  (value.match(/\p{L}+/gu) ?? []).some((word) => !EXPECTED_WORD.test(word));

function notesOf(entry: Entry, hasTerms: boolean, warn: Warn): string {
  const unused = entry.values.filter(([label, value]) => {
    const field = fieldOf(label);
    if (field === 'way') return !isOnlyWays(value);
    if (field === 'status') return !statusIn(value);
    if (field && TERMS.includes(field)) return !hasTerms;
    if (field && MEASURED.includes(field)) return saysMore(value);
    const holdsWords = field === 'magic' || field === 'arts' || field === 'steel';
    return !field || !ON_THE_SHEET.includes(field) || (holdsWords && !/^\d+$/.test(value));
  });
  return fitText(
    [...valuesOf(entry, 'notes'), ...labelled(unused)].join('\n'),
    LONGEST_TEXT,
    'the note',
    warn,
  );
}

function buildCharacter(entry: Entry, armour: Armour | null, warn: Warn): FoundCharacter {
  const ways = waysOf(entry, warn);
  const techniques = ownAbilities(linesIn(entry, 'techniques'), warn);
  const spells = itemsIn(valueIn(entry, 'spells')).map((spell) =>
    fitName(spell, warn, 'a spell’s name'),
  );
  const terms = termsOf(entry, warn);
  return {
    kind: 'character',
    name: fitName(entry.name, warn),
    player: fitName(valueIn(entry, 'player'), warn, 'the player’s name'),
    hireling: isYes(valueIn(entry, 'hireling')),
    status: statusIn(valueIn(entry, 'status')) ?? 'active',
    stats: statsOf(entry, warn),
    ways,
    ...hitsOf(entry, ways.steel + ways.magic + ways.arts, warn),
    thalers: readNumber(entry, 'thalers', 'thalers', [0, 1_000_000_000], warn) ?? 0,
    ...gearOf(entry, armour, warn),
    ...(techniques.length > 0 && { abilities: techniques }),
    spells: fitText(spells.join('\n'), LONGEST_TEXT, 'the list of spells', warn),
    tasks: [],
    wounds: [],
    accomplishments: accomplishmentsOf(entry, warn),
    notes: notesOf(entry, Boolean(terms), warn),
    ...(terms && { terms }),
  };
}

export function buildCharacters(entries: Entry[], warn: Warn): FoundCharacter[] {
  const armours = armoursOf(entries, warn);
  const faults: { entry: Entry; text: string }[] = [];
  const characters = entries.map((entry, index) =>
    buildCharacter(entry, armours[index] ?? null, (text) => faults.push({ entry, text })),
  );
  // A column that is missing is one fault, not one for each row.
  const byText = Map.groupBy(faults, (fault) => fault.text);
  for (const fault of faults) {
    const alike = byText.get(fault.text) ?? [];
    const isOfAll =
      entries.length > 1 &&
      alike.length === entries.length &&
      alike.at(-1)?.entry === entries.at(-1);
    if (!isOfAll) warn(`${fault.entry.at}, ${quoted(fault.entry.name)}: ${fault.text}`);
    else if (fault === alike[0]) warn(`In every row, ${fault.text}`);
  }
  return characters;
}
