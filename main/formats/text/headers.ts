import { capitalised } from '#shared/words';

/** What each field may be called, once case, spaces and punctuation are gone. */
const NAMES = {
  name: /^(name|(character|char|pc|hero|hireling)s?name|characters?|char|pcs?|hero|adventurer)$/,
  monster: /^(monster|creature|beast|foe|enemy)s?(name)?$/,
  spell: /^(spell|cantrip|prayer|ritual)(name)?$/,
  item: /^(magic)?items?(name)?$/,
  plural: /^plural$/,
  hitDice: /^(hd|hitdi[cs]?e|hitdicehd)$/,
  challenge: /^(cr|challenge(rating|level)?)$/,
  level: /^(spell)?(level|lvl|lev|lv)$/,
  hits: /^(hits|hp|hitpoints|(current|cur)(hits|hp|hitpoints)|(hits|hp)(current|now))$/,
  maxHits: /^(max(imum)?(hits|hp|hitpoints)|(hits|hp|hitpoints)max(imum)?)$/,
  armourClass: /^(ac|armou?rclass|def)$/,
  ascending: /^(aac|asc(ending)?(ac|armou?rclass)|(ac|armou?rclass)asc(ending)?)$/,
  descending: /^(dac|desc(ending)?(ac|armou?rclass)|(ac|armou?rclass)desc(ending)?)$/,
  armour: /^(armou?r(worn|type|grade)?)$/,
  shield: /^shield$/,
  attacks: /^((no|num|number)(of)?)?(attacks?|atks?|atts?|at)((per|a)?round|routine)?$/,
  actions: /^actions?((and)?specials?)?$/,
  damage: /^(damage(perattack|attack)?|dmg|dam)$/,
  morale: /^(morale?|mor|ml)$/,
  appearing: /^((no|num|number)(appearing|app|enc|encountered)|na)$/,
  special:
    /^(specials?(abilit(y|ies)|attacks?|defen[cs]es?|qualities)?|abilit(y|ies)|traits?|powers?|features|propert(y|ies)|(re|bonus|legendary|lair)actions|sa|sd|sp)$/,
  defences:
    /^((damage|condition|magic)?(immun(e|ity|ities)|resist(s|ances?)?|vulnerab(le|ility|ilities))|weakness(es)?|senses|criticaldamage)$/,
  description: /^(desc(ription)?|(flavou?r)?text|details|effects?|biography)$/,
  fc: /^(fc|fightingcapability)$/,
  tier: /^tier$/,
  player: /^(players?(name)?|playedby)$/,
  way: /^(ways?|class(es)?|(way|class)(or|and)?(way|class|level)s?|characterclass)$/,
  steel: /^(wayof)?steel$/,
  magic: /^(wayof)?magic$/,
  arts: /^(wayof)?arts$/,
  physique: /^(phys?|physique)$/,
  craft: /^(cra|craft)$/,
  spirit: /^(spi|spirit)$/,
  thalers: /^(th?alers?|th|money|coins?|gold|gp|purse|cash)$/,
  status: /^status$/,
  hireling: /^hireling$/,
  wage: /^weeklywage$/,
  share: /^percentshare$/,
  owed: /^wagesowed$/,
  employer: /^paidby$/,
  gear: /^(gear|equipment|inventory)$/,
  gearAbilities: /^gearabilities$/,
  gearRemarks: /^gearremarks$/,
  techniques: /^(secretweapon)?techniques$/,
  spells: /^spells$/,
  accomplishments: /^accomplishments?\d*$/,
  notes: /^notes?$/,
  price:
    /^((unit|base|market)?(price|cost)s?(each)?(in)?([cegps]p|th|gc|(gold|silver|copper|electrum|platinum|thaler)(s|pieces?|coins?)?)?|(value|worth)(in)?[cgs]p|[cgs]pvalue)$/,
  weight: /^(weight(each)?|wt|slots?|encumbrance|bulk)$/,
  rarity: /^rarity$/,
  category: /^((library)?kind|category|role)$/,
  range: /^range$/,
  duration: /^duration$/,
  castingTime: /^(cast(ing)?time|rounds)$/,
  school: /^school$/,
};

export type Field = keyof typeof NAMES;

const isField = (name: string): name is Field => name in NAMES;
const FIELDS = Object.keys(NAMES).filter(isField);
const LONGEST = 60;

export const headerKey = (header: string): string =>
  header
    .slice(0, LONGEST)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const known = new Map<string, Field | undefined>();

/** "Hit_Dice", "hitDice" and "HIT DICE (d8)" are all one field. */
export function fieldOf(header: string): Field | undefined {
  if (header.length > LONGEST) return undefined;
  if (!known.has(header)) {
    if (known.size > 5000) known.clear();
    const [whole, bare] = [header, header.replace(/[([].*/, '')].map(headerKey);
    const named = (key = '') => FIELDS.find((field) => NAMES[field].test(key));
    known.set(header, named(whole) ?? named(bare));
  }
  return known.get(header);
}

export const fieldsOf = (headers: string[]): Field[] => [
  ...new Set(headers.flatMap((header) => fieldOf(header) ?? [])),
];

const INITIALS = /\b(ac|aac|hd|hp|xp|ml|mv|sv|al|fc|cr|gp|npc|thac0|str|dex|con|int|wis|cha)\b/g;

/** A header as it is shown beside a value, the same whatever its case was. */
export function labelOf(header: string): string {
  const words = header
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')
    .replace(/[\s_]+/g, ' ')
    .replace(/:$/, '');
  return capitalised(
    words
      .trim()
      .toLowerCase()
      .replace(INITIALS, (word) => word.toUpperCase()),
  );
}
