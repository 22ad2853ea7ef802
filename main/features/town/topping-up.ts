import type { QueryContext } from '#play/context';
import { nameOfSome } from '#play/library/items';
import { storesOf } from '#play/stores';
import { type Ware, waresOf } from '#play/town/market';
import { groupInHand } from '#records/groups';
import { gearFrom } from '#rules/characters/gear-text';
import { wantsOf } from '#rules/town/market';
import type { Supply } from '#shared/supply-terms';

/** Whole lots of whichever plain ware meets the want for least. */
function cheapest(wares: Ware[], supply: Supply, amount: number) {
  return wares
    .flatMap((ware) => {
      const lot = gearFrom(ware.name);
      if (lot.supply !== supply || lot.quantity < 1 || ware.abilities.length > 0) return [];
      const lots = Math.ceil(amount / lot.quantity);
      const name = lot.quantity > 1 ? lot.name : nameOfSome(lot.name, lots);
      return { ware, name, quantity: lots * lot.quantity, price: lots * ware.price };
    })
    .sort((a, b) => a.price - b.price)[0];
}

/** What the group in hand would buy, and what it wants that is not for sale. */
export function shoppingList(ctx: QueryContext) {
  const wares = waresOf(ctx);
  const all = wantsOf(ctx, storesOf(ctx, groupInHand(ctx.db))).map((want) => ({
    want,
    offer: cheapest(wares, want.supply, want.amount),
  }));
  const lines = all.flatMap(({ want, offer }) => (offer ? { want, ...offer } : []));
  return {
    lines,
    price: lines.reduce((sum, { price }) => sum + price, 0),
    unsold: all.flatMap(({ want, offer }) => (offer ? [] : want.supply)),
  };
}
