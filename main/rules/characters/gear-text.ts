// What is typed or imported is read here, once, into gear.

import { UNSAVED } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { LONGEST_GEAR_NAME } from '#shared/domain/gear';
import { readItem, writeItem } from '#shared/items';
import { openWords, splitOutsideSecrets } from '#shared/markup';
import { type Armour, type GearKind, isOneOf, WEAPONS } from '#shared/terms';
import { capitalised } from '#shared/words';
import { guessBulk, guessSupply, withNumberFirst } from './supply-text';

export type GearSource = 'typed' | 'file';

const GARMENT = '(?:armou?r|mail|shirt|coat|jack|cuirass|corslet|harness)';
const LEATHERWARE = 'shield|buckler|targe|helm|cap|belt|boot|glove|gauntlet|bracer|collar|bag|case';
const TREATED = '(?:studded|boiled|hardened|padded|reinforced)';

/** Words that name a suit of armour wherever they stand, each longest form first. */
export const SUITS: [Exclude<Armour, 'none'>, string][] = [
  [
    'heavy',
    `(?:full|half|field)[ -]plate(?: ?${GARMENT})?|(?:plate|banded|splint(?:ed)?) ?(?:armou?r|mail)`,
  ],
  [
    'light',
    `${TREATED} leathers?(?: ${GARMENT}|(?! (?:${LEATHERWARE})))|(?:leather|hide) (?:armou?r|jack|jerkin|cuirass|breastplate|corslet)|(?:studded|padded|quilted) ${GARMENT}|buff coat|gambesons?|aketons?|jerkins?`,
  ],
  [
    'medium',
    `(?:chain|scale|ring) ?${GARMENT}|mail(?: ${GARMENT})?|coat of plates|hauberks?|byrnies?|brigandines?|lamellar|breastplates?|cuirass(?:es)?|corslets?`,
  ],
];

/** A material is armour only when it stands alone: "leather +1", but no "leather purse". */
const BARE_MATERIALS = new Map<string, GearKind>([
  ['leather', 'light armour'],
  ['leathers', 'light armour'],
  ['plate', 'heavy armour'],
]);
const TRIMMINGS =
  /\(.*?\)|\+\d+|\b(?:an?|suit of|magic|magical|enchanted|old|fine|worn|elven|dwarven|black)\b/g;

/** Each must end the name of the thing. First match wins, so "plate armour" is heavy. */
const WORDS_OF_KINDS: [GearKind, string][] = [
  ["doctor's bag", "(doctor|surgeon|healer)['’]?s? (bag|kit)"],
  ['heavy armour', 'heavy armou?r'],
  ['medium armour', 'medium armou?r'],
  ['light armour', 'light armou?r'],
  ...SUITS.map(([grade, suit]): [GearKind, string] => [`${grade} armour`, suit]),
  ['medium armour', 'armou?r'],
  ['shield', 'shields?|bucklers?|targes?'],
  ['crossbow', 'crossbows?|arbalests?'],
  ['firearm', 'firearms?|muskets?|pistols?|arquebus|blunderbuss|guns?|rifles?'],
  ['bow', '(long|short)?bows?'],
  ['sling', 'slings?'],
  ['sword', '[a-z]*swords?|sabres?|rapiers?|scimitars?|cutlass(es)?|falchions?|claymores?'],
  ['axe', '(battle|great|hand|pick)?axes?|maces?|(war)?hammers?|clubs?|cudgels?|mauls?|hatchets?'],
  ['flail', 'flails?|morning ?stars?'],
  ['lance', 'lances?'],
  ['spear', 'spears?|pikes?|halberds?|glaives?|polearms?|tridents?|javelins?'],
  ['knife', 'knife|knives|daggers?|dirks?|stilettos?'],
  ['staff', '(quarter)?staff|staves|staffs'],
];

const COLLECTIVE = /^.*?\b(suit|pair|brace|set|shirt|coat)s? of (?!plates)/;
/** Where a name stops saying what the thing is, and goes on to say more about it. */
const REMARK = /(^|\s)(of(?! plates)|with|for|from|in|on|that|which|called|named|made|ac)(\s.*)?$/;
/** What may follow the thing without changing what it is, as in "sword +1" or "mace silvered". */
const TRAILING = String.raw`(\s+(magic(al)?|broken|rusty|[\w-]+ed))*(\s*[+×x]?\s?d?\d|\s+[“"]|\W*$)`;
const KINDS = WORDS_OF_KINDS.map(([kind, words]) => ({
  kind,
  words: new RegExp(String.raw`\b(${words})${TRAILING}`),
}));

/** A spell in a bottle or on a page, whatever the spell is called. */
const KEPT_SPELL = /\b(scroll|potion|spell)s?$/;

/** "Pair of rusty daggers of the marsh" is "rusty daggers". */
const thingIn = (phrase: string): string =>
  KEPT_SPELL.test(phrase) ? '' : phrase.replace(COLLECTIVE, '').replace(REMARK, '');

const TWO_HANDED = /\b(two.?handed|great ?(sword|axe)|claymore|maul|pike|halberd|glaive|polearm)/;
const ALWAYS_TWO_HANDED: GearKind[] = ['bow', 'crossbow', 'firearm', 'staff'];

export function kindFromName(name: string): GearKind {
  const text = openWords(name).toLowerCase();
  const bare = BARE_MATERIALS.get(text.replace(TRIMMINGS, '').trim());
  const things = text.split(/[(),;&/–—]| - | and /).map((phrase) => thingIn(phrase.trim()));
  return (
    bare ?? KINDS.find(({ words }) => things.some((thing) => words.test(thing)))?.kind ?? 'item'
  );
}

/** Reads "3 torches" or "magic greatsword". Whatever it guesses can be changed on the sheet. */
export function gearFrom(text: string): Gear {
  const [, amount, rest] =
    /^(\d{1,5})\s+(?!ft\b|feet\b|foot\b)(.+)$/.exec(withNumberFirst(text)) ?? [];
  const name = rest ?? text;
  const lower = openWords(name).toLowerCase();
  const kind = kindFromName(name);
  const quantity = Number(amount ?? 1);
  const needsBoth = ALWAYS_TWO_HANDED.includes(kind) && !lower.includes('pistol');
  return {
    id: UNSAVED,
    name: capitalised(name),
    kind,
    quantity,
    inUse: false,
    twoHanded: isOneOf(WEAPONS, kind) && (needsBoth || TWO_HANDED.test(lower)),
    magic: /\b(magic|magical|enchanted)\b|\+\d/.test(lower),
    broken: false,
    supply: guessSupply({ name, quantity }),
    bulk: guessBulk({ name, kind }),
    worth: 0,
    notes: '',
    abilities: [],
    uses: {},
  };
}

/** Words that make a phrase a remark. A word in -s before another is taken for a verb. */
const PROSE = /\b(an?|the|no|any|every|as|like|than|against|to|at|by|is|\w+[^s’']s)\s/i;

/** "A rusty sword" does, and "cuts like a sword" does not. */
function plainlyNamesArms(part: string): boolean {
  const name = readItem(part).name.trim().replace(/^an? /i, '');
  return kindFromName(name) !== 'item' && !PROSE.test(name.replace(/ of .*/, ''));
}

/** Breaks a typed line where its notes give way to arms, as in "cloak: warm, sword". */
function breakAfterNotes(line: string): string[] {
  const { name, text } = readItem(line);
  const parts = splitOutsideSecrets(text, /,/g);
  const end = parts.findIndex((part, i) => i > 0 && plainlyNamesArms(part));
  if (end < 0) return [line];
  const notes = parts.slice(0, end).join(',');
  return [writeItem({ name, text: notes }), ...breakAfterNotes(parts.slice(end).join(','))];
}

function gearInLine(line: string): Gear[] {
  const { name: names, text: notes } = readItem(line);
  const items = splitOutsideSecrets(names, /[,;]/g).flatMap((item) => item.trim() || []);
  return items.map((item, i) => ({ ...gearFrom(item), ...(i === items.length - 1 && { notes }) }));
}

/**
 * What follows a colon is the notes of the gear before it. In a file they run to the end of the
 * line, so that exported notes come back whole.
 */
export const gearList = (text: string, source: GearSource = 'typed'): Gear[] =>
  splitOutsideSecrets(text, /\n/g)
    .flatMap((line) => (source === 'typed' ? breakAfterNotes(line) : line))
    .flatMap(gearInLine);

/** Only the item's name says what it is; its powers follow a colon. */
export function gearOfItem(written: string, magic: boolean): Gear {
  const { name, text } = readItem(written);
  const gear = { ...gearFrom(name), name, notes: text, quantity: 1, magic };
  if (name.length <= LONGEST_GEAR_NAME) return gear;
  return { ...gear, name: `${name.slice(0, LONGEST_GEAR_NAME - 1)}…`, notes: written };
}
