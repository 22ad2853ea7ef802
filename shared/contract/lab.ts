import { z } from 'zod';
import { abilities, storedAbilities } from '../domain/ability';
import { id } from '../domain/fields';
import { houseRules } from '../domain/house-rules';
import type { Field } from '../domain/lab-fields';
import { command, nothing, query, returns } from './define';

const RESOLVES = ['first', 'half', 'never'] as const;
/** How many of the party must be down before a forecast has it flee a losing fight. */
export type Resolve = (typeof RESOLVES)[number];

export const forecasting = z.object({
  shown: z.boolean(),
  resolve: z.enum(RESOLVES),
  /** Characters spend their charges, and take their special actions. */
  usesItems: z.boolean(),
});

export type Ending = 'win' | 'flee' | 'defeat' | 'stalemate';

interface Risk {
  id: number;
  name: string;
  downAlready: boolean;
  down: number;
  wound: number;
  /** A wound that hinders for good. */
  maimed: number;
  death: number;
}

export interface Forecast {
  runs: number;
  /** Nineteen times in twenty, each chance is within this of the truth. */
  margin: number;
  endings: Record<Ending, number>;
  anyDeath: number;
  risks: Risk[];
  /** Still to be fought: the median, and the range that holds four runs in five. */
  rounds: { low: number; likely: number; high: number };
  tactics: string[];
  /** The reminders that played no part in it. */
  uncounted: { who: string; text: string }[];
}

export interface Curve {
  expression: string;
  /** How many rolls it was estimated from, or null when it is exact. */
  rolls: number | null;
  margin: number;
  mean: number;
  deviation: number;
}

const reckoning = z.enum(['exactly', 'atLeast', 'atMost']);
export type Reckoning = z.infer<typeof reckoning>;

export interface DiceChart {
  /** A sentence for each expression that cannot be read, in the order given. */
  problems: (string | null)[];
  curves: Curve[];
  /** A row is a range of totals when there are too many to list. */
  rows: { from: number; to: number; chances: Record<Reckoning, number>[] }[];
}

export type DuelResult = Record<'win' | 'draw' | 'loss', number>;

export interface DuelForm {
  name: string;
  title: string;
  /** In the campaign's own systems, these start as its house rules stand. */
  rules: Field[];
  fighter: Field[];
  /** Sweeps worth trying in this system. */
  sweeps: { label: string; sweep: Sweep }[];
}

const settings = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));

const lines = z.array(z.string());

const duel = z.object({
  system: z.string(),
  rules: settings,
  a: settings,
  b: settings,
  /** Only in the campaign's own systems. */
  abilities: z.object({ a: lines, b: lines }).optional(),
});
export type Duel = z.infer<typeof duel>;

const axis = z.object({
  of: z.enum(['a', 'b', 'both', 'rules']),
  key: z.string(),
  /** The range of a number. A switch or a choice takes each of its values. */
  from: z.int(),
  to: z.int(),
});
export type Axis = z.infer<typeof axis>;

const sweep = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('fields'), rows: axis, columns: axis.nullable() }),
  z.object({ kind: z.literal('bonus'), keys: z.array(z.string()), upTo: z.int().min(1).max(10) }),
]);
export type Sweep = z.infer<typeof sweep>;

export interface SweepTable {
  rowTitle: string;
  columnTitle: string;
  columns: string[];
  note: string;
  /** What stays the same throughout, so that a saved chart says what it is of. */
  given: string[];
  /** A cell is null until it has been worked out, and a sentence if it cannot be. */
  rows: { label: string; cells: (DuelResult | string | null)[] }[];
}

const ground = z.union([z.object({ fightId: id }), z.object({ roomId: id })]);
export type Ground = z.infer<typeof ground>;

/** `name` and `leftOut` are set for someone taken from the campaign. */
const duellist = z.object({
  name: z.string(),
  leftOut: z.array(z.string()),
  values: settings,
  abilities: storedAbilities.default([]),
});
export type Duellist = z.infer<typeof duellist>;

/** What is set up in the lab. */
export const bench = z.object({
  expressions: z.array(z.object({ key: z.int(), text: z.string() })),
  reckoning,
  system: z.string().nullable(),
  /** By system. */
  duels: z.record(z.string(), z.object({ rules: settings, sweep }).partial()),
  /** By system, except that the campaign's own two share theirs. */
  duellists: z.record(z.string(), z.object({ a: duellist, b: duellist }).partial()),
  guest: z.string(),
  /** By guest system. Null is its tables. */
  games: z.record(z.string(), z.string().nullable()),
});
export type Bench = z.infer<typeof bench>;

export const labJobs = {
  'forecast.run': query(
    () =>
      z.object({
        of: ground,
        /** Rules to try in place of those that it would be fought under. */
        rules: houseRules.partial().default({}),
      }),
    returns<Forecast>(),
  ),
  'lab.dice': query(
    () => z.object({ expressions: z.array(z.string()).max(8) }),
    returns<DiceChart>(),
  ),
  'lab.duel': query(() => duel, returns<DuelResult>()),
  'lab.sweep': query(() => z.object({ duel, sweep }), returns<SweepTable>()),
};

export const labQueries = {
  'lab.duelForms': query(() => nothing, returns<DuelForm[]>()),
  /** The campaign's characters and monsters, as fighters in one of its own systems. */
  'lab.fighters': query(() => nothing, returns<(Duellist & { id: string; detail: string })[]>()),
  /** Each fighter's abilities as a duel's lines, and the names of those that it cannot count. */
  'lab.duelLines': query(
    () => z.object({ a: abilities, b: abilities }),
    returns<Record<'a' | 'b', { lines: string[]; leftOut: string[] }>>(),
  ),
  /** Every fight that could be forecast: those unfinished, and the rooms that have residents. */
  'lab.fights': query(() => nothing, returns<{ label: string; of: Ground }[]>()),
  'forecast.settings': query(() => nothing, returns<z.infer<typeof forecasting>>()),
};

export const labCommands = {
  'forecast.set': command('', () => forecasting.partial()),
};
