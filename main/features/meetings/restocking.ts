import type { Commands, Queries, QueryContext } from '#play/context';
import { roomIdAt } from '#play/groups';
import { spawn } from '#play/monsters';
import { groupsOf } from '#records/groups';
import { holdingRows, monsterRows } from '#records/holdings';
import { lastVisitOf, mapRows } from '#records/maps';
import { residentsAtRest } from '#records/residents';
import { namedHolding } from '#rules/holdings/holding';
import { planRestocking } from '#rules/holdings/restocking';
import { describeRestocking } from '#rules/log/meetings';
import { DAY, duration } from '#shared/clock';
import { refuse } from '#shared/refusal';
import { count } from '#shared/words';

/** A token may have been left on the map, and nobody moves in beside it. */
function outOfSight({ db }: QueryContext, id: number) {
  const occupied = groupsOf(db).map(({ spot }) => roomIdAt(db, spot));
  return residentsAtRest(db, id).filter(
    ({ monster }) => monster.roomId === null || !occupied.includes(monster.roomId),
  );
}

/** Null for a Holding that the party has never been to. */
function restockingOf(ctx: QueryContext, id: number) {
  const { db } = ctx;
  const [{ restockedAt }, leftAt] = [mapRows.get(db, id), lastVisitOf(db, id)];
  if (leftAt === null) return null;
  const from = Math.max(leftAt, restockedAt ?? leftAt);
  const plan = planRestocking(ctx, from, () => outOfSight(ctx, id));
  const kinds = Map.groupBy(plan.replaced, ({ block }) => JSON.stringify(block));
  const comers = [...kinds.values()].flatMap((dead) =>
    dead[0] ? { block: dead[0].block, fallen: dead.map(({ monster }) => monster) } : [],
  );
  const bands = comers.map(({ block, fallen }) => ({ ...block, count: fallen.length }));
  const minutes = Math.floor((ctx.now - leftAt) / DAY) * DAY;
  return { ...plan, comers, bands, minutes, change: describeRestocking(bands, plan.healed.length) };
}

export const restockingQueries: Queries<'holding.restocking'> = {
  'holding.restocking'(ctx, { id }) {
    const due = restockingOf(ctx, id);
    return due?.change
      ? { leftFor: duration(due.minutes), change: `Restocking ${due.change}.` }
      : null;
  },
};

export const restockingCommands: Commands<'holding.restock'> = {
  'holding.restock'(ctx, { id }) {
    const { db } = ctx;
    const holding = holdingRows.get(db, id);
    const due = restockingOf(ctx, id) ?? refuse(`The party has never been to ${holding.name}.`);
    const { comers, replaced, healed, bands, minutes, change, until } = due;
    if (!change)
      refuse(
        `${holding.name} has nothing to restock. It makes good its losses for every ${count(ctx.rules.restockDays, 'day')} that it is left.`,
      );
    for (const { block, fallen } of comers) {
      const roomIds = fallen.map(({ roomId }) => roomId);
      const come = spawn(ctx, block, roomIds, { holdingId: id, fightId: null });
      for (const [i, { monster }] of come.entries())
        if (fallen[i]?.rank === 'rear') monsterRows.update(db, monster.id, { rank: 'rear' });
    }
    for (const { monster } of replaced) monsterRows.update(db, monster.id, { gone: true });
    for (const { monster } of healed) monsterRows.update(db, monster.id, { hits: monster.maxHits });
    mapRows.update(db, id, { restockedAt: until });
    const told = { holding: namedHolding(holding), minutes, bands, healed: healed.length };
    ctx.log({ type: 'holdingRestocked', ...told });
    ctx.label = `restocking ${holding.name}`;
    return `Left for ${duration(minutes)}: restocking ${change}.`;
  },
};
