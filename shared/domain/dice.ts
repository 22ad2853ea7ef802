import { z } from 'zod';

/** `counts` is false for a die that was dropped, rerolled or fell short. */
const face = z.object({ value: z.number(), sides: z.number(), counts: z.boolean() });
export type Face = z.infer<typeof face>;

/** Rules read only `value`. `faces` is for the log, and is empty when only a total is known. */
export const roll = z.object({ expression: z.string(), value: z.number(), faces: z.array(face) });
export type Roll = z.infer<typeof roll>;

/** Whose hand would hold the dice. Nobody is asked for the app's own picks, such as a name. */
export type Roller = 'player' | 'gm' | 'app';

export interface Chance {
  chance: number;
  label: string;
}

export interface RollQuestion {
  kind: 'roll';
  who: string;
  why: string;
  roller: Roller;
  expression: string;
  /** Set when the roll is a fixed number of one-digit dice, which can be typed a key each. */
  keypad: { count: number; sides: number } | null;
  /** How the dice are read, where that is not by adding them all. */
  reading?: string | undefined;
  /** What it may come to, where the rule can say before it is thrown. */
  odds: Chance[];
  /** The lowest face that succeeds, for a roll against 5 that can. */
  needs?: number | undefined;
}

export interface ChoiceQuestion {
  kind: 'choice';
  prompt: string;
  /** The first is the default. */
  options: string[];
  /** Set when each option is an amount, such as fingers, which can then be typed. */
  amounts?: number[];
}

export type Question = RollQuestion | ChoiceQuestion;

export const answer = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('faces'), faces: z.array(z.number()).max(5000) }),
  z.object({ kind: z.literal('total'), total: z.number() }),
  z.object({ kind: z.literal('roll') }),
  z.object({ kind: z.literal('roll-rest') }),
  z.object({ kind: z.literal('choice'), index: z.int().min(0) }),
]);
export type Answer = z.infer<typeof answer>;

/** Overrides the campaign's dice mode for one command: true asks for real dice, false rolls. */
export const hands = z.object({ player: z.boolean(), gm: z.boolean() }).partial();
export type Hands = z.infer<typeof hands>;
