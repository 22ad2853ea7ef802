import type { CommandContext, Commands } from '#play/context';
import { editFight, fightAtHand } from '#play/fights/editing';
import { dropBait, partyFlees, refugeFrom } from '#play/flight';
import { bearTrove, troveOfFight } from '#play/troves';
import { groupIdIn, takeInHand } from '#records/groups';
import { troveRows } from '#records/holdings';
import { characterOf, isCharacter, membersOf, monsterOf } from '#rules/combat/fight';
import { hasFlight } from '#rules/combat/flight';
import { hasPartyFled, troveAfterWithdrawal, withdraw } from '#rules/combat/withdraw';
import type { Parsed } from '#shared/contract/index';
import { isPartySide } from '#shared/domain/fight';

/** `fromId` is the room that they flee from, where flight takes anyone to another. */
function leave(ctx: CommandContext, input: Parsed<'fight.withdraw'>, fromId: number | null) {
  const { fightId, sideId, fallen, troveCarrierId, dropped, toRoomId } = input;
  return editFight(ctx, fightId, (stored, play) => {
    const side = stored.side(sideId);
    const carried = fallen.map(({ id, carrierId }) => ({
      carrier: stored.combatant(carrierId),
      fallen: stored.combatant(id),
    }));
    const trove = troveOfFight(ctx.db, stored.row);
    const troveCarrier =
      troveCarrierId && trove && trove.state !== 'safe' && dropped !== 'treasure'
        ? stored.combatant(troveCarrierId)
        : undefined;
    if (!withdraw(play, stored.fight, side, { carried, troveCarrier }, input)) return false;

    const moved = trove && troveAfterWithdrawal(trove, side, troveCarrier, stored.row.roomId);
    if (moved) troveRows.update(ctx.db, trove.id, moved);
    const bearer = troveCarrier && characterOf(troveCarrier);
    if (trove && bearer && !trove.bearerIds.includes(bearer.id)) bearTrove(ctx, trove, [bearer]);

    const roomId = fromId && !isPartySide(side) && refugeFrom(ctx.db, fromId, false, toRoomId);
    if (!roomId) return true;
    if (trove && troveCarrier) troveRows.update(ctx.db, trove.id, { roomId });
    for (const c of membersOf(stored.fight, side)) {
      const monster = monsterOf(c);
      if (monster && c.state.standing === 'fled') monster.roomId = roomId;
    }
    return true;
  });
}

export const withdrawalCommands: Commands<'fight.withdraw'> = {
  'fight.withdraw'(ctx, input) {
    const { fightId, sideId, chased, dropped, toRoomId } = input;
    const stored = fightAtHand(ctx, fightId);
    const fromId = hasFlight(stored.setting, stored.fight) ? stored.row.roomId : null;
    const isTheParty = membersOf(stored.fight, stored.side(sideId)).some(isCharacter);
    if (isTheParty) takeInHand(ctx.db, groupIdIn(ctx.db, fightId));
    if (isTheParty && chased) dropBait(ctx, dropped);
    const away = leave(ctx, input, fromId);
    if (away && fromId && isTheParty && hasPartyFled(fightAtHand(ctx, fightId).fight))
      partyFlees(ctx, fromId, toRoomId);
    return away;
  },
};
