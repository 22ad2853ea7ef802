import { fightRows } from '#records/fights';
import { groupIdIn, takeInHand } from '#records/groups';
import { concludeFight } from '#rules/combat/aftermath';
import type { CommandContext } from '../context';
import { spendMinutes } from '../turns';
import { editFight } from './editing';
import { scatter } from './scattering';

export function endFight(ctx: CommandContext, fightId: number, aid: boolean): void {
  takeInHand(ctx.db, groupIdIn(ctx.db, fightId));
  const { summary, minutes } = editFight(ctx, fightId, ({ fight, row }, play) =>
    concludeFight(play, fight, row.roomId, aid),
  );
  fightRows.update(ctx.db, fightId, { summary });
  scatter(ctx, fightId);
  spendMinutes(ctx, minutes);
}
