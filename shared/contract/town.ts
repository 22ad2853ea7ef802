// A place's page, and what is done in a town.
import { z } from 'zod';
import { id, required, thalers, whole } from '../domain/fields';
import type { Gear } from '../domain/gear';
import { command, nothing, query, returns } from './define';

export interface PlacePage {
  id: number;
  name: string;
  town: boolean;
  notes: string;
  /** Unknown in a campaign that has never put the party anywhere. */
  party: 'here' | 'elsewhere' | 'unknown';
  /** How many Troves the party has with it. */
  troves: number;
  /** The latest first. */
  visits: { id: number; night: number; arrivedAt: number; leftAt: number | null }[];
}

/** On the road, there is no place. */
export interface Whereabouts {
  place: { id: number; name: string; town: boolean } | null;
}

export interface WareView {
  id: number;
  name: string;
  text: string;
  price: number;
  /** Its shelf. What is rare is listed only when it is asked for. */
  shelf: 'Supplies' | 'Weapons' | 'Armour' | 'Gear' | 'Rare';
}

/** One of the group in hand, or with a null id the party itself. */
export interface Customer {
  id: number | null;
  name: string;
  hireling: boolean;
  thalers: number;
  /** Such as "3 torches". */
  supplies: string[];
  /** What they could sell, with the market's offer for the stack and for one. */
  goods: { gear: Gear; offer: number; each: number }[];
}

export interface TopUp {
  lines: { name: string; quantity: number; price: number }[];
  price: number;
  /** What is wanted, and not on the market's list. */
  unsold: string[];
}

interface Terms {
  wage: number;
  /** As a percentage of what a character gets. */
  share: number;
}

export interface Applicant extends Terms {
  key: string;
  name: string;
  /** Such as "Fighter 1 · 7 Hits · sword". */
  summary: string;
}

export interface HirelingView extends Terms {
  id: number;
  name: string;
  /** Null for the party. */
  employer: { id: number; name: string } | null;
  /** Null without a wage. */
  dueAt: number | null;
  owed: number;
}

export interface RecurringView {
  id: number;
  characterId: number | null;
  holder: string;
  reason: string;
  /** Below zero, they are paid out. */
  thalers: number;
  everyDays: number;
  /** Null once its holder is dead. */
  due: { at: number; inDays: number } | null;
}

/** Such as "Rent", and "The party pays 5 thalers on Day 8". */
export interface MoneyDue {
  name: string;
  text: string;
}

export const hirelingTerms = z.object({
  wage: whole('The wage', 0, 1_000_000),
  share: whole('The share', 0, 1000),
  owed: thalers,
});

const one = z.object({ id });
const inTown = z.object({ placeId: id });

export const townQueries = {
  'town.page': query(() => one, returns<PlacePage>()),
  /** The town that the party is in or was last in, or else the oldest. */
  'town.latest': query(() => nothing, returns<number | null>()),
  /** Null in a campaign that has never put the party anywhere. */
  'town.whereabouts': query(() => nothing, returns<Whereabouts | null>()),
  'market.wares': query(() => nothing, returns<WareView[]>()),
  'market.customers': query(() => nothing, returns<Customer[]>()),
  /** Null while supplies are not counted. */
  'market.wants': query(() => nothing, returns<TopUp | null>()),
  'hirelings.applicants': query(() => inTown, returns<Applicant[]>()),
  'hirelings.list': query(() => nothing, returns<HirelingView[]>()),
  'recurring.list': query(() => nothing, returns<RecurringView[]>()),
};

export const townCommands = {
  'town.set': command('change to a place', () => one.extend({ town: z.boolean() })),
  'market.buy': command('purchase', () =>
    inTown.extend({
      itemId: id,
      to: z.union([id, z.enum(['party', 'everyone'])]),
      /** For each of those who get it. */
      lots: whole('How many', 1, 999).default(1),
      /** Of one lot. Null is the library's. */
      price: thalers.nullable().default(null),
      partyPays: z.boolean().default(false),
    }),
  ),
  'market.topUp': command('topping up supplies', () => inTown),
  /** Adds whichever of the starter wares the library lacks. */
  'market.stock': command('stocking the market', () => nothing),
  'hirelings.hire': command(
    'hiring',
    () => inTown.extend({ key: z.string().max(80) }),
    returns<number>(),
  ),
  'hirelings.setTerms': command('change of terms', () =>
    hirelingTerms.extend({ id, employerId: id.nullable() }),
  ),
  'hirelings.pay': command('paying wages', () => one),
  'hirelings.dismiss': command('dismissal', () => one),
  'recurring.save': command('recurring entry', () =>
    z.object({
      id: id.nullable().default(null),
      characterId: id.nullable(),
      reason: required('The reason', 200),
      thalers: whole('Thalers', 1, 1_000_000),
      income: z.boolean(),
      everyDays: whole('The days between', 1, 9999),
      /** Null is a whole period from now, and 0 is at once. */
      inDays: whole('The days until the next', 0, 9999).nullable().default(null),
    }),
  ),
  'recurring.remove': command('ending a recurring entry', () => one),
};
