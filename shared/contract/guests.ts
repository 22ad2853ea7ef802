import { z } from 'zod';
import { type Card, type GuestForm, type Standing, values } from '../domain/guests';
import type { LogLine } from '../domain/log';
import { command, nothing, query, returns } from './define';

export const which = z.object({ guest: z.string(), game: z.string() });
export type Which = z.infer<typeof which>;

const seat = z.int().min(0);

export interface BoutView extends Which {
  standing: Standing;
  cards: (Card & { name: string; canLeave: boolean })[];
  /** The words for adding a fighter, while there is room for one. */
  add: string | null;
  /** Rounds played. */
  round: number;
  verdict: string | null;
  /** Why no round can be played as things are set. */
  problem: string | null;
  /** The log since the bout began, a step at a time, newest first. */
  steps: { id: number; lines: LogLine[] }[];
  canTakeBack: boolean;
}

export const guestQueries = {
  'guests.list': query(() => nothing, returns<GuestForm[]>()),
  'guests.bout': query(() => which, returns<BoutView>()),
};

// None has a label, because a bout is kept outside the campaign's history.
export const guestCommands = {
  /** Changes a fighter, or with no seat the rules. */
  'guests.set': command('', () => which.extend({ seat: seat.nullable(), values })),
  /** Sets what a fighter has left, such as Stamina. */
  'guests.setGauge': command('', () =>
    which.extend({ seat, left: z.number({ error: 'Type a number.' }) }),
  ),
  'guests.add': command('', () => which),
  'guests.remove': command('', () => which.extend({ seat })),
  'guests.act': command('', () => which.extend({ seat, action: z.string() })),
  'guests.round': command('', () => which),
  'guests.restart': command('', () => which),
  'guests.takeBack': command('', () => which),
};
