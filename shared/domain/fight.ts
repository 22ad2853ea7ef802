import { z } from 'zod';
import { PHASES } from '../terms';
import { change } from './ability';

export const ACTIONS = [
  'attack',
  'charge',
  'defend',
  'shoot',
  'close',
  'leave',
  'move',
  'run',
  'flee',
  'cast',
  'use',
] as const;
export type Action = (typeof ACTIONS)[number];

/** `open` until somebody strikes; spears then have a step of their own before the rest. */
export const MELEE_STEPS = ['open', 'spears', 'rest'] as const;

export const MAX_FRONTAGE = 100;

/** The most that each can take off a shot. */
export const WORST_RANGE = 3;
export const WORST_COVER = 4;

const intent = z.object({
  action: z.enum(ACTIONS),
  targetIds: z.array(z.int()),
  weaponId: z.int().nullable(),
  spellId: z.int().nullable(),
  /** The key of the ability to use. */
  power: z.string().nullable(),
  /** The GM declared it; a guess is made afresh each round. */
  chosen: z.boolean(),
  /** The GM picked a target who was already down or hidden, so it is not guessed away. */
  insists: z.boolean(),
  /** The targets were settled on, by the GM or by paying for a spell, and are no mere guess. */
  aimed: z.boolean(),
  /** Such a target who has since gone, until the GM has been told of it. */
  turnedFrom: z.int().nullable(),
  /** The phase it happens in, when it was declared after its own had passed. */
  lateIn: z.enum(PHASES).nullable(),
});
export type Intent = z.infer<typeof intent>;

/** Everything about a combatant that lasts only as long as the fight. */
export const combatantState = z.object({
  standing: z.enum(['up', 'down', 'fled', 'surrendered', 'removed']),
  hitsBrought: z.int(),
  hidden: z.boolean(),
  /** It hid in mid-fight, so the players have seen it. */
  hidInView: z.boolean(),
  /** Brought in by hand, and so in the fight whether or not they are with the party. */
  invited: z.boolean(),
  fleeing: z.boolean(),
  intent,
  inHand: z.int().nullable(),
  /** The weapon that a character's sheet last had in use, so that a change there is noticed. */
  onSheet: z.int().nullable(),
  /** In the line, just behind it with a spear, or further back. It follows from rank and frontage. */
  place: z.enum(['line', 'spears', 'back']),
  engaged: z.array(z.int()),
  /** How often it has used each limited ability in this fight, by key. */
  used: z.record(z.string(), z.int()),
  recharging: z.array(z.string()),
  /** Brought by an ability, and so unable to bring others. */
  summoned: z.boolean(),
  casting: z.object({ spellId: z.int(), worksInRound: z.int() }).nullable(),
  /** Rounds still needed, by weapon id. */
  reloading: z.record(z.string(), z.int()),
  /** Ran beyond speed: no shield until the next Manoeuvre phase. */
  outranShield: z.boolean(),

  range: z.int(),
  cover: z.int(),
  chargeFeet: z.int(),
  mounted: z.boolean(),

  round: z.object({
    actedIn: z.enum(PHASES).nullable(),
    blows: z.int(),
    modifier: z.int(),
    surprised: z.boolean(),
    blocked: z.boolean(),
    harmed: z.boolean(),
    struckInMelee: z.boolean(),
    /** The kinds of harm that it has taken. */
    harmedBy: z.array(z.string()),
    /** Whom its blows have wounded, once for each. */
    wounded: z.array(z.int()),
    /** The keys of actions whose chance did not come up this round. */
    barred: z.array(z.string()),
    /** A blow won against a spear, which lands in Melee's second step. */
    heldBlow: z
      .object({
        targetId: z.int(),
        weaponId: z.int(),
        tied: z.boolean(),
        charged: z.boolean(),
        natural: z.boolean(),
      })
      .nullable(),
  }),
  phase: z.object({
    lostHits: z.boolean(),
    shieldSmashed: z.boolean(),
    /** Whose blow last wounded it. */
    struckBy: z.int().nullable(),
    /** They take hold as the phase ends. */
    pending: z.array(change),
  }),
});
export type CombatantState = z.infer<typeof combatantState>;

export function freshRound(): CombatantState['round'] {
  return {
    actedIn: null,
    blows: 0,
    modifier: 0,
    surprised: false,
    blocked: false,
    harmed: false,
    struckInMelee: false,
    harmedBy: [],
    wounded: [],
    barred: [],
    heldBlow: null,
  };
}

/** The campaign file leaves out whatever matches this, so changing it takes a migration. */
export function blankState(): CombatantState {
  return {
    standing: 'up',
    hitsBrought: 0,
    hidden: false,
    hidInView: false,
    invited: false,
    fleeing: false,
    intent: {
      action: 'move',
      targetIds: [],
      weaponId: null,
      spellId: null,
      power: null,
      chosen: false,
      insists: false,
      aimed: false,
      turnedFrom: null,
      lateIn: null,
    },
    inHand: null,
    onSheet: null,
    place: 'line',
    engaged: [],
    used: {},
    recharging: [],
    summoned: false,
    casting: null,
    reloading: {},
    outranShield: false,
    range: 0,
    cover: 0,
    chargeFeet: 30,
    mounted: false,
    round: freshRound(),
    phase: { lostHits: false, shieldSmashed: false, struckBy: null, pending: [] },
  };
}

/** Sides in one camp are allies, and every other camp is their enemy. */
export const PARTY_CAMP = 0;

/** The party's own side, or an ally of it. */
export const isPartySide = ({ camp }: { camp: number }): boolean => camp === PARTY_CAMP;
