// The light of the group in hand.
import { campaignRow } from '#records/campaign';
import { groupInHand, lightOfGroup, spotInHand } from '#records/groups';
import { isLit } from '#records/supplies';
import { thoseNeedingLight } from '#rules/expeditions/darkness';
import { burn, douse, type Light, lightToHand, strikeLight } from '#rules/expeditions/light';
import { type Stores, stockOf } from '#rules/expeditions/stores';
import type { Spot } from '#shared/map/tokens';
import type { LightKind } from '#shared/supply-terms';
import type { Database } from '#store/database';
import type { CommandContext } from './context';
import { drawOn, storesOf } from './stores';

export const isDarkAt = (db: Database, spot: Spot | null): boolean =>
  spot !== null && !isLit(db, spot.holdingId);

function tend(ctx: CommandContext, rule: (stores: Stores, was: Light) => Light): void {
  const { db } = ctx;
  const stores = storesOf(ctx, groupInHand(db));
  const light = drawOn(ctx, [stores], 'Lit', () => rule(stores, lightOfGroup(db)));
  campaignRow.update(db, 1, light);
}

const wantLight = (ctx: CommandContext, { members }: Stores): boolean =>
  isDarkAt(ctx.db, spotInHand(ctx.db)) && thoseNeedingLight(ctx, members).length > 0;

export const light = (ctx: CommandContext, kind?: LightKind): void =>
  tend(ctx, (stores, was) => strikeLight(ctx, stores, was, kind));

/** While supplies are counted, those who need a light strike one, unless the GM has put it out. */
export function lightIfNeeded(ctx: CommandContext): void {
  const { db } = ctx;
  const { torchUntil, dousedWith } = lightOfGroup(db);
  if (!ctx.rules.supplies || torchUntil !== null || dousedWith !== null) return;
  const stores = storesOf(ctx, groupInHand(db));
  if (lightToHand(ctx, stores) && wantLight(ctx, stores)) light(ctx);
}

/** On leaving a Holding, so that a light which the party struck by itself does not burn all the way home. */
export function stowLight(ctx: CommandContext): void {
  const { db, rules } = ctx;
  if (rules.supplies && !spotInHand(db)) campaignRow.update(db, 1, douse(ctx, lightOfGroup(db)));
}

/** On coming into a Holding, where a light that stayed put out would leave the party in the dark. */
export function unstowLight(ctx: CommandContext): void {
  const { db } = ctx;
  const { dousedWith } = lightOfGroup(db);
  if (dousedWith === null) return;
  const stores = storesOf(ctx, groupInHand(db));
  const canRelight = ctx.rules.supplies && dousedWith > 0 && stockOf(stores, 'lantern') > 0;
  if (canRelight && wantLight(ctx, stores)) light(ctx);
  else campaignRow.update(db, 1, { dousedWith: null });
}

/** After the clock has moved. A group that is not on the move lights nothing new. */
export function burnSince(ctx: CommandContext, from: number, onTheMove: boolean): void {
  const { db, now, rules } = ctx;
  const { torchUntil } = lightOfGroup(db);
  if (torchUntil === null) return;
  if (now < from) campaignRow.update(db, 1, { torchUntil: torchUntil - (from - now) });
  else if (torchUntil <= now)
    tend(ctx, (stores, was) =>
      burn(
        ctx,
        stores,
        was,
        onTheMove && (!rules.supplies || !spotInHand(db) || wantLight(ctx, stores)),
      ),
    );
}
