import { type FightRow, fightRows } from '#records/fights';
import { groupInHand } from '#records/groups';
import { unbeatenIn } from '#records/monsters';
import { whoFights } from '#rules/characters/ranks';
import type { Source } from '#rules/combat/enlist';
import type { Fight } from '#rules/combat/fight';
import { combatantFor, unfought } from '#rules/combat/fight';
import type { Creature } from '#shared/domain/creature';
import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import { editFight } from './editing';
import { enlistAll, partySide, sideFor } from './joining';

/** The party and the room's residents. Anyone the GM has taken out stays out. */
export function newcomers(
  db: Database,
  fight: Fight,
  roomId: number | null,
): Record<'party' | 'residents', Source[]> {
  const isNew = ({ subject }: Creature) => !combatantFor(fight, subject);
  return {
    party: whoFights(groupInHand(db))
      .filter(isNew)
      .map((character) => ({ character })),
    residents:
      roomId === null ? [] : unbeatenIn(db, roomId).filter(({ monster }) => isNew(monster)),
  };
}

export function enlistNewcomers(ctx: CommandContext, fightId: number): void {
  editFight(ctx, fightId, (stored, play) => {
    const { party, residents } = newcomers(ctx.db, stored.fight, stored.row.roomId);
    enlistAll(stored, play, party, partySide(stored));
    if (stored.row.roomId !== null) enlistAll(stored, play, residents, sideFor(stored, null));
  });
}

/** Without a name, it takes that of its first foes. */
export function prepareFight(
  ctx: CommandContext,
  { name, ...place }: Pick<FightRow, 'holdingId' | 'roomId'> & { name: string | null },
): number {
  const id = fightRows.insert(ctx.db, {
    ...place,
    ...unfought(),
    name: name ?? 'New fight',
    unnamed: name === null,
    night: ctx.night,
    summary: null,
  });
  enlistNewcomers(ctx, id);
  return id;
}
