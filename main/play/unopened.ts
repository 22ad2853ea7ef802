import { roomsOf } from '#records/holdings';
import { mapRows } from '#records/maps';
import { unopenedRows } from '#records/unopened';
import { populate } from '#records/whole-holding';
import { seededDice } from '#rules/dice/seeded';
import { generate } from '#rules/holdings/stocking';
import type { CommandContext } from './context';
import { stockLoot } from './loot';

/** Maps and stocks a Holding that was waiting for it, on its own seed and none of the table's dice. */
export function openHolding(ctx: CommandContext, id: number): void {
  const { db } = ctx;
  const waiting = unopenedRows.find(db, id);
  if (!waiting) return;
  unopenedRows.remove(db, id);
  const { style, seed } = mapRows.get(db, id);
  // Rooms that it has been given meanwhile are the GM's own work.
  if (!style || roomsOf(db, id).length > 0) return;
  const play = { ...ctx, dice: seededDice(seed) };
  const wanted = { style, seed, kindId: null, mainId: waiting.mainId };
  populate(db, id, (holding, lookups) => generate(play, holding, lookups, wanted));
  stockLoot(ctx, id, seed);
}
