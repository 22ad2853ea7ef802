import { monsterRows } from '#records/holdings';
import { enlisted, hasBeenSeen, monsterOf } from '#rules/combat/fight';
import { hasFlight } from '#rules/combat/flight';
import { hasPartyFled } from '#rules/combat/withdraw';
import { attitudeAfterFighting } from '#rules/expeditions/meetings';
import { isPartySide } from '#shared/domain/fight';
import type { CommandContext } from '../context';
import { partyFlees, residentsFlee } from '../flight';
import { fightAtHand } from './editing';

/** What a fight that has stopped leaves behind in its Holding: grudges, and the fled in other rooms. */
export function scatter(ctx: CommandContext, fightId: number): void {
  const { fight, row, setting } = fightAtHand(ctx, fightId);
  if (row.roomId === null || fight.round === 0) return;
  const survivors = enlisted(fight).flatMap((c) => {
    const monster = monsterOf(c);
    return monster && !monster.dead && !isPartySide(c.side) ? { monster, state: c.state } : [];
  });
  for (const { monster, state } of ctx.rules.meetings ? survivors : [])
    if (hasBeenSeen(state))
      monsterRows.update(ctx.db, monster.id, { attitude: attitudeAfterFighting(monster.attitude) });
  if (!hasFlight(setting, fight)) return;
  if (hasPartyFled(fight)) partyFlees(ctx, row.roomId);
  const fled = survivors.filter(({ state }) => state.standing === 'fled');
  residentsFlee(
    ctx,
    row.roomId,
    fled.map(({ monster }) => monster),
  );
}
