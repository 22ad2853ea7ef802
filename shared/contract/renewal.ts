// What a campaign from before abilities is offered: new starters, and lines for its own reminders.
import { z } from 'zod';
import type { Ability } from '../domain/ability';
import { command, nothing, query, returns } from './define';

/** `none` for a campaign that never had the old starters. */
export const RENEWAL_STATUSES = ['none', 'unseen', 'seen'] as const;

export const OFFER_KINDS = ['proposed', 'monster', 'spell', 'item', 'added'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

/** One side of the preview. */
export interface Version {
  /** Empty where both sides have the same. */
  facts: string;
  text: string;
  abilities: Ability[];
  /** A spell's lines need not give their moment. */
  isSpell: boolean;
  /** A monster's. */
  spells: { name: string; abilities: Ability[] }[];
}

export interface Offer {
  /** It follows from all that is shown, so an offer that has since changed cannot be taken. */
  key: string;
  kind: OfferKind;
  name: string;
  /** Where the copies are: the library, a Holding, a fight or somebody's sheet. */
  places: string[];
  before: Version | null;
  after: Version;
}

export const renewalQueries = {
  'renewal.status': query(() => nothing, returns<(typeof RENEWAL_STATUSES)[number]>()),
  'renewal.offers': query(() => nothing, returns<Offer[]>()),
};

export const renewalCommands = {
  'renewal.seen': command('', () => nothing),
  'renewal.accept': command('update', () =>
    z.object({ keys: z.array(z.string()).min(1, 'Tick something to update.') }),
  ),
};
