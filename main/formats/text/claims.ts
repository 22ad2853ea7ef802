import type { TextKind } from '#shared/import-choices';
import type { Found } from '../found';
import type { Document } from './document';
import type { Row } from './rows';
import type { Warn } from './warnings';

/** How well a claim explains its rows. */
export const FIT = {
  /** The rows say what they are: a table names its die, and a stat line its stats. */
  sure: 1,
  /** All but one sign is there: a list names its die, but has no numbers to roll. */
  nearly: 0.9,
  likely: 0.7,
  possible: 0.55,
  /** Counts only in a file that holds no other kind of thing. */
  guess: 0.4,
  /** Counts only when the GM has chosen this kind. */
  faint: 0.1,
};

/** One table, monster or the like, as its reader first understands it. */
export interface Thing {
  at: string;
  /** Where it is written, if that is only a part of its claim. */
  written?: Row[];
}

export interface Claim<T extends Thing = Thing> {
  rows: Row[];
  fit: number;
  things: T[];
  /** For those of its rows that it understands, but has no use for. */
  warnings?: string[];
  /** It leaves its rows to other claims too, as the monsters of an encounter table do. */
  shares?: boolean;
  /** Its rows read as well as a rule, a diary or an article. */
  mayBeProse?: boolean;
  /** Why its rows may be only a log or a tally. They then count only if the GM says so. */
  mayBeRecord?: string;
}

export interface Reader<T extends Thing = Thing> {
  kind: TextKind;
  claims(document: Document): Claim<T>[];
  /**
   * Takes the things of all its claims that won, since some matters can be judged only from the
   * whole. Gives a result for each, which is null where it has warned that there is none.
   */
  build(things: T[], warn: Warn, document: Document): (Found | null)[];
}
