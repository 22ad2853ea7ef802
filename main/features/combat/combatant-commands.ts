// Who is in a fight, and on which side.

import type { Commands, QueryContext, Under } from '#play/context';
import { editFight } from '#play/fights/editing';
import { enlistAll, freeToJoin, joinFight, nameAfterFoes, sideFor } from '#play/fights/joining';
import { spawnFromText } from '#play/monsters';
import { activeCharacters } from '#records/characters';
import type { FightRow } from '#records/fights';
import { holdingRows, roomRows } from '#records/holdings';
import { unbeatenIn } from '#records/monsters';
import { adjust } from '#rules/combat/adjust';
import { membersOf } from '#rules/combat/fight';
import { setFromBehind } from '#rules/combat/formation';
import { canBreak, checkMorale, surrender } from '#rules/combat/morale';
import { grantSurprise } from '#rules/combat/surprise';
import { partyLevel } from '#rules/growth/plunder';
import { isPartySide } from '#shared/domain/fight';
import { refuse } from '#shared/refusal';

/** The level of a foe typed in without one. */
export const usualLevel = ({ db }: QueryContext, { holdingId }: FightRow): number =>
  holdingId ? holdingRows.get(db, holdingId).level : partyLevel(activeCharacters(db));

export const combatantCommands = {
  'fight.addFoes': (ctx, { fightId, text, side }) =>
    editFight(ctx, fightId, (stored, play) => {
      const { holdingId, roomId } = stored.row;
      const chosen = sideFor(stored, side);
      const origin = { fightId, holdingId, allied: isPartySide(chosen) };
      const level = usualLevel(ctx, stored.row);
      const foes = spawnFromText(ctx, text, level, origin.allied ? null : roomId, origin);
      const joined = enlistAll(stored, play, foes, chosen);
      if (!origin.allied) nameAfterFoes(ctx, stored, joined);
    }),

  'fight.addRoom': (ctx, { fightId, roomId, side }) => {
    const residents = unbeatenIn(ctx.db, roomId).map(({ monster }) => monster.subject);
    freeToJoin(ctx, fightId, residents);
    editFight(ctx, fightId, (stored, play) => {
      if (roomRows.get(ctx.db, roomId).holdingId !== stored.row.holdingId)
        refuse('That room is in another Holding.');
      enlistAll(stored, play, unbeatenIn(ctx.db, roomId), sideFor(stored, side));
    });
  },

  'fight.addCharacter': (ctx, { fightId, characterId }) => joinFight(ctx, fightId, characterId),

  'fight.adjust': (ctx, change) =>
    editFight(ctx, change.fightId, (stored, play) =>
      adjust(play, stored.fight, stored.combatants(change.ids), change),
    ),

  'fight.surprise': (ctx, { fightId, sideId }) =>
    editFight(ctx, fightId, (stored, play) =>
      grantSurprise(play, stored.fight, stored.side(sideId)),
    ),

  'fight.setFromBehind': (ctx, { fightId, sideId, fromBehind }) =>
    editFight(ctx, fightId, (stored, play) =>
      setFromBehind(play, stored.fight, stored.side(sideId), fromBehind),
    ),

  'fight.morale': (ctx, { fightId, sideId }) =>
    editFight(ctx, fightId, (stored, play) => {
      const members = membersOf(stored.fight, stored.side(sideId));
      if (!members.some(canBreak)) refuse('Nobody on that side can be made to test Morale.');
      checkMorale(play, stored.fight, members);
    }),

  'fight.surrender': (ctx, { fightId, sideId }) =>
    editFight(ctx, fightId, (stored, play) => surrender(play, stored.fight, stored.side(sideId))),
} satisfies Partial<Commands<Under<'fight'>>>;
