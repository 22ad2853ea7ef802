import { campaignRow } from '#records/campaign';
import {
  groupInHand,
  groupsOf,
  isSplit,
  lightOfGroup,
  takeInHand,
  type WaitingGroup,
  waitingRows,
} from '#records/groups';
import { loadMap } from '#records/maps';
import { areTogether, type Group } from '#rules/expeditions/groups';
import { Plan } from '#shared/map/plan';
import { squareAt } from '#shared/map/squares';
import type { Spot } from '#shared/map/tokens';
import type { Database } from '#store/database';
import type { CommandContext } from './context';

export const planOf = (db: Database, holdingId: number): Plan => new Plan(loadMap(db, holdingId));

export const together = (db: Database, a: Spot | null, b: Spot | null): boolean =>
  areTogether(a, b, (holdingId) => planOf(db, holdingId));

export const roomIdAt = (db: Database, spot: Spot | null): number | undefined =>
  spot ? planOf(db, spot.holdingId).roomAt.get(squareAt(spot)) : undefined;

export function follow(ctx: CommandContext, { id, members }: Group): void {
  if (id === null) return;
  takeInHand(ctx.db, id);
  ctx.log({ type: 'groupFollowed', members });
}

/** It becomes part of the group in hand, which keeps whichever light will last longer. */
export function absorb(ctx: CommandContext, { id }: WaitingGroup): void {
  const { db } = ctx;
  const light = lightOfGroup(db, id);
  if ((light.torchUntil ?? 0) > (lightOfGroup(db).torchUntil ?? 0))
    campaignRow.update(db, 1, light);
  waitingRows.remove(db, id);
  ctx.log({ type: 'groupsRejoined', members: groupInHand(db) });
}

/** Before a fight, whoever is in its room becomes the group in hand. */
export function musterIn(ctx: CommandContext, roomId: number | null): void {
  const { db } = ctx;
  if (!isSplit(db)) return;
  const there = groupsOf(db).find(({ spot }) => roomIdAt(db, spot) === roomId);
  if (there) follow(ctx, there);
  const [hand, ...waiting] = groupsOf(db);
  for (const group of waiting) if (together(db, hand.spot, group.spot)) absorb(ctx, group);
}
