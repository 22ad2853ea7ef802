// Light, food and load.
import { z } from 'zod';
import { id } from '../domain/fields';
import type { LightKind } from '../supply-terms';
import { command, nothing, query, returns } from './define';

/** In things. */
export interface Load {
  gear: number;
  coins: number;
  /** Their share of the Troves that they bear. */
  trove: number;
  things: number;
  limit: number;
}

/** Of the group in hand. */
export interface SuppliesView {
  /** What they would light next, if they have anything. */
  nextLight: LightKind | null;
  /** Null while supplies are not counted. */
  counted: {
    /** Such as "3 torches" and "food for 4 days". */
    stocks: { text: string; isLow: boolean }[];
    inTown: boolean;
    /** The Holding that they are in. */
    holding: { id: number; isLit: boolean } | null;
    /** The names of those whom the dark has blinded. */
    blinded: string[];
  } | null;
}

export const supplyQueries = {
  'supplies.view': query(() => nothing, returns<SuppliesView>()),
  'supplies.counted': query(() => nothing, returns<{ supplies: boolean; load: boolean }>()),
};

export const supplyCommands = {
  'supplies.setInTown': command('change of lodging', () => z.object({ inTown: z.boolean() })),
  'supplies.setLit': command('ruling on light', () =>
    z.object({ holdingId: id, lit: z.boolean() }),
  ),
};
