import { holdingRows } from '#records/holdings';
import { journeyOf } from '#records/journey';
import { placeOfParty } from '#records/visits';
import type { CommandContext } from '../context';
import { leaveEncounter } from './encounters';
import { putParty } from './position';

/** A party that is on the region is at the place of whichever Holding it enters, however it got there. */
export function followInto(ctx: CommandContext, holdingId: number): void {
  const { db } = ctx;
  const [{ placeId }, here] = [holdingRows.get(db, holdingId), placeOfParty(db)];
  if (here ? here.id === placeId : !journeyOf(db)) return;
  leaveEncounter(ctx);
  putParty(ctx, { placeId });
}
