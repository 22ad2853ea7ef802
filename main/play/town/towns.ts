import { placeRows } from '#records/holdings';
import { openVisit } from '#records/visits';
import type { CommandContext } from '../context';
import { setInTown } from '../meals';

/** A town needs no stocking: its market is the library, and applicants come with the weeks. */
export function setTown(ctx: CommandContext, placeId: number, town: boolean): void {
  placeRows.update(ctx.db, placeId, { town, implied: false });
  if (openVisit(ctx.db)?.placeId === placeId) setInTown(ctx, town);
}
