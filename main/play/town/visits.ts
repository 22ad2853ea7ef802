// The party's comings and goings. Whoever moves it says so in the log.

import { spotInHand } from '#records/groups';
import { placeRows } from '#records/holdings';
import { isPartyPlaced, openVisit, placeOfParty, visitRows } from '#records/visits';
import type { CommandContext } from '../context';
import { setInTown } from '../meals';

export function leavePlace(ctx: CommandContext): void {
  const visit = openVisit(ctx.db);
  if (visit) visitRows.update(ctx.db, visit.id, { leftAt: ctx.now });
  setInTown(ctx, false);
}

export function arriveAt(ctx: CommandContext, placeId: number): void {
  const { db, night, now } = ctx;
  if (openVisit(db)?.placeId !== placeId) {
    leavePlace(ctx);
    visitRows.insert(db, { placeId, night, arrivedAt: now, leftAt: null });
  }
  setInTown(ctx, placeRows.get(db, placeId).town);
}

/**
 * Once the party is on the region, its place says whether it eats. A command may say otherwise while
 * it runs, as downtime does.
 */
export function settleLodging(ctx: CommandContext): void {
  const { db } = ctx;
  if (ctx.rules.supplies && isPartyPlaced(db))
    setInTown(ctx, Boolean(placeOfParty(db)?.town) && spotInHand(db) === null);
}
