// The game's vocabulary. Free of zod, so that the renderer can import it without the schemas.

export const WAYS = ['steel', 'magic', 'arts'] as const;
export type Way = (typeof WAYS)[number];
export const WAY_NAMES = { steel: 'Steel', magic: 'Magic', arts: 'Arts' } as const;
export const WAY_TITLES = { steel: 'Fighter', magic: 'Caster', arts: 'Practitioner' } as const;

export const STATS = ['physique', 'craft', 'spirit'] as const;
export type Stat = (typeof STATS)[number];
export const STAT_NAMES = { physique: 'Physique', craft: 'Craft', spirit: 'Spirit' } as const;

export const STATUSES = ['active', 'benched', 'left behind', 'retired', 'dead'] as const;
export type Status = (typeof STATUSES)[number];

export const RANKS = ['front', 'rear', 'out'] as const;
export type Rank = (typeof RANKS)[number];
export const RANK_NAMES = { front: 'Front', rear: 'Rear', out: 'Stays out' } as const;

export const MAX_LEVEL = 12;
/** How many Accomplishments a new character writes. */
export const FIRST_ACCOMPLISHMENTS = 4;
export const EXPERT = 'EXPERT';

export const SAVES = ['Alertness', 'Toughness', 'Stubbornness', 'Morale'] as const;
export type Save = (typeof SAVES)[number];

export const ARMOURS = ['none', 'light', 'medium', 'heavy'] as const;
export type Armour = (typeof ARMOURS)[number];

export const MELEE_WEAPONS = ['sword', 'axe', 'flail', 'lance', 'spear', 'knife', 'staff'] as const;
export const MISSILE_WEAPONS = ['bow', 'sling', 'crossbow', 'firearm'] as const;
export const WEAPONS = [...MELEE_WEAPONS, ...MISSILE_WEAPONS] as const;
export type WeaponKind = (typeof WEAPONS)[number];

export const GEAR_KINDS = [
  'item',
  ...WEAPONS,
  'light armour',
  'medium armour',
  'heavy armour',
  'shield',
  "doctor's bag",
] as const;
export type GearKind = (typeof GEAR_KINDS)[number];

export const PHASES = ['melee', 'missile', 'manoeuvre', 'magic'] as const;
export type Phase = (typeof PHASES)[number];
export const PHASE_NAMES = {
  melee: 'Melee',
  missile: 'Missile',
  manoeuvre: 'Manoeuvre',
  magic: 'Magic',
} as const;

export const SYSTEMS = ['5mail', 'fightmore'] as const;
export const SYSTEM_NAMES = { '5mail': '5MAIL', fightmore: 'FIGHTMORE' } as const;

export const TROVE_STATES = ['hidden', 'found', 'carried', 'safe'] as const;
export type TroveState = (typeof TROVE_STATES)[number];

export const DICE_MODES = ['app', 'players', 'everyone'] as const;
export type DiceMode = (typeof DICE_MODES)[number];

export function isOneOf<T extends string>(list: readonly T[], value: string): value is T {
  return list.some((item) => item === value);
}

export const NOTE_KINDS = ['person', 'faction', 'plot', 'other'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

export const THREADS = ['wounds', 'levels', 'letters', 'fights', 'troves', 'deeds'] as const;
export type Thread = (typeof THREADS)[number];

export const THEMES = ['dark', 'light'] as const;

export const STYLES = ['crypt', 'cave', 'stronghold'] as const;
