import { gearRows } from '#records/character-rows';
import { commonSupplies } from '#records/supplies';
import { gearOf, type Stores } from '#rules/expeditions/stores';
import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import type { CommandContext, QueryContext } from './context';
import { recount } from './goods';

/** The party's own goods are drawn on only while supplies are counted. */
export const commonStores = ({ db, rules }: QueryContext): Gear[] =>
  rules.supplies ? commonSupplies(db) : [];

export const storesOf = (ctx: QueryContext, members: Character[]): Stores => ({
  members,
  common: commonStores(ctx),
});

/** Runs a rule that uses up some of these stores, and enters what it used in the ledger. */
export function drawOn<T>(ctx: CommandContext, all: Stores[], reason: string, rule: () => T): T {
  const had = new Map(all.flatMap(gearOf).map((gear) => [gear, gear.quantity]));
  const result = rule();
  for (const [{ id, quantity }, before] of had) {
    if (quantity === before) continue;
    gearRows.update(ctx.db, id, { quantity });
    recount(ctx, id, reason);
  }
  return result;
}
