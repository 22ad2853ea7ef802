import type { Commands, Under } from '#play/context';
import { inEveryFight } from '#play/fights/joining';
import { spawnFromText } from '#play/monsters';
import { leaveFightPreparedIn, playersHaveMet } from '#records/fights';
import { groupRows, holdingRows, monsterRows, roomRows } from '#records/holdings';
import { saveMonster, unbeatenIn } from '#records/monsters';
import { membersOfGroup } from '#records/residents';
import { labelOf, stillKnownAs } from '#rules/characters/monsters';
import { setHidden, stepOut } from '#rules/combat/fight';
import { relearnSpells, withHits } from '#rules/holdings/residents';
import { checkMonsterDice } from '#rules/library/checks';
import { refuse } from '#shared/refusal';

export const residentCommands: Commands<Under<'monsters'> | 'room.clear' | 'room.addResidents'> = {
  'room.clear'(ctx, { id }) {
    const { name } = roomRows.get(ctx.db, id);
    const living = unbeatenIn(ctx.db, id);
    for (const { monster } of living)
      monsterRows.update(ctx.db, monster.id, { dead: true, hits: 0 });
    if (living.length === 0) return;
    const room = { subject: { type: 'room', id }, name } as const;
    ctx.log({ type: 'roomCleared', room, dead: living.length });
  },

  'room.addResidents'(ctx, { id, text }) {
    const holding = holdingRows.get(ctx.db, roomRows.get(ctx.db, id).holdingId);
    spawnFromText(ctx, text, holding.level, id, { holdingId: holding.id, fightId: null });
  },

  'monsters.updateBlock'({ db }, { groupId, block }) {
    checkMonsterDice(block, 'block.');
    const before = groupRows.get(db, groupId).block;
    groupRows.update(db, groupId, {
      block: playersHaveMet(db, groupId) ? stillKnownAs(before, block) : block,
    });
    for (const { monster } of membersOfGroup(db, groupId)) {
      relearnSpells(monster, block);
      saveMonster(db, monster);
    }
  },

  'monsters.update'(ctx, { ids, hits, maxHits, roomId, hidden, surrendered, attitude }) {
    const room = roomId ? roomRows.get(ctx.db, roomId) : null;
    for (const id of ids) {
      const before = monsterRows.get(ctx.db, id);
      const { block, holdingId } = groupRows.get(ctx.db, before.groupId);
      if (room && room.holdingId !== holdingId) refuse('That room is in another Holding.');
      const after = withHits(before, { hits, maxHits });
      monsterRows.update(ctx.db, id, { roomId, hidden, surrendered, attitude, ...after });
      if (roomId !== undefined && before.roomId !== null && roomId !== before.roomId)
        leaveFightPreparedIn(ctx.db, before.roomId, id);
      if (after.hits === before.hits) continue;
      const name = labelOf(block.name, before.number);
      const monster = { subject: { type: 'monster', id }, name } as const;
      ctx.log({ type: 'residentHitsSet', monster, from: before.hits, to: after.hits });
    }
    if (hidden !== undefined) inEveryFight(ctx, ids, (fight, c) => setHidden(fight, c, hidden));
  },

  'monsters.remove'(ctx, { ids }) {
    for (const id of ids) monsterRows.update(ctx.db, id, { gone: true });
    inEveryFight(ctx, ids, (fight, c) => stepOut(fight, c, 'removed'));
  },
};
