import { fightRows } from '#records/fights';
import { holdingRows, roomsOf } from '#records/holdings';
import { tablesByRole } from '#records/library/tables';
import { type LootRow, lootAfterFight, lootRows } from '#records/loot';
import { unbeatenIn } from '#records/monsters';
import { seededDice } from '#rules/dice/seeded';
import { rollLoot } from '#rules/holdings/loot';
import { describeLoot } from '#rules/log/groups';
import type { Database } from '#store/database';
import type { CommandContext } from './context';
import { giveGear } from './goods';
import { holder } from './holders';
import { enterThalers } from './thalers';

/** A null `toId` is the party. */
export function takeLoot(ctx: CommandContext, finds: LootRow[], from: string, toId: number | null) {
  const [to, reason] = [holder(ctx.db, toId), `Loot from ${from}`];
  const thalers = finds.reduce((sum, find) => sum + find.thalers, 0);
  const items = finds.flatMap(({ gear }) => gear ?? []);
  enterThalers(ctx, toId, thalers, reason);
  giveGear(ctx, toId, items, { reason });
  for (const { id } of finds) lootRows.remove(ctx.db, id);
  ctx.log({ type: 'lootTaken', to, finds, from });
}

/** In words. */
export const lootOfFight = (db: Database, fightId: number): string[] =>
  describeLoot(lootAfterFight(db, fightId));

export function takeLootOfFight(ctx: CommandContext, fightId: number): void {
  const finds = lootAfterFight(ctx.db, fightId);
  if (finds.length > 0) takeLoot(ctx, finds, fightRows.get(ctx.db, fightId).name, null);
}

/** Brings a room's hidden loot to light, and gives it in words. */
export function uncoverLoot(db: Database, roomId: number): string[] {
  const finds = lootRows.of(db, ['roomId', roomId]).filter(({ hidden }) => hidden);
  for (const { id } of finds) lootRows.update(db, id, { hidden: false });
  return describeLoot(finds);
}

/** On dice of its own, so that the rest of a seed's Holding is the same with it or without. */
export function stockLoot({ db, rules }: CommandContext, holdingId: number, seed: string): void {
  const rooms = roomsOf(db, holdingId).map(({ id }) => ({
    id,
    residentId: unbeatenIn(db, id)[0]?.monster.id ?? null,
  }));
  const { level } = holdingRows.get(db, holdingId);
  const dice = seededDice(`loot ${seed}`);
  for (const loot of rollLoot({ dice, rules }, level, rooms, tablesByRole(db)))
    lootRows.insert(db, loot);
}
