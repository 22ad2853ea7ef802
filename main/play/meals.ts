import { campaignRow } from '#records/campaign';
import { characterRows } from '#records/character-rows';
import { groupInHand, groupsOf } from '#records/groups';
import { endAllHunger } from '#records/supplies';
import { dawnsUntil, dropRation, eatFor, type Meals } from '#rules/expeditions/food';
import { type Stores, stockOf } from '#rules/expeditions/stores';
import type { CommandContext, QueryContext } from './context';
import { commonStores, drawOn, storesOf } from './stores';

export const isInTown = ({ db }: QueryContext): boolean => campaignRow.get(db, 1).inTown;

export function setInTown(ctx: CommandContext, inTown: boolean): void {
  if (ctx.rules.supplies && isInTown(ctx) !== inTown) campaignRow.update(ctx.db, 1, { inTown });
}

function everyGroup(ctx: QueryContext): Stores[] {
  const common = commonStores(ctx);
  return groupsOf(ctx.db).map(({ members }) => ({ members, common }));
}

/** What the party would eat by then, away from a town. Nothing is stored. */
export const mealsUntil = (ctx: QueryContext, until: number): Meals =>
  ctx.rules.supplies
    ? eatFor(ctx, everyGroup(ctx), dawnsUntil(ctx, until))
    : { rations: 0, hungry: [] };

export function dropFood(ctx: CommandContext): void {
  if (!ctx.rules.supplies) return;
  const stores = storesOf(ctx, groupInHand(ctx.db));
  ctx.gate(stockOf(stores, 'ration') > 0 ? null : 'Nobody has a ration to drop.');
  drawOn(ctx, [stores], 'Dropped in flight', () => dropRation(stores));
}

function eat(ctx: CommandContext, from: number): Meals & { left: number } {
  const { db } = ctx;
  const days = dawnsUntil({ ...ctx, now: from }, ctx.now);
  if (days <= 0 || !ctx.rules.supplies || isInTown(ctx)) {
    if (days > 0) endAllHunger(db);
    return { rations: 0, left: 0, hungry: [] };
  }
  const groups = everyGroup(ctx);
  const members = groups.flatMap((group) => group.members);
  const before = members.map(({ hits, daysUnfed }) => ({ hits, daysUnfed }));
  const { rations, hungry } = drawOn(ctx, groups, 'Eaten', () => eatFor(ctx, groups, days));
  for (const [i, { id, hits, daysUnfed }] of members.entries())
    if (hits !== before[i]?.hits || daysUnfed !== before[i].daysUnfed)
      characterRows.update(db, id, { hits, daysUnfed });
  return { rations, hungry, left: stockOf({ members, common: commonStores(ctx) }, 'ration') };
}

/** After the clock has moved. A caller whose own line tells of the rations can have them `untold`. */
export function eatSince(ctx: CommandContext, from: number, { untold = false } = {}) {
  const { rations, left, hungry } = eat(ctx, from);
  if (rations > 0 && !untold) ctx.log({ type: 'rationsEaten', rations, left });
  for (const alike of Map.groupBy(hungry, ({ days, hits }) => `${days} ${hits}`).values())
    if (alike[0]) ctx.log({ type: 'wentHungry', ...alike[0], who: alike.map(({ who }) => who) });
  return { rations, left };
}
