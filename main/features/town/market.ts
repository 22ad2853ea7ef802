import type { Queries, QueryContext, Under } from '#play/context';
import { raritiesOf, type Ware, waresOf } from '#play/town/market';
import { gearRows } from '#records/character-rows';
import { groupInHand } from '#records/groups';
import { thalersOf } from '#records/ledger';
import { slotOf } from '#rules/characters/gear';
import { gearFrom } from '#rules/characters/gear-text';
import { shotsLeft } from '#rules/combat/ammunition';
import { stockOf } from '#rules/expeditions/stores';
import { offerFor } from '#rules/town/market';
import type { QueryName } from '#shared/contract/index';
import type { Customer, WareView } from '#shared/contract/town';
import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import { countShots, SUPPLY_NAMES, type Supply } from '#shared/supply-terms';
import { count } from '#shared/words';
import { shoppingList } from './topping-up';

function shelfOf(ware: Ware): WareView['shelf'] {
  if (ware.role !== 'equipment') return 'Rare';
  const gear = gearFrom(ware.name);
  const slot = slotOf(gear);
  if (slot) return slot === 'weapon' ? 'Weapons' : 'Armour';
  return gear.supply ? 'Supplies' : 'Gear';
}

function suppliesIn(ctx: QueryContext, gear: Gear[], who: Character | null): string[] {
  const some = (supply: Supply, one: string, many?: string) => {
    const amount = stockOf({ members: [], common: gear }, supply);
    return amount > 0 ? [count(amount, one, many)] : [];
  };
  return [
    ...some('ration', 'ration'),
    ...some('torch', 'torch', 'torches'),
    ...some('oil', 'oil', 'oil'),
    ...(who ? shotsLeft(ctx, who).map(({ kind, left }) => countShots(left, kind)) : []),
  ];
}

function customer(ctx: QueryContext, who: Character | null): Customer {
  const id = who?.id ?? null;
  const held = who?.gear ?? gearRows.of(ctx.db, ['characterId', null]);
  return {
    id,
    name: who?.name ?? 'The party',
    hireling: who?.hireling ?? false,
    thalers: thalersOf(ctx.db, id),
    supplies: suppliesIn(ctx, held, who),
    goods: held
      .filter(({ quantity }) => quantity > 0)
      .map((gear) => ({
        gear,
        offer: offerFor(ctx, gear, gear.quantity),
        each: offerFor(ctx, gear, 1),
      }))
      .sort((a, b) => b.offer - a.offer),
  };
}

export const marketQueries: Queries<Under<'market', QueryName>> = {
  'market.wares': (ctx) =>
    [...waresOf(ctx), ...raritiesOf(ctx.db)].map((ware) => {
      const { id, name, text, price } = ware;
      return { id, name, text, price, shelf: shelfOf(ware) };
    }),

  'market.customers': (ctx) => [null, ...groupInHand(ctx.db)].map((who) => customer(ctx, who)),

  'market.wants'(ctx) {
    if (!ctx.rules.supplies) return null;
    const { lines, price, unsold } = shoppingList(ctx);
    return {
      lines: lines.map(({ name, quantity, price }) => ({ name, quantity, price })),
      price,
      unsold: unsold.map((supply) => SUPPLY_NAMES[supply].toLowerCase()),
    };
  },
};
