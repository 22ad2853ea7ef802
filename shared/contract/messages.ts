import { z } from 'zod';
import type { ActionId } from '../actions';
import { answer, hands, type Question } from '../domain/dice';
import type { LogLine } from '../domain/log';
import type { TroubleKind } from './safety';
import type { Pane, PlayersView } from './screen';

export const request = z.object({
  name: z.string(),
  input: z.unknown(),
  /** Real dice and choices, in the order they were asked for. */
  answers: z.array(answer).optional(),
  hands: hands.optional(),
  /** Pass the rules' gates by hand. */
  overrule: z.boolean().optional(),
  /** Consecutive commands with the same gesture are one undo step. */
  gesture: z.string().max(100).optional(),
  /**
   * A command to follow if this one's value has the flag `when`. It is an undo step of its own, in
   * the same commit. One that needs dice, or is refused, is left for the caller to send.
   */
  sequel: z.object({ when: z.string(), name: z.string(), input: z.unknown() }).optional(),
  /** Asks for a better answer to a job that is under way. */
  ticket: z.string().optional(),
});
export type Request = z.infer<typeof request>;
export type CallOptions = Omit<Request, 'name' | 'input'>;

/** A query on the screen, and the tables that its answer came from, if it has one. */
export const shown = z.object({
  name: z.string(),
  input: z.unknown(),
  tables: z.array(z.string()).nullable(),
});
export type Shown = z.infer<typeof shown>;

export const isOutdated = ({ tables }: Pick<Shown, 'tables'>, changed: string[]): boolean =>
  tables?.some((table) => changed.includes(table)) ?? true;

export interface NeedsDice {
  kind: 'needs-dice';
  question: Question;
  /** How many of the answers sent still stand. */
  accepted: number;
  /** Why the next one did not. */
  problem: string | null;
  logSoFar: LogLine[];
}

export interface Refused {
  kind: 'refused';
  sentence: string;
  field?: string;
  canOverrule?: boolean;
}

export interface Failed {
  kind: 'failed';
  sentence: string;
  /** Given when the file or its disk was the cause. */
  trouble?: TroubleKind;
}

export interface Done<Value> {
  kind: 'done';
  value: Value;
  /** The tables a query read or a command changed. */
  tables: string[];
  /** Given when the sequel was due, and is still to be sent. */
  sequelOwed?: true;
  /** Given while a job has a better answer to come. */
  ticket?: string;
}

export type Result<Value> = Done<Value> | NeedsDice | Refused | Failed;

export type Push =
  | { kind: 'changed'; tables: string[] }
  | { kind: 'app-changed' }
  | { kind: 'notice'; text: string }
  | { kind: 'screen'; view: PlayersView; pane: Pane }
  | { kind: 'action'; id: ActionId };
