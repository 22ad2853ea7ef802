import { z } from 'zod';
import type { Ability } from '../domain/ability';
import type { Chance, RollQuestion } from '../domain/dice';
import { hits, id, line, name, required, whole } from '../domain/fields';
import {
  ACTIONS,
  type Action,
  type CombatantState,
  MAX_FRONTAGE,
  WORST_COVER,
  WORST_RANGE,
} from '../domain/fight';
import type { LogEntry } from '../domain/log';
import type { StatBlock } from '../domain/monster';
import type { Subject } from '../subject';
import { type Phase, RANKS } from '../terms';
import { command, nothing, query, returns } from './define';
import type { FoePreview } from './library';
import { type Escape, flight } from './meetings';

export type FightStatus = 'prepared' | 'running' | 'ended';

export interface Tag {
  text: string;
  tone: 'plain' | 'gold' | 'red' | 'blue' | 'violet' | 'green';
  /** What it means, for whoever points at it. */
  note?: string;
}

export interface CombatantView {
  id: number;
  subject: Subject;
  name: string;
  /** "#4" within a group, or its label. */
  number: string;
  /** What the GM calls this monster, in place of its kind and number. */
  label: string;
  hits: number;
  maxHits: number;
  standing: CombatantState['standing'];
  dead: boolean;
  hidden: boolean;
  /** Can be a target. */
  inReach: boolean;
  rear: boolean;
  /** Neither kept in the rear nor waiting for a place. */
  inLine: boolean;
  fleeing: boolean;
  acted: boolean;
  tags: Tag[];
  /** What is left of each limited ability. */
  uses: Tag[];
  /** Null for one with no weapon to lose. */
  disarmed: boolean | null;
  /** "Attacks Skeleton #4" */
  intent: string;
  engagedWith: { id: number; name: string }[];
  conditions: string[];
  settings: Pick<CombatantState, 'range' | 'cover' | 'chargeFeet' | 'mounted'> & {
    modifier: number;
  };
}

/** One card: a character, a lone monster or a group. */
export interface UnitView {
  name: string;
  title: string;
  detail: string;
  /** "#4 and #5 engage Brannoc" */
  engagement: string;
  /** Reminders without a moment come first. */
  abilities: Ability[];
  monsters: { groupId: number; block: StatBlock } | null;
  /** A member to resolve the whole group by, while any of it is due. */
  dueId: number | null;
  members: CombatantView[];
  /** How many are on their feet, with Hits left. */
  upCount: number;
  /** What is worth knowing about a group without looking at each member. */
  sharedTags: (Tag & { count: number })[];
}

export interface SaveOdds {
  save: string;
  whom: string;
  /** The lowest face that succeeds, which is 7 if none does. */
  needs: number;
  chance: number;
}

export interface SideView {
  id: number;
  name: string;
  /** Sides in one camp are allies. The party's is 0. */
  camp: number;
  fromBehind: boolean;
  hits: number;
  maxHits: number;
  units: UnitView[];
  /** Each group's chance to hold, if it were made to test Morale. */
  nerve: SaveOdds[];
  /** Who would carry whom, unless the GM says otherwise. */
  withdrawal: {
    walkerIds: number[];
    fallen: { id: number; carrierId: number | null }[];
    troveCarrierId: number | null;
    /** Null if they would get away without a roll. */
    escape: Escape | null;
  };
}

export interface PhaseView {
  phase: Phase;
  waiting: number;
  entries: {
    id: number;
    name: string;
    state: 'waiting' | 'later' | 'acted' | 'unable';
    reason: string | null;
  }[];
}

export interface ActionOption {
  label: string;
  note: string;
  phase: Phase;
  action: Action;
  weaponId?: number;
  spellId?: number;
  power?: string;
  refusal: string | null;
  current: boolean;
}

export interface WoundOdds {
  name: string;
  odds: Chance[];
}

export interface TurnView {
  actorId: number;
  name: string;
  title: string;
  /** The words on the button that takes the turn. */
  verb: string;
  /** Why it is not their turn. */
  refusal: string | null;
  canAct: boolean;
  action: Action;
  isAttack: boolean;
  /** Those that it has yet to make in this turn. */
  attacksLeft: number;
  /** What its conditions leave for the GM to play. */
  reminders: string[];
  mutual: boolean;
  /** What goes into the roll, in words. */
  working: string;
  odds: Chance[];
  /** Those that it may call for, with all who need the same face together. */
  saves: SaveOdds[];
  wounds: WoundOdds[];
  /** The first die to be thrown. */
  die: RollQuestion | null;
  /** The actor's group, when it is more than one. */
  group: { name: string; ids: number[]; due: number } | null;
  options: ActionOption[];
  targetIds: number[];
  /** The enemies who are worth a blow, and not screened from it. */
  foeIds: number[];
  /** Everyone else who can be aimed at, in the order of the cards. */
  legalTargets: { foeIds: number[]; otherIds: number[] };
  /** What became of a chosen target who has been replaced. */
  lostTarget: string | null;
  targets: 'none' | 'one' | 'many';
}

export interface FightSummary {
  result: string;
  characters: {
    id: number;
    name: string;
    from: number;
    to: number;
    unhurt: boolean;
    note: string;
  }[];
  monsters: string[];
}

export interface FightView {
  id: number;
  name: string;
  status: FightStatus;
  where: string;
  holdingId: number | null;
  isOnTheRoad: boolean;
  roomId: number | null;
  system: string;
  /** The campaign's house rules have changed since this fight began, or the reverse. */
  ownRules: boolean;
  /** 0 is no limit. */
  frontage: number;
  round: number;
  phase: Phase;
  phases: PhaseView[];
  /** Those who strike first have yet to. */
  firstBlows: boolean;
  /** How many monsters attack next, before any character, spell or ability. */
  attackersDue: number;
  /** Those of this round and the last, each with the lines that said the same before it. */
  reminders: (LogEntry & { earlierIds: number[] })[];
  /** The critical wounds that will be rolled as this phase ends. */
  wounds: WoundOdds[];
  sides: SideView[];
  turn: TurnView | null;
  /** Players who have not acted and are not due to. */
  idle: { id: number; name: string }[];
  /** What ending the phase leads to, such as "Missile" or "Round 4". */
  next: string;
  /** Set once there is nothing left to fight over. */
  verdict: string | null;
  /** Those in hiding who would have somebody to fight if they came out. */
  ambushers: number[];
  needsAid: boolean;
  /** What the party would take from a field that it holds. */
  loot: string[];
  /** How far apart the sides were at the meeting that began it. */
  feet: number | null;
  /** Those who flee go to a neighbouring room. */
  hasFlight: boolean;
  /** The party has fled from its room. */
  partyHasLeft: boolean;
  /** The Holding's Trove, if the party could carry it off. */
  trove: { id: number; carried: boolean } | null;
  summary: (FightSummary & { notable: LogEntry[] }) | null;
}

export interface FightListing {
  id: number;
  name: string;
  status: FightStatus;
  where: string;
  round: number;
  night: number;
}

export interface Reinforcements {
  /** The party's other groups. */
  groups: { characterId: number; names: string[] }[];
  characters: { id: number; name: string; title: string }[];
  rooms: { id: number; label: string }[];
}

export interface TurnTaken {
  /** The same call has more turns to take. */
  more: boolean;
  /** Nothing is left in the phase for the GM to decide. */
  phaseOver: boolean;
}

const fight = z.object({ fightId: id });
const some = fight.extend({ ids: z.array(id).min(1, 'Choose at least one combatant.') });
const side = fight.extend({ sideId: id });
const joining = fight.extend({
  /** Null is the first enemy side. New foes who come from behind are in league with that one. */
  side: z
    .union([id, z.object({ name, allied: z.boolean(), fromBehind: z.boolean().default(false) })])
    .nullable()
    .default(null),
});

export const combatQueries = {
  'fights.list': query(() => nothing, returns<FightListing[]>()),
  'fight.view': query(
    () => fight.extend({ focusId: id.nullable().default(null) }),
    returns<FightView>(),
  ),
  'fight.reinforcements': query(() => fight, returns<Reinforcements>()),
  'fight.readFoes': query(
    () => fight.extend({ text: line('The foes', 300) }),
    returns<FoePreview>(),
  ),
};

export const combatCommands = {
  'fight.create': command(
    'new fight',
    () => z.object({ name: name.nullable().default(null) }),
    returns<number>(),
  ),
  'fight.fromRoom': command(
    'starting a fight',
    () => z.object({ roomId: id, begin: z.boolean().default(true) }),
    returns<number>(),
  ),
  'fight.rename': command('renaming a fight', () => fight.extend({ name })),
  'fight.remove': command('deleting a fight', () => fight),
  'fight.begin': command('starting a fight', () => fight),
  /** 0 is no limit. */
  'fight.setFrontage': command('change of frontage', () =>
    fight.extend({ frontage: whole('The frontage', 0, MAX_FRONTAGE) }),
  ),
  'fight.end': command('ending the fight', () =>
    fight.extend({ aid: z.boolean().default(true), loot: z.boolean().default(false) }),
  ),

  'fight.addFoes': command('adding foes', () =>
    joining.extend({ text: required('The foes', 300) }),
  ),
  'fight.addRoom': command('reinforcements', () => joining.extend({ roomId: id })),
  'fight.addCharacter': command('joining the fight', () => fight.extend({ characterId: id })),

  'fight.act': command(
    'turn',
    () => fight.extend({ id, outcome: line('The outcome').optional() }),
    returns<TurnTaken>(),
  ),
  /** With no member to name a group by, it takes all the monsters who attack next. */
  'fight.actGroup': command(
    'group’s turn',
    () => fight.extend({ id: id.nullable() }),
    returns<TurnTaken>(),
  ),
  'fight.pass': command('pass', () => some),
  /** This and `fight.declare` return a warning, if there is one to give. */
  'fight.endPhase': command('end of phase', () => fight, returns<string | null>()),
  'fight.declare': command(
    'change of action',
    () =>
      some.extend({
        action: z.enum(ACTIONS),
        weaponId: z.int().optional(),
        spellId: id.optional(),
        power: z.string().optional(),
      }),
    returns<string | null>(),
  ),
  'fight.aim': command('change of target', () => some.extend({ targetIds: z.array(id) })),
  'fight.reorder': command('change of order', () => some.extend({ by: z.literal([-1, 1]) })),
  'fight.adjust': command('adjustment', () =>
    z
      .object({
        hits,
        range: whole('Range', 0, WORST_RANGE),
        cover: whole('Cover', 0, WORST_COVER),
        chargeFeet: whole('The charge', 0, 999),
        mounted: z.boolean(),
        modifier: whole('The modifier', -20, 20),
        hidden: z.boolean(),
        rank: z.enum(RANKS).exclude(['out']),
        sideId: id,
        standing: z.enum(['up', 'fled', 'surrendered', 'removed']),
        disengage: z.literal(true),
        liftCondition: z.string(),
        disarmed: z.boolean(),
        label: line('The label', 80),
      })
      .partial()
      .extend(some.shape),
  ),

  'fight.surprise': command('surprise round', () => side),
  'fight.setFromBehind': command('change of approach', () =>
    side.extend({ fromBehind: z.boolean() }),
  ),
  'fight.morale': command('morale check', () => side),
  'fight.surrender': command('surrender', () => side),
  /** Returns whether they got away. */
  'fight.withdraw': command(
    'withdrawal',
    () =>
      side.extend({
        fallen: z.array(z.object({ id, carrierId: id })).default([]),
        troveCarrierId: id.nullable().default(null),
        ...flight.shape,
      }),
    returns<boolean>(),
  ),
};
