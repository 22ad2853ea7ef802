import { z } from 'zod';
import { capitalised } from '#shared/words';
import { choiceField, rulingField, switchField, wholeField } from '../../odds/described-fields';
import { ladder, WORST } from './ranks';

export const LONGEST = 3;

export const TRAITS = ['speed', 'manoeuvrability', 'range', 'lethality', 'penetration'] as const;
export type Weapon = Record<(typeof TRAITS)[number], number>;

/** The samples are ours: the author gives no numbers. */
export const WEAPONS = {
  longsword: { speed: 1, manoeuvrability: 1, range: 2, lethality: 0, penetration: 0 },
  rapier: { speed: 0, manoeuvrability: 2, range: 2, lethality: 0, penetration: 0 },
  zweihander: { speed: 0, manoeuvrability: 0, range: 3, lethality: 1, penetration: 0 },
  spear: { speed: 1, manoeuvrability: 0, range: 3, lethality: 0, penetration: 1 },
  warhammer: { speed: 0, manoeuvrability: 0, range: 2, lethality: 0, penetration: 2 },
  dagger: { speed: 2, manoeuvrability: 1, range: 1, lethality: 0, penetration: 1 },
  fists: { speed: 2, manoeuvrability: 0, range: 1, lethality: -1, penetration: 0 },
};

export const MANOEUVRES = {
  attack: 'Attack',
  defend: 'Active defence',
  counter: 'Counterattack',
  covered: 'Covered attack',
  open: 'Open guard',
  close: 'Break the distance',
  retreat: 'Give ground',
  recover: 'Pick up the weapon',
};
export type Manoeuvre = keyof typeof MANOEUVRES;

export const rules = z.strictObject({
  ...ladder.shape,
  clearMiss: rulingField('Clear miss from', [5, 40], 7),
  minor: rulingField('Wounds of a minor hit', [0, 9], 1),
  moderate: rulingField('Wounds of a moderate hit', [0, 9], 2),
  critical: rulingField('Wounds of a critical hit', [1, 9], 3),
  woundsOut: rulingField('Wounds to put out', [1, 9], 3),
  counter: rulingField('Skill to counterattack', [0, 5], 1),
  covered: rulingField('Skill for a covered attack', [0, 5], 2),
  open: rulingField('Skill to open a guard', [0, 5], 3),
  leather: rulingField('Rank of leather', [1, WORST], 5),
  mail: rulingField('Rank of mail', [1, WORST], 3),
  plate: rulingField('Rank of plate', [1, WORST], 2),
  loneShield: rulingField('Rank of a shield alone', [1, WORST], 5),
});
export type Rules = z.infer<typeof rules>;

export const woundsOf = (degree: number, { minor, moderate, critical }: Rules): number =>
  [0, minor, moderate, critical][degree] ?? 0;

export function skillFor(manoeuvre: Manoeuvre, { counter, covered, open }: Rules): number {
  const skilled: Partial<Record<Manoeuvre, number>> = { counter, covered, open };
  return skilled[manoeuvre] ?? 0;
}

const own = { when: ['weapon', 'other'] } as const;

export const fighter = z.object({
  skill: wholeField('Skill', [0, 5], 3),
  manoeuvre: choiceField(
    'Manoeuvre',
    ['attack', 'defend', 'counter', 'covered', 'open', 'close', 'retreat', 'recover'],
    (name) => MANOEUVRES[name],
  ).default('attack'),
  weapon: choiceField(
    'Weapon',
    ['longsword', 'rapier', 'zweihander', 'spear', 'warhammer', 'dagger', 'fists', 'other'],
    capitalised,
  ),
  speed: wholeField('Speed', [0, 3], 1, own).default(1),
  manoeuvrability: wholeField('Manoeuvrability', [0, 3], 1, own).default(1),
  range: wholeField('Range', [1, LONGEST], 2, own).default(2),
  lethality: wholeField('Lethality', [-1, 1], 0, own).default(0),
  penetration: wholeField('Penetration', [0, 3], 0, own).default(0),
  armour: choiceField('Armour', ['none', 'leather', 'mail', 'plate'], capitalised).default('none'),
  shield: switchField('Shield').default(false),
  secondary: switchField('Secondary skill').default(false),
  wounds: z.int().default(0),
  /** Steps taken towards the other since the fight began. */
  advance: z.int().default(0),
  disarmed: z.boolean().default(false),
  down: z.boolean().default(false),
});
export type Fighter = z.infer<typeof fighter>;

const carried = (one: Fighter): Weapon => (one.weapon === 'other' ? one : WEAPONS[one.weapon]);

export const weaponOf = (one: Fighter): Weapon => (one.disarmed ? WEAPONS.fists : carried(one));

/** A fight begins at the range of the longer weapon. */
export function distanceOf(a: Fighter, b: Fighter): number {
  const opening = Math.max(carried(a).range, carried(b).range);
  return Math.min(LONGEST, Math.max(1, opening - a.advance - b.advance));
}

export const inReach = (one: Fighter, foe: Fighter): boolean =>
  weaponOf(one).range >= distanceOf(one, foe);

/** Ranks lost for fighting closer than the weapon likes. */
export const cramped = (one: Fighter, foe: Fighter): number =>
  one.secondary ? 0 : Math.max(0, weaponOf(one).range - distanceOf(one, foe));
