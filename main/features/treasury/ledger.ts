import type { Commands, Queries, Under } from '#play/context';
import { handing, holder, ledgerLineOf, mustAfford } from '#play/holders';
import { enterThalers, moveThalers } from '#play/thalers';
import { worthOfGear } from '#records/gear';
import { latestEntries, ledgerRows, thalersOf, turnoverOf } from '#records/ledger';
import { shareOut } from '#rules/growth/plunder';
import { refuse } from '#shared/refusal';

export const ledgerQueries: Queries<'treasury.ledger' | 'treasury.shares'> = {
  'treasury.ledger'({ db }, { holder, limit, thalersOnly }) {
    const whose = holder === 'party' ? null : holder;
    const entries = latestEntries(db, whose, limit + 1, thalersOnly);
    const held = thalersOf(db, whose);
    let balance = held;
    return {
      lines: entries.slice(0, limit).map((entry) => {
        const line = { ...ledgerLineOf(db, entry), balance };
        if (whose !== 'everyone' || !entry.handedOver) balance -= entry.thalers;
        return line;
      }),
      more: entries.length > limit,
      ...turnoverOf(db, whose),
      held,
      goodsWorth: worthOfGear(db, whose),
    };
  },

  'treasury.shares': (_, { thalers, sharers }) => shareOut(thalers, sharers),
};

export const ledgerCommands: Commands<Under<'thalers' | 'treasury'>> = {
  'thalers.record'(ctx, { characterId, thalers, to: where, reason }) {
    const from = holder(ctx.db, characterId);
    if (where !== 'earned') mustAfford(ctx, from, thalers);
    if (where === 'earned' || where === 'spent') {
      const change = where === 'earned' ? thalers : -thalers;
      enterThalers(ctx, characterId, change, reason || (change > 0 ? 'Gained' : 'Spent'));
      ctx.log({ type: 'thalersRecorded', holder: from, thalers: change, reason });
    } else {
      const to = holder(ctx.db, where === 'party' ? null : where);
      moveThalers(ctx, from.id, to.id, thalers, handing(from, to, reason));
      ctx.log({ type: 'thalersHandedOver', thalers, from, to, reason });
    }
  },

  'thalers.share'(ctx, { thalers, characterIds, reason }) {
    const party = holder(ctx.db, null);
    const sharers = [...new Set(characterIds)].map((id) => holder(ctx.db, id));
    const { each, remainder } = shareOut(thalers, sharers.length);
    if (each === 0) refuse('That is less than a thaler each.', 'thalers');
    mustAfford(ctx, party, thalers - remainder);
    for (const to of sharers)
      moveThalers(ctx, null, to.id, each, handing(party, to, reason || 'a share'));
    ctx.log({ type: 'thalersShared', each, remainder, sharers, reason });
  },

  'treasury.reword': ({ db }, { id, reason }) => ledgerRows.update(db, id, { reason }),
};
