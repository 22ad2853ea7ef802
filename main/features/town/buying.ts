import type { CommandContext, Commands, Under } from '#play/context';
import { addToStack, giveGear } from '#play/goods';
import { because, holder } from '#play/holders';
import { addEntries } from '#play/library/adding';
import { gearFromLibrary, nameOfSome } from '#play/library/items';
import { mustRaise, payOut, raiseAll } from '#play/town/paying';
import { characterRows, gearRows } from '#records/character-rows';
import { editCharacter } from '#records/characters';
import { groupInHand } from '#records/groups';
import { placeRows } from '#records/holdings';
import { itemOf, itemsOf } from '#records/library/items';
import { starterItems } from '#resources/starters';
import { slotOf } from '#rules/characters/gear';
import { listGoods, type Paid } from '#rules/log/town';
import { dealOut, joins, wearIfBetter } from '#rules/town/market';
import { type Gear, LARGEST_STACK } from '#shared/domain/gear';
import { refuse } from '#shared/refusal';
import { number, sameName } from '#shared/words';
import { shoppingList } from './topping-up';

/** `thalers` is what they paid for it themselves. */
function deliver(ctx: CommandContext, toId: number | null, gear: Gear, where: string, thalers = 0) {
  const stack = gearRows.of(ctx.db, ['characterId', toId]).find((held) => joins(gear, held));
  if (gear.quantity + (stack?.quantity ?? 0) > LARGEST_STACK)
    refuse(`Nobody can keep more than ${number(LARGEST_STACK)} of a thing.`, 'lots');
  const details = { reason: because('Bought', where), thalers: 0 - thalers };
  if (stack) addToStack(ctx, stack, gear.quantity, details);
  else giveGear(ctx, toId, [gear], details);
  if (toId === null || slotOf(gear) !== 'armour') return;
  editCharacter(ctx, toId, (who) => {
    const newest = who.gear.reduce((a, b) => (b.id > a.id ? b : a));
    wearIfBetter(ctx, who, newest);
  });
}

function billParty(ctx: CommandContext, bill: number, reason: string): Paid {
  mustRaise(ctx, null, bill);
  const paid = raiseAll(ctx.db, null, bill);
  payOut(ctx, paid, reason);
  return paid;
}

export const marketCommands: Commands<Under<'market'>> = {
  'market.buy'(ctx, { placeId, itemId, to, lots, price, partyPays }) {
    const { db } = ctx;
    const [where, item] = [placeRows.get(db, placeId).name, itemOf(db, itemId)];
    const each = lots * (price ?? item.price ?? refuse(`${item.name} has no price.`, 'price'));
    const ids =
      to === 'everyone' ? groupInHand(db).map(({ id }) => id) : [to === 'party' ? null : to];
    if (ids.length === 0) refuse('There is nobody here to buy it for.');
    const { gear: lot } = gearFromLibrary(ctx, item);
    const gear = { ...lot, quantity: lot.quantity * lots };
    const paid: Paid = [];
    for (const id of ids) {
      const paysOwn = id !== null && !partyPays && !characterRows.get(db, id).hireling;
      if (paysOwn) {
        mustRaise(ctx, id, each);
        paid.push({ from: holder(db, id), thalers: each });
      }
      deliver(ctx, id, gear, where, paysOwn ? each : 0);
    }
    const quantity = gear.quantity * ids.length;
    const goods = [
      { name: lot.quantity > 1 ? lot.name : nameOfSome(lot.name, quantity), quantity },
    ];
    const rest = each * (ids.length - paid.length);
    paid.push(...billParty(ctx, rest, because(listGoods(goods), where)));
    const by = to === 'everyone' ? null : holder(db, ids[0] ?? null);
    ctx.label = `buying ${item.name}`;
    ctx.log({ type: 'bought', by, goods, paid });
  },

  'market.topUp'(ctx, { placeId }) {
    const where = placeRows.get(ctx.db, placeId).name;
    const { lines, price, unsold } = shoppingList(ctx);
    if (lines.length === 0)
      refuse(unsold.length > 0 ? 'What they lack is not for sale.' : 'Everyone has enough.');
    const paid = billParty(ctx, price, because('Supplies', where));
    for (const { want, ware, quantity } of lines) {
      const { gear } = gearFromLibrary(ctx, ware);
      for (const { who, gets } of dealOut(want, quantity))
        deliver(ctx, who.id, { ...gear, quantity: gets }, where);
    }
    ctx.log({ type: 'bought', by: null, goods: lines, paid });
  },

  'market.stock'({ db }) {
    const known = itemsOf(db);
    const lacking = starterItems('equipment').filter(({ name }) =>
      known.every((item) => !sameName(item.name, name)),
    );
    if (lacking.length === 0)
      refuse('The library has all of those already. Give them prices, as Equipment.');
    addEntries(
      db,
      lacking.map((item) => ({ kind: 'item', ...item })),
    );
  },
};
