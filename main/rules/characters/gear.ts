import type { Character, Gear } from '#shared/domain/character';
import { UNSAVED } from '#shared/domain/creature';
import { readItem } from '#shared/items';
import { ARMOURS, type Armour, type GearKind, isOneOf, WEAPONS } from '#shared/terms';
import { capitalised } from '#shared/words';
import { levelsIn } from './levels';

// First match wins, so "chain mail" is armour before "chain" is a flail.
const KINDS_BY_WORD: [RegExp, GearKind][] = [
  [/\b(doctor|surgeon|healer)['’]?s? (bag|kit)\b/, "doctor's bag"],
  [/\b(heavy armou?r|plate ?(mail|armou?r)|(full|half) plate|^plate$)/, 'heavy armour'],
  [/\b(light armou?r|(leather|padded|hide) armou?r|^leathers?$|gambeson|jerkin)/, 'light armour'],
  [/\b(armou?r|(chain|scale|ring)?mail|hauberk|brigandine|breastplate)\b/, 'medium armour'],
  [/\b(shields?|bucklers?|targes?)\b/, 'shield'],
  [/\b(arrows?|bolts?|quiver|powder|oil|stones|bullets)$/, 'item'],
  [/\b(crossbows?|arbalests?)\b/, 'crossbow'],
  [/\b(firearms?|muskets?|pistols?|arquebus|blunderbuss|guns?|rifles?)\b/, 'firearm'],
  [/\b(long|short)?bows?\b/, 'bow'],
  [/\bslings?\b/, 'sling'],
  [/\b(\w*swords?|sabres?|rapiers?|scimitars?|cutlass(es)?|falchions?|claymores?)\b/, 'sword'],
  [
    /\b((battle|great|hand|pick)?axes?|maces?|(war)?hammers?|clubs?|cudgels?|mauls?|hatchets?)\b/,
    'axe',
  ],
  [/\b(flails?|morning ?stars?)\b/, 'flail'],
  [/\blances?\b/, 'lance'],
  [/\b(spears?|pikes?|halberds?|glaives?|polearms?|tridents?|javelins?)\b/, 'spear'],
  [/\b(knife|knives|daggers?|dirks?|stilettos?)\b/, 'knife'],
  [/\b((quarter)?staff|staves|staffs)\b/, 'staff'],
];

const TWO_HANDED = /\b(two.?handed|great ?(sword|axe)|claymore|maul|pike|halberd|glaive|polearm)/;
const ALWAYS_TWO_HANDED: GearKind[] = ['bow', 'crossbow', 'firearm', 'staff'];

export function kindFromName(name: string): GearKind {
  const text = name.toLowerCase();
  return KINDS_BY_WORD.find(([words]) => words.test(text))?.[1] ?? 'item';
}

/** Reads "3 torches" or "magic greatsword". Whatever it guesses can be changed on the sheet. */
export function gearFrom(text: string): Gear {
  const [, amount, rest] = /^(\d{1,5})\s+(?!ft\b|feet\b|foot\b)(.+)$/.exec(text) ?? [];
  const name = rest ?? text;
  const lower = name.toLowerCase();
  const kind = kindFromName(name);
  const needsBoth = ALWAYS_TWO_HANDED.includes(kind) && !lower.includes('pistol');
  return {
    id: UNSAVED,
    name: capitalised(name),
    kind,
    quantity: Number(amount ?? 1),
    inUse: false,
    twoHanded: isOneOf(WEAPONS, kind) && (needsBoth || TWO_HANDED.test(lower)),
    magic: /\b(magic|magical|enchanted)\b|\+\d/.test(lower),
    broken: false,
    worth: 0,
    notes: '',
  };
}

/** What follows a colon, to the end of its line, is the notes of the gear before it. */
export const gearList = (text: string): Gear[] =>
  text.split('\n').flatMap((line) => {
    const { name: names, text: notes } = readItem(line);
    const items = names.split(/[,;]/).flatMap((item) => item.trim() || []);
    return items.map((item, i) => ({
      ...gearFrom(item),
      ...(i === items.length - 1 && { notes }),
    }));
  });

const gradeOf = (gear: Gear): Armour | undefined =>
  ARMOURS.find((grade) => gear.kind === `${grade} armour`);

/** Only one thing of each slot is in use at a time. */
export function slotOf(gear: Gear): 'weapon' | 'armour' | 'shield' | null {
  if (isOneOf(WEAPONS, gear.kind)) return 'weapon';
  if (gear.kind === 'shield') return 'shield';
  return gradeOf(gear) ? 'armour' : null;
}

export function takeUp(character: Character, gear: Gear): void {
  const slot = slotOf(gear);
  for (const other of character.gear) if (slot && slotOf(other) === slot) other.inUse = false;
  gear.inUse = true;
}

/** New gear is worn or wielded at once when nothing else is in its place. */
export function receive(character: Character, gear: Gear): void {
  const slot = slotOf(gear);
  gear.inUse = slot !== null && !character.gear.some((g) => g.inUse && slotOf(g) === slot);
  character.gear.push(gear);
}

export function armourOf(character: Character): Armour {
  const worn = character.gear.find((gear) => gear.inUse && !gear.broken && gradeOf(gear));
  return (worn && gradeOf(worn)) ?? 'none';
}

export const shieldOf = (character: Character): Gear | undefined =>
  character.gear.find((gear) => gear.inUse && gear.kind === 'shield');

export function armourWarning(character: Character): string | null {
  const armour = armourOf(character);
  if (ARMOURS.indexOf(armour) <= 1 || levelsIn(character, 'steel') > 0) return null;
  return `Only the Way of Steel trains for ${armour} armour.`;
}
