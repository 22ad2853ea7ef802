import type { CommandContext, Commands, Under } from '#play/context';
import { giveGear, moveGear, partWith, recount, strikeOff } from '#play/goods';
import { because, handing, holder, holderOf, mustAfford } from '#play/holders';
import { asInLibrary } from '#play/library/items';
import { gearRows } from '#records/character-rows';
import { editCharacter, partOf } from '#records/characters';
import { holderIdOf } from '#records/gear';
import { takeUp } from '#rules/characters/gear';
import { gearList } from '#rules/characters/gear-text';
import { setTechniqueLeft, usesAfterEdit, withGearLeft } from '#rules/characters/gear-uses';
import { guessSupply } from '#rules/characters/supply-text';
import { wouldBeCounted } from '#rules/combat/ammunition';
import { checkAbilities } from '#rules/library/checks';
import type { Goods } from '#rules/log/treasury';
import { UNSAVED } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { refuse } from '#shared/refusal';

const share = ({ name, quantity: outOf }: Gear, quantity = outOf): Goods => ({
  name,
  quantity,
  outOf,
});

/** An archer who parts with the last arrow keeps an empty line, without which shots would be free. */
function keepCounting(ctx: CommandContext, holderId: number | null, gone: Gear): void {
  if (holderId === null || gone.quantity === 0) return;
  editCharacter(ctx, holderId, (who) => {
    if (wouldBeCounted(ctx, who, gone))
      who.gear.push({ ...gone, id: UNSAVED, quantity: 0, uses: {} });
  });
}

export const gearCommands: Commands<Under<'gear' | 'uses'>> = {
  'gear.add'(ctx, { characterId, text, source, price }) {
    const items = gearList(text).map((gear) => asInLibrary(ctx, gear));
    if (items.length === 0) refuse('Name the gear, as in “sword, 3 torches”.', 'text');
    const to = holder(ctx.db, characterId);
    mustAfford(ctx, to, price);
    const reason = price > 0 ? because('Bought', source) : source || 'Gained';
    giveGear(ctx, characterId, items, { reason, thalers: -price });
    if (price > 0 || source)
      ctx.log({ type: 'gearGained', to, gear: items.map((item) => share(item)), price, source });
  },

  'gear.update'(ctx, { id, ...patch }) {
    const before = gearRows.get(ctx.db, id);
    const { name = before.name, abilities = before.abilities, quantity = before.quantity } = patch;
    checkAbilities('abilities', abilities);
    const uses = usesAfterEdit(ctx, before, { ...before, abilities, quantity });
    // A new name is read as it comes in, so that mending "torchs" gives light.
    if (!before.supply && !guessSupply(before)) patch.supply ??= guessSupply({ name, quantity });
    gearRows.update(ctx.db, id, { ...patch, uses });
    recount(ctx, id, 'Counted again');
    const ownerId = holderIdOf(ctx.db, id);
    if (ownerId === null) return;
    editCharacter(ctx, ownerId, (character) => {
      const gear = partOf(character.gear, id);
      if (gear.inUse) takeUp(character, gear);
    });
  },

  'uses.set'(ctx, { of, ...wanted }) {
    if ('characterId' in of)
      return editCharacter(ctx, of.characterId, (who) => setTechniqueLeft(ctx, who, wanted));
    gearRows.update(ctx.db, of.gearId, withGearLeft(ctx, gearRows.get(ctx.db, of.gearId), wanted));
    recount(ctx, of.gearId, 'Used up');
  },

  'gear.give'(ctx, { id, toId, quantity, reason }) {
    const gear = gearRows.get(ctx.db, id);
    const [from, to] = [holderOf(ctx.db, id), holder(ctx.db, toId)];
    const goods = share(gear, quantity);
    moveGear(ctx, gear, goods.quantity, toId, handing(from, to, reason));
    keepCounting(ctx, from.id, gear);
    ctx.log({ type: 'gearHandedOver', goods, from, to, reason });
  },

  'gear.sell'(ctx, { id, quantity, price, reason }) {
    const [gear, from] = [gearRows.get(ctx.db, id), holderOf(ctx.db, id)];
    if (gear.quantity === 0) refuse('There is none left to sell.', 'quantity');
    const goods = share(gear, quantity);
    partWith(ctx, gear, goods.quantity, { reason: because('Sold', reason), thalers: price });
    keepCounting(ctx, from.id, gear);
    ctx.label = `selling ${gear.name}`;
    ctx.log({ type: 'gearSold', goods, from, price, reason });
  },

  'gear.lose'(ctx, { id, quantity, reason }) {
    const [gear, from] = [gearRows.get(ctx.db, id), holderOf(ctx.db, id)];
    const goods = share(gear, quantity);
    partWith(ctx, gear, goods.quantity, { reason: reason || 'Lost' });
    keepCounting(ctx, from.id, gear);
    ctx.label = `parting with ${gear.name}`;
    ctx.log({ type: 'gearLost', goods, from, reason });
  },

  'gear.remove'(ctx, { id }) {
    const gear = gearRows.get(ctx.db, id);
    ctx.label = `dropping ${gear.name}`;
    strikeOff(ctx, gear, 'Struck off');
  },
};
