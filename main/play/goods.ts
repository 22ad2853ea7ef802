// Gear that a character began with stays out of the ledger until it changes hands. From its first
// entry on, its entries sum to its quantity, and each points at the one before.

import { gearRows } from '#records/character-rows';
import { editCharacter, partOf } from '#records/characters';
import { holderIdOf, setHolder } from '#records/gear';
import type { LedgerRow } from '#records/ledger';
import { lastEntryOf, quantityEntered } from '#records/ledger';
import { receive } from '#rules/characters/gear';
import { UNSAVED } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { refuse } from '#shared/refusal';
import { number } from '#shared/words';
import type { CommandContext } from './context';
import { holder } from './holders';
import { addEntry, type Wording } from './thalers';

type Details = Pick<LedgerRow, 'reason'> & Partial<LedgerRow>;

/** Written for whoever holds the gear now. */
function enterGoods(ctx: CommandContext, gear: Gear, quantity: number, details: Details): number {
  return addEntry(ctx, {
    characterId: holderIdOf(ctx.db, gear.id),
    goods: gear.name,
    gearId: gear.id,
    previousId: lastEntryOf(ctx.db, gear.id),
    quantity,
    ...details,
  });
}

/** After a quantity has changed on the sheet. */
export function recount(ctx: CommandContext, gearId: number, reason: string): void {
  if (lastEntryOf(ctx.db, gearId) === null) return;
  const gear = gearRows.get(ctx.db, gearId);
  const entered = quantityEntered(ctx.db, gearId);
  if (gear.quantity !== entered) enterGoods(ctx, gear, gear.quantity - entered, { reason });
}

/** After abilities or shots have changed some stacks. Returns whether any had. */
export function noteUsedUp(ctx: CommandContext, before: Gear[], after: Gear[]): boolean {
  const had = new Map(before.map(({ id, quantity }) => [id, quantity]));
  const changed = after.filter(({ id, quantity }) => quantity !== (had.get(id) ?? quantity));
  for (const { id, quantity } of changed)
    recount(ctx, id, quantity < (had.get(id) ?? 0) ? 'Used up' : 'Gathered');
  return changed.length > 0;
}

function enterChange(ctx: CommandContext, gear: Gear, change: number, details: Details): number {
  if (lastEntryOf(ctx.db, gear.id) === null)
    enterGoods(ctx, gear, gear.quantity, { reason: 'Already had' });
  return enterGoods(ctx, gear, change, details);
}

/** Enters that some of the gear leaves its holder. */
function enterLeaving(ctx: CommandContext, gear: Gear, quantity: number, details: Details): number {
  if (quantity > gear.quantity)
    refuse(`That is more than the ${number(gear.quantity)} on hand.`, 'quantity');
  return enterChange(ctx, gear, -quantity, details);
}

export function addToStack(ctx: CommandContext, gear: Gear, more: number, details: Details): void {
  enterChange(ctx, gear, more, details);
  gearRows.update(ctx.db, gear.id, { quantity: gear.quantity + more });
}

/** Puts new or existing gear in a holder's hands, where it is worn or wielded if there is room. */
function place(ctx: CommandContext, toId: number | null, gear: Gear): Gear {
  const id = gear.id === UNSAVED ? gearRows.insert(ctx.db, gear) : gear.id;
  setHolder(ctx.db, id, toId);
  if (toId !== null) {
    editCharacter(ctx, toId, (character) => {
      const received = partOf(character.gear, id);
      character.gear = character.gear.filter((other) => other !== received);
      receive(character, received);
    });
  }
  return { ...gear, id };
}

/** New goods from the world. Any price is entered with the first of them. */
export function giveGear(
  ctx: CommandContext,
  to: number | null,
  items: Gear[],
  { thalers = 0, ...details }: Details,
): void {
  const toId = holder(ctx.db, to).id;
  for (const [index, item] of items.entries()) {
    const gear = place(ctx, toId, { ...item, id: UNSAVED });
    enterGoods(ctx, gear, gear.quantity, { ...details, thalers: index === 0 ? thalers : 0 });
  }
}

/** Part of a stack becomes gear of its own, whose history goes back through the stack's. */
export function moveGear(
  ctx: CommandContext,
  gear: Gear,
  quantity: number,
  toId: number | null,
  { given, received }: Wording,
): void {
  const previousId = enterLeaving(ctx, gear, quantity, { reason: given, handedOver: true });
  const isAll = quantity === gear.quantity;
  if (!isAll) gearRows.update(ctx.db, gear.id, { quantity: gear.quantity - quantity });
  const moved = place(ctx, toId, isAll ? gear : { ...gear, id: UNSAVED, quantity, uses: {} });
  enterGoods(ctx, moved, quantity, { reason: received, handedOver: true, previousId });
}

/** Goods that go to the world: sold, lost or given away. */
export function partWith(
  ctx: CommandContext,
  gear: Gear,
  quantity: number,
  details: Details,
): void {
  enterLeaving(ctx, gear, quantity, details);
  if (quantity === gear.quantity) gearRows.remove(ctx.db, gear.id);
  else gearRows.update(ctx.db, gear.id, { quantity: gear.quantity - quantity });
}

/** Gear that the ledger never knew goes without a word. */
export function strikeOff(ctx: CommandContext, gear: Gear, reason: string): void {
  if (lastEntryOf(ctx.db, gear.id) === null) gearRows.remove(ctx.db, gear.id);
  else partWith(ctx, gear, gear.quantity, { reason });
}
