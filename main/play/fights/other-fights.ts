// Nobody is in two running fights at once.

import { runningFights } from '#records/fights';
import { isCommitted } from '#rules/combat/enlist';
import {
  type Combatant,
  combatantFor,
  everyone,
  type Fight,
  isCharacter,
  isOnTheField,
  namedGroups,
  stepOut,
} from '#rules/combat/fight';
import { woundAtOnce } from '#rules/combat/phase-end';
import { listGroups } from '#rules/log/fights';
import type { Subject } from '#shared/subject';
import type { CommandContext, QueryContext } from '../context';
import { editFight, fightAtHand } from './editing';
import { endFight } from './ending';

const committedIn = (fight: Fight, subjects: Subject[]): Combatant[] =>
  subjects.flatMap((subject) => combatantFor(fight, subject) ?? []).filter(isCommitted);

/** The running fight on whose field somebody is. A format 1 file may hold several. */
export function fieldOf(ctx: QueryContext, who: Subject) {
  for (const { id: fightId } of runningFights(ctx.db).toReversed()) {
    const c = combatantFor(fightAtHand(ctx, fightId).fight, who);
    if (c && isOnTheField(c)) return { fightId, id: c.id };
  }
  return null;
}

/** If the GM insists, they leave the other fight, which ends if no character is left in it. */
export function freeFromOtherFights(ctx: CommandContext, fightId: number, who: Subject[]): void {
  for (const { id, name } of runningFights(ctx.db)) {
    if (id === fightId) continue;
    const { fight } = fightAtHand(ctx, id);
    const busy = committedIn(fight, who);
    if (busy.length === 0) continue;
    ctx.gate(
      `${listGroups(namedGroups(busy))} ${busy.length > 1 ? 'are' : 'is'} still in the fight “${name}”.`,
    );
    const stays = (c: Combatant) => isCharacter(c) && isCommitted(c) && !busy.includes(c);
    if (busy.some(isCharacter) && !everyone(fight).some(stays)) endFight(ctx, id, false);
    else
      editFight(ctx, id, (other, play) => {
        for (const c of committedIn(other.fight, who)) {
          woundAtOnce(play, c);
          stepOut(other.fight, c, 'removed');
        }
      });
  }
}
