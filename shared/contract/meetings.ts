// Meeting a Holding's residents, running from them, and their coming back.
import { z } from 'zod';
import { id, whole } from '../domain/fields';
import {
  ATTITUDES,
  type Attitude,
  BAITS,
  MEETING_SIDES,
  type MeetingSide,
} from '../domain/meeting';
import { command, query, returns } from './define';

/** How a side would get away from those who chase it. */
export interface Escape {
  /** Who would roll. */
  runner: string;
  chance: number;
  /** With food or treasure dropped. */
  baitedChance: number;
}

export interface Refuge {
  /** Null is out of the Holding. */
  roomId: number | null;
  label: string;
}

export interface MeetingView {
  /** Null while they have never been met. */
  attitude: Attitude | null;
  /** They have come upon the party, or it has stopped to deal with them. */
  isPressing: boolean;
  likely: 'meet' | 'fight' | 'talk' | null;
  /** Null until it has been rolled. */
  rolled: {
    surprised: MeetingSide | null;
    feet: number;
    isTalking: boolean;
    /** Null if the party can simply go. */
    escape: Escape | null;
  } | null;
}

export interface Restocking {
  /** "15 days" */
  leftFor: string;
  /** What it would do, in a sentence. */
  change: string;
}

export const flight = z.object({
  /** False lets them go without a roll. */
  chased: z.boolean().default(true),
  dropped: z.enum(BAITS).nullable().default(null),
  /** One of their refuges. The likeliest, if it is left out. */
  toRoomId: id.nullable().optional(),
});

/** Null is the road. */
const room = z.object({ roomId: id.nullable() });
/** Null leaves it to whoever speaks best. */
const spoken = room.extend({ speakerId: id.nullable().default(null) });

export const meetingQueries = {
  /** The likeliest first. */
  'flight.refuges': query(
    () => z.object({ roomId: id, ofParty: z.boolean() }),
    returns<Refuge[]>(),
  ),
  /** Null if restocking would do nothing. */
  'holding.restocking': query(() => z.object({ id }), returns<Restocking | null>()),
};

export const meetingCommands = {
  'meeting.roll': command('the meeting', () => spoken),
  'meeting.set': command('change to the meeting', () =>
    z
      .object({
        surprised: z.enum(MEETING_SIDES).nullable(),
        feet: whole('The distance', 1, 999),
        attitude: z.enum(ATTITUDES),
      })
      .partial()
      .extend(room.shape),
  ),
  'meeting.talk': command('talking', () => room),
  'meeting.react': command('a new reaction', () => spoken),
  /** Returns whether the party got away. */
  'meeting.withdraw': command('withdrawal', () => room.extend(flight.shape), returns<boolean>()),
  /** Returns what it did. */
  'holding.restock': command('restocking', () => z.object({ id }), returns<string>()),
};
