import { tellMendedWounds } from '#rules/characters/recovery';
import type { CommandContext } from '../context';
import { livingCharacters } from '../party/characters';
import { campaignRow } from '../table/tables';

export function startScene(ctx: CommandContext): void {
  campaignRow.update(ctx.db, 1, { scene: ++ctx.scene });
}

/** Wounds and spent spells carry their own end times, so nothing else need be written. */
export function moveClock(ctx: CommandContext, to: number): void {
  for (const character of livingCharacters(ctx.db)) tellMendedWounds(ctx, character, to);
  ctx.now = to;
  campaignRow.update(ctx.db, 1, { minute: to });
  startScene(ctx);
}
