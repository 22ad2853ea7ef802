import type { Commands, Queries, Under } from '#play/context';
import { renewalStatus } from '#records/renewal';
import type { QueryName } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { count } from '#shared/words';
import { offersIn } from './offers';

export const queries: Queries<Under<'renewal', QueryName>> = {
  'renewal.status': ({ db }) => renewalStatus.get(db),

  'renewal.offers': (ctx) =>
    offersIn(ctx)
      .map(({ offer }) => offer)
      .sort((a, b) => a.name.localeCompare(b.name)),
};

export const commands: Commands<Under<'renewal'>> = {
  'renewal.seen'({ db }) {
    if (renewalStatus.get(db) === 'unseen') renewalStatus.set(db, 'seen');
  },

  'renewal.accept'(ctx, { keys }) {
    const ticked = new Set(keys);
    const taken = offersIn(ctx).filter(({ offer }) => ticked.has(offer.key));
    if (taken.length < ticked.size)
      refuse('Some of these have changed since. Look them over again.');
    for (const { make } of taken.flatMap(({ changes }) => changes)) make();
    ctx.label = `update of ${count(taken.length, 'entry', 'entries')}`;
  },
};
