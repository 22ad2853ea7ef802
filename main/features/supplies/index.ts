import type { Commands, Queries, QueryContext, Under } from '#play/context';
import { isInTown, setInTown } from '#play/meals';
import { storesOf } from '#play/stores';
import { groupInHand, lightOfGroup, spotInHand } from '#records/groups';
import { holdingRows } from '#records/holdings';
import { isLit, setLit } from '#records/supplies';
import { isPartyPlaced } from '#records/visits';
import { hasCondition } from '#rules/abilities/conditions';
import { daysOfFood } from '#rules/expeditions/food';
import { canLight, nextLight } from '#rules/expeditions/light';
import { gearOf, type Stores, stockOf } from '#rules/expeditions/stores';
import { namedHolding } from '#rules/holdings/holding';
import type { QueryName } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { DARKNESS } from '#shared/supply-terms';
import { count } from '#shared/words';

function describeFood(ctx: QueryContext, stores: Stores) {
  const [days, rations] = [daysOfFood(ctx, stores), stockOf(stores, 'ration')];
  const little = rations > 0 ? count(rations, 'ration') : 'no food';
  return { text: days > 0 ? `food for ${count(days, 'day')}` : little, isLow: days === 0 };
}

function describeLights(ctx: QueryContext, stores: Stores) {
  const torches = stockOf(stores, 'torch');
  const oil = canLight(ctx, stores, 'lantern') ? stockOf(stores, 'oil') : 0;
  const texts = [
    ...(torches > 0 ? [count(torches, 'torch', 'torches')] : []),
    ...(oil > 0 ? [`${count(oil, 'flask')} of oil`] : []),
  ];
  if (texts.length > 0) return texts.map((text) => ({ text, isLow: false }));
  const hasLantern = gearOf(stores).some(({ supply }) => supply === 'lantern');
  return [{ text: hasLantern ? 'no oil or torches' : 'no torches', isLow: true }];
}

export const queries: Queries<Under<'supplies', QueryName>> = {
  'supplies.counted': ({ rules: { supplies, load } }) => ({ supplies, load }),

  'supplies.view'(ctx) {
    const { db } = ctx;
    const stores = storesOf(ctx, groupInHand(db));
    const next = nextLight(ctx, stores, lightOfGroup(db)) ?? null;
    if (!ctx.rules.supplies) return { nextLight: next, counted: null };
    const id = spotInHand(db)?.holdingId;
    const stocks = [...describeLights(ctx, stores), describeFood(ctx, stores)];
    return {
      nextLight: next,
      counted: {
        stocks: stores.members.length > 0 ? stocks : [],
        inTown: isInTown(ctx),
        holding: id ? { id, isLit: isLit(db, id) } : null,
        blinded: stores.members.flatMap((who) => (hasCondition(who, DARKNESS) ? who.name : [])),
      },
    };
  },
};

export const commands: Commands<Under<'supplies'>> = {
  'supplies.setInTown'(ctx, { inTown }) {
    if (isPartyPlaced(ctx.db))
      refuse('That follows from where the party is. Move it, or mark its place as a town.');
    ctx.label = inTown ? 'staying in town' : 'leaving town';
    setInTown(ctx, inTown);
  },

  'supplies.setLit'(ctx, { holdingId, lit }) {
    const holding = namedHolding(holdingRows.get(ctx.db, holdingId));
    setLit(ctx.db, holdingId, lit);
    ctx.log({ type: 'holdingLit', holding, lit });
  },
};
