import { z } from 'zod';
import { id } from '../domain/fields';
import { houseRules } from '../domain/house-rules';
import type { Field, Values } from '../domain/lab-fields';
import { command, nothing, query, returns } from './define';

export const RESOLVES = ['first', 'half', 'never'] as const;
/** How many of the party must be down before a forecast has it flee a losing fight. */
export type Resolve = (typeof RESOLVES)[number];

export const forecasting = z.object({ shown: z.boolean(), resolve: z.enum(RESOLVES) });

export type Ending = 'win' | 'flee' | 'defeat' | 'stalemate';

export interface Risk {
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
}

export interface Curve {
  expression: string;
  /** How many rolls it was estimated from, or null when it is exact. */
  rolls: number | null;
  margin: number;
  mean: number;
  deviation: number;
}

export type Reckoning = 'exactly' | 'atLeast' | 'atMost';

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
  rules: Field[];
  fighter: Field[];
  /** Sweeps worth trying in this system. */
  sweeps: { label: string; sweep: Sweep }[];
}

const settings = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));

const duel = z.object({ system: z.string(), rules: settings, a: settings, b: settings });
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
  /** A cell is null until it has been worked out, and a sentence if it cannot be. */
  rows: { label: string; cells: (DuelResult | string | null)[] }[];
}

const ground = z.union([z.object({ fightId: id }), z.object({ roomId: id })]);
export type Ground = z.infer<typeof ground>;

export const labJobs = {
  'forecast.run': query(
    z.object({
      of: ground,
      /** Rules to try in place of those that it would be fought under. */
      rules: houseRules.partial().default({}),
    }),
    returns<Forecast>(),
  ),
  'lab.dice': query(z.object({ expressions: z.array(z.string()).max(8) }), returns<DiceChart>()),
  'lab.duel': query(duel, returns<DuelResult>()),
  'lab.sweep': query(z.object({ duel, sweep }), returns<SweepTable>()),
};

export const labQueries = {
  'lab.duelForms': query(nothing, returns<DuelForm[]>()),
  /** The campaign's characters and monsters, as fighters in one of its own systems. */
  'lab.fighters': query(
    nothing,
    returns<{ id: string; name: string; detail: string; values: Values }[]>(),
  ),
  /** Every fight that could be forecast: those unfinished, and the rooms that have residents. */
  'lab.fights': query(nothing, returns<{ label: string; of: Ground }[]>()),
  'forecast.settings': query(nothing, returns<z.infer<typeof forecasting>>()),
};

export const labCommands = {
  'forecast.set': command('', forecasting.partial()),
};
