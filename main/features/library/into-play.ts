// Sends a monster from the library to a room or a fight, and an item to its new owner.

import type { Commands, Queries } from '#play/context';
import { editFight } from '#play/fights/editing';
import { enlistAll, nameAfterFoes, sideFor } from '#play/fights/joining';
import { prepareFight } from '#play/fights/preparing';
import { giveGear } from '#play/goods';
import { because, holder, mustAfford } from '#play/holders';
import { gearFromLibrary, nameOfSome } from '#play/library/items';
import { spawn } from '#play/monsters';
import { roomRows } from '#records/holdings';
import { bestiaryEntryOf } from '#records/library/entries';
import { itemOf } from '#records/library/items';
import { fightAtHand } from '#records/residents';
import { countFoes } from '#rules/combat/foe-text';
import { LARGEST_STACK } from '#shared/domain/gear';
import { statBlock } from '#shared/domain/monster';
import { inField } from '#shared/refusal';
import { countedGear } from '#shared/sheet-words';
import { count } from '#shared/words';

export const intoPlayQueries: Queries<'library.destinations'> = {
  'library.destinations'({ db }, { fightId, roomId }) {
    const fight = fightAtHand(db, fightId);
    const room = roomId === null ? undefined : roomRows.find(db, roomId);
    return {
      fight: fight ? { id: fight.id, name: fight.name } : null,
      room: room ? { id: room.id, name: room.name, holdingId: room.holdingId } : null,
    };
  },
};

export const intoPlayCommands: Commands<`library.${'sendMonsters' | 'giveItem'}`> = {
  'library.sendMonsters'(ctx, { id, amount, roomId, ...to }) {
    const { db } = ctx;
    const block = statBlock.parse(bestiaryEntryOf(db, id));
    const size = inField('amount', () => countFoes(ctx.dice, amount, block));
    const who = count(size, block.name, block.plural);
    if (roomId !== null) {
      const { holdingId } = roomRows.get(db, roomId);
      spawn(ctx, block, Array(size).fill(roomId), { holdingId, fightId: null });
      return { who, fightId: null };
    }
    const fightId = to.fightId ?? prepareFight(ctx, { name: null, holdingId: null, roomId: null });
    editFight(ctx, fightId, (stored, play) => {
      const { holdingId, roomId: here } = stored.row;
      const foes = spawn(ctx, block, Array(size).fill(here), { holdingId, fightId });
      nameAfterFoes(ctx, stored, enlistAll(stored, play, foes, sideFor(stored, null)));
    });
    return { who, fightId };
  },

  'library.giveItem'(ctx, { id, characterId, source, price, quantity: lots }) {
    const { db } = ctx;
    const item = itemOf(db, id);
    const to = holder(db, characterId);
    mustAfford(ctx, to, price);
    const { gear, steps } = gearFromLibrary(ctx, item);
    const quantity = Math.min(lots * gear.quantity, LARGEST_STACK);
    const name = gear.quantity > 1 ? gear.name : nameOfSome(gear.name, quantity);
    const reason = price > 0 ? because('Bought', source) : source || 'Gained';
    giveGear(ctx, characterId, [{ ...gear, name, quantity }], { reason, thalers: -price });
    ctx.label = `giving ${name}`;
    const given = { subject: { type: 'item', id }, name: countedGear({ name, quantity }) } as const;
    ctx.log({ type: 'libraryItemGiven', item: given, to, price, source, steps });
  },
};
