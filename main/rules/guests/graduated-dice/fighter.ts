import { z } from 'zod';
import { capitalised } from '#shared/words';
import { choiceField, switchField, wholeField } from '../described';
import { ladder } from './ranks';

export const LONGEST = 3;

const weapon = (
  speed: number,
  manoeuvrability: number,
  range: number,
  lethality: number,
  penetration: number,
) => ({ speed, manoeuvrability, range, lethality, penetration });
export type Weapon = ReturnType<typeof weapon>;

/** The samples are ours: the author gives no numbers. */
export const WEAPONS = {
  longsword: weapon(1, 1, 2, 0, 0),
  rapier: weapon(0, 2, 2, 0, 0),
  zweihander: weapon(0, 0, 3, 1, 0),
  spear: weapon(1, 0, 3, 0, 1),
  warhammer: weapon(0, 0, 2, 0, 2),
  dagger: weapon(2, 1, 1, 0, 1),
  fists: weapon(2, 0, 1, -1, 0),
};

/** The rank of each armour's check. With no armour, only a shield earns one. */
export const ARMOUR_RANKS = { none: 6, leather: 5, mail: 3, plate: 2 };

export const MANOEUVRES = {
  attack: { label: 'Attack', skill: 0 },
  defend: { label: 'Active defence', skill: 0 },
  counter: { label: 'Counterattack', skill: 1 },
  covered: { label: 'Covered attack', skill: 2 },
  open: { label: 'Open guard', skill: 3 },
  close: { label: 'Break the distance', skill: 0 },
  retreat: { label: 'Give ground', skill: 0 },
  recover: { label: 'Pick up the weapon', skill: 0 },
};

export const rules = ladder.extend({
  clearMiss: wholeField('Clear miss from', [5, 25], 7, {
    note: 'An attack this bad can be countered.',
    house: true,
  }),
  woundsOut: wholeField('Wounds to put out', [1, 9], 3, {
    note: 'A hit deals 1, 2 or 3 by its degree.',
    house: true,
  }),
});
export type Rules = z.infer<typeof rules>;

const own = { when: ['weapon', 'other'] } as const;

export const fighter = z.object({
  skill: wholeField('Skill', [0, 5], 3),
  manoeuvre: choiceField(
    'Manoeuvre',
    ['attack', 'defend', 'counter', 'covered', 'open', 'close', 'retreat', 'recover'],
    (name) => {
      const { label, skill } = MANOEUVRES[name];
      return skill > 0 ? `${label} (skill ${skill})` : label;
    },
  ),
  weapon: choiceField(
    'Weapon',
    ['longsword', 'rapier', 'zweihander', 'spear', 'warhammer', 'dagger', 'fists', 'other'],
    capitalised,
  ),
  armour: choiceField('Armour', ['none', 'leather', 'mail', 'plate'], capitalised),
  speed: wholeField('Speed', [0, 3], 1, own).default(1),
  manoeuvrability: wholeField('Manoeuvrability', [0, 3], 1, own).default(1),
  range: wholeField('Range', [1, LONGEST], 2, own).default(2),
  lethality: wholeField('Lethality', [-1, 1], 0, own).default(0),
  penetration: wholeField('Penetration', [0, 3], 0, own).default(0),
  shield: switchField('Shield'),
  secondary: switchField('Secondary skill'),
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
