import type { CommandContext, Commands, Under } from '#play/context';
import { asInLibrary } from '#play/library/items';
import { takeLoot } from '#play/loot';
import { roomRows } from '#records/holdings';
import { lootAtHand, lootRows } from '#records/loot';
import { loadMonster } from '#records/monsters';
import { livingIn } from '#records/residents';
import { readLoot } from '#rules/holdings/loot';
import type { Gear } from '#shared/domain/gear';
import { refuse } from '#shared/refusal';

/** A worth that was typed stands. */
function asFound(ctx: CommandContext, typed: Gear): Gear {
  const gear = asInLibrary(ctx, typed);
  return { ...gear, worth: typed.worth || gear.worth };
}

export const lootCommands: Commands<Under<'loot'>> = {
  'loot.add'(ctx, { roomId, text }) {
    const { db } = ctx;
    const here = livingIn(db, roomRows.get(db, roomId).id).map(({ monster, block }) => ({
      id: monster.id,
      names: [monster.name, block.name, block.plural],
    }));
    for (const loot of readLoot(ctx.dice, text, roomId, here))
      lootRows.insert(db, { ...loot, gear: loot.gear && asFound(ctx, loot.gear) });
  },

  'loot.setHidden'({ db }, { id, hidden }) {
    if (lootRows.get(db, id).roomId === null) refuse('Only what lies in a room can be hidden.');
    lootRows.update(db, id, { hidden });
  },

  'loot.remove': ({ db }, { id }) => lootRows.remove(db, lootRows.get(db, id).id),

  'loot.takeOne'(ctx, { id }) {
    const find = lootRows.get(ctx.db, id);
    const { roomId, monsterId } = find;
    const from = monsterId ? loadMonster(ctx.db, monsterId).monster : roomRows.find(ctx.db, roomId);
    takeLoot(ctx, [find], from?.name ?? '', null);
  },

  'loot.take'(ctx, { roomId, characterId }) {
    const { name } = roomRows.get(ctx.db, roomId);
    const finds = lootAtHand(ctx.db, roomId);
    if (finds.length === 0) refuse('There is no loot at hand here.');
    takeLoot(ctx, finds, name, characterId);
  },
};
