// What a guest system tells the lab. The window draws these and knows nothing of any system.
import { z } from 'zod';
import type { Field } from './lab-fields';

export const values = z.record(
  z.string().max(40),
  z.union([z.number(), z.boolean(), z.string().max(80)]),
);

/** A game as it stands: what was set in its forms, and what play has added. */
export const standing = z.object({ rules: values, fighters: z.array(values).max(8) });
export type Standing = z.infer<typeof standing>;

export interface GameForm {
  name: string;
  title: string;
  /** The words of the gold button. */
  step: string;
  rules: Field[];
  fighter: Field[];
  /** What one fighter can do outside a round. */
  actions: string[];
}

export interface GuestForm {
  name: string;
  title: string;
  about: string;
  /** A warning that goes wherever the title does. */
  caveat?: string;
  games: GameForm[];
}

export interface Card {
  summary: string;
  gauge?: { label: string; left: number; full: number };
  tags?: string[];
  facts?: [label: string, value: string][];
}

export interface Chance {
  label: string;
  chance: number;
  tone: 'good' | 'even' | 'bad';
}

export interface GuestOdds {
  chances: Chance[];
  /** Whether they are exact, and what they assume. */
  note: string;
}

export interface Figure {
  title: string;
  note: string;
  columns: string[];
  rows: string[][];
  chart?: {
    series: { name: string; points: [x: number, chance: number][] }[];
    xLabel: string;
    yLabel: string;
  };
}
