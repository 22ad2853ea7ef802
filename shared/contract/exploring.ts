// The party in a Holding, and what is in front of it.
import { z } from 'zod';
import { id, required } from '../domain/fields';
import { type Goal, goal } from '../map/halt';
import { type Feature, point } from '../map/model';
import { DOOR_TRIES, type DoorTry, TRAP_STATES, type TrapState } from '../map/terms';
import { type Subject, subject } from '../subject';
import type { Rank } from '../terms';
import type { Tag } from './combat';
import { command, nothing, query, returns } from './define';
import type { CharacterCard } from './party';

export interface Explorer
  extends Pick<CharacterCard, 'id' | 'name' | 'hits' | 'maxHits' | 'conditions'> {
  rank: Rank;
  /** Light, mana, and whatever else is running out. */
  tags: Tag[];
}

export interface PartyStrip {
  /** The group in hand, from the leader back. */
  members: Explorer[];
  /** The saves, and every task that one of them has tried. */
  tasks: string[];
  /** The names of those who are down, if the others could tend them now. */
  patients: string[];
}

/** Who would try a task, and their chance. */
export interface Try {
  name: string;
  chance: number;
}

export interface DoorView extends Feature {
  behindId: number | null;
  /** The name of the Holding behind it. */
  leadsTo: string | null;
  /** The likeliest first. */
  tries: (Try & { how: DoorTry })[];
}

interface Walker {
  subject: Subject;
  name: string;
}

export interface TrapView extends Feature {
  state: TrapState;
  /** From the leader back. */
  party: Walker[];
  /** Those on whom it falls, unless others are named. */
  caught: Walker[];
  /** It is in a door that is still shut. */
  isLockedIn: boolean;
  disarm: Try | null;
}

interface Things {
  door: DoorView | null;
  traps: TrapView[];
}

export interface FrontView extends Things {
  /** The next door on the way onward, at which the party could listen. */
  doorAhead: DoorView | null;
  search: Try | null;
  /** `where` finishes "Go …". With no `goal`, it is the walk that was stopped. */
  onward: { goal: Goal | null; where: string } | null;
  /** The Trove with which the party has come out. */
  carriedOutId: number | null;
}

const map = z.object({ holdingId: id });
/** Null leaves a task to whoever is best at it. */
const characterId = id.nullable().default(null);
/** The Holding in which a move ends. */
const holdingReached = returns<number>();
/** The room to which wanderers came meanwhile, if any did. */
const wanderersRoom = returns<number | null>();

export const exploringQueries = {
  /** With a `roomId`, it is only the way to that room. */
  'explore.front': query(
    () => map.extend({ characterId, roomId: id.nullable().default(null) }),
    returns<FrontView>(),
  ),
  /** A door or a trap anywhere on the map. */
  'explore.thing': query(() => z.object({ id, characterId }), returns<Things>()),
  'explore.party': query(() => nothing, returns<PartyStrip>()),
};

export const exploringCommands = {
  // A move ends early at a door that is shut, or at a hidden trap.
  'explore.moveParty': command('moving the party', () => map.extend({ to: point }), holdingReached),
  'explore.enter': command('moving the party', () => z.object({ roomId: id }), holdingReached),
  'explore.follow': command(
    'going to another Holding',
    () => z.object({ featureId: id }),
    holdingReached,
  ),
  /** With no goal it takes up the walk that was stopped, past the traps in front of the party. */
  'explore.goOn': command(
    'moving the party',
    () => map.extend({ goal: goal.nullable().default(null) }),
    holdingReached,
  ),
  'explore.search': command('searching', () => map.extend({ characterId }), wanderersRoom),
  /** The party first walks up to the door. */
  'door.try': command(
    'moving the party',
    () => z.object({ id, how: z.enum(DOOR_TRIES), characterId }),
    wanderersRoom,
  ),
  /** A party that it has stopped goes on. */
  'door.open': command(
    'opening a door',
    () => z.object({ id, withKey: z.boolean().default(false) }),
    holdingReached,
  ),
  /** With nobody chosen, it falls on the leader, or on as many as its lines say. */
  'trap.spring': command('springing a trap', () =>
    z.object({ id, subjects: z.array(subject).default([]) }),
  ),
  'trap.disarm': command('disarming a trap', () => z.object({ id, characterId }), wanderersRoom),
  'trap.mark': command('trap change', () => z.object({ id, state: z.enum(TRAP_STATES) })),
  /** For those who fell outside a fight, or were not tended after it. */
  'explore.aid': command('tending the fallen', () => nothing),
  /** Everyone in the group who is standing. */
  'explore.everyoneRolls': command('everyone’s roll', () =>
    z.object({ task: required('The task') }),
  ),
};
