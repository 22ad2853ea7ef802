import { z } from 'zod';
import type { Ability } from '../domain/ability';
import { id, required, thalers } from '../domain/fields';
import type { ItemKind } from '../items';
import { command, query, returns } from './define';
import type { GearView } from './party';

export interface LedgerLine {
  id: number;
  holder: string;
  thalers: number;
  /** Empty for an entry of thalers alone. */
  goods: string;
  quantity: number;
  handedOver: boolean;
  reason: string;
  night: number;
  minute: number;
}

export interface LedgerPage {
  /** Newest first, each with the thalers held once it was made. */
  lines: (LedgerLine & { balance: number })[];
  more: boolean;
  /** Over the whole campaign. What came in, less what went out, is what is held. */
  cameIn: number;
  wentOut: number;
  held: number;
  goodsWorth: number;
}

const goodsKey = z.union([z.object({ gearId: id }), z.object({ entryId: id })]);
/** Goods that somebody holds, or those of any entry in the ledger. */
export type GoodsKey = z.infer<typeof goodsKey>;

export interface Whereabouts {
  key: GoodsKey;
  name: string;
  /** Empty once they are gone. */
  notes: string;
  quantity: number;
  /** Null once they are gone. */
  holder: string | null;
  /** What can still be handed over or sold, and by whom. A null holder is the party. */
  held: { gear: GearView; holderId: number | null } | null;
  /** Oldest first. Gear that a character began with has none. */
  history: LedgerLine[];
}

export interface GoodsFound {
  goods: Whereabouts[];
  more: boolean;
  /** Troves not yet safe that hold something of the name. */
  troves: {
    id: number;
    name: string;
    item: string;
    notes: string;
    abilities: Ability[];
    state: string;
  }[];
}

/** A library item that what is being typed as gear may mean. */
export interface ItemOffer {
  id: number;
  name: string;
  role: ItemKind;
  quantity: number;
  /** For all of them. */
  price: number | null;
}

export const treasuryQueries = {
  'treasury.ledger': query(
    () =>
      z.object({
        holder: z.union([id, z.enum(['party', 'everyone'])]),
        limit: z.int().min(1).max(100_000),
        thalersOnly: z.boolean().default(false),
      }),
    returns<LedgerPage>(),
  ),
  'treasury.find': query(() => z.object({ words: z.string() }), returns<GoodsFound>()),
  'treasury.offers': query(() => z.object({ typed: z.string() }), returns<ItemOffer[]>()),
  'treasury.history': query(() => goodsKey, returns<Whereabouts>()),
  'treasury.shares': query(
    () => z.object({ thalers, sharers: z.int().min(0) }),
    returns<{ each: number; remainder: number }>(),
  ),
};

export const treasuryCommands = {
  'treasury.reword': command('rewording an entry', () =>
    z.object({ id, reason: required('The reason', 400) }),
  ),
};
