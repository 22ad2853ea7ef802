import type { Commands, Under } from '#play/context';
import { editFight } from '#play/fights/editing';
import { isAttack } from '#rules/combat/arms';
import { aim, declareForAll } from '#rules/combat/declare';
import { type Combatant, namedGroups, targetOf } from '#rules/combat/fight';
import { queue, reorder } from '#rules/combat/order';
import { readOutcome } from '#rules/combat/outcome-text';
import { mayEndByItself, moveOn } from '#rules/combat/rounds';
import { attackersDue, nextOfGroup, pass, takeGroupTurns, takeTurn } from '#rules/combat/turn';
import { listGroups } from '#rules/log/fights';
import { PHASE_NAMES } from '#shared/terms';

export const turnCommands = {
  'fight.act': (ctx, { fightId, id, outcome }) =>
    editFight(ctx, fightId, (stored, play) => {
      const c = stored.combatant(id);
      const { action } = c.state.intent;
      const target = isAttack(action) ? targetOf(stored.fight, c)?.creature : undefined;
      const hits = target?.hits ?? 0;
      takeTurn(play, stored.fight, c, outcome === undefined ? undefined : readOutcome(outcome));
      ctx.label = target
        ? `${target.hits < hits ? 'hit' : 'attack'} on ${target.name}`
        : `${c.creature.name}’s turn`;
      return { more: false, phaseOver: mayEndByItself(play, stored.fight) };
    }),

  // Stops before each exchange that may want real dice, so that what has been typed is kept.
  'fight.actGroup': (ctx, { fightId, id }) =>
    editFight(ctx, fightId, (stored, play) => {
      const { fight } = stored;
      const member = id === null ? null : stored.combatant(id);
      const next = () =>
        member ? nextOfGroup(play, fight, member) : attackersDue(queue(play, fight))[0];
      const mayAsk = (c: Combatant) =>
        ctx.dice.asks('gm') ||
        (ctx.dice.asks('player') && targetOf(fight, c)?.creature.played === true);
      ctx.label = `${member ? (member.group?.name ?? member.creature.name) : 'monsters'} acting`;
      const more = takeGroupTurns(play, fight, next, mayAsk);
      return { more, phaseOver: mayEndByItself(play, fight) };
    }),

  'fight.pass': (ctx, { fightId, ids }) =>
    editFight(ctx, fightId, (stored, play) => {
      for (const id of ids) pass(play, stored.fight, stored.combatant(id));
    }),

  'fight.endPhase': (ctx, { fightId }) =>
    editFight(ctx, fightId, ({ fight }, play) => {
      ctx.label = `end of ${PHASE_NAMES[fight.phase]}`;
      const skipped = moveOn(play, fight);
      return skipped.length > 0 ? `${listGroups(namedGroups(skipped))} had not acted.` : null;
    }),

  'fight.declare': (ctx, { fightId, ids, ...declaration }) =>
    editFight(ctx, fightId, (stored, play) =>
      declareForAll(play, stored.fight, stored.combatants(ids), declaration),
    ),

  'fight.aim': (ctx, { fightId, ids, targetIds }) =>
    editFight(ctx, fightId, (stored) => {
      for (const id of ids) aim(stored.fight, stored.combatant(id), [...new Set(targetIds)]);
    }),

  'fight.reorder': (ctx, { fightId, ids, by }) =>
    editFight(ctx, fightId, (stored, play) =>
      reorder(play, stored.fight, stored.combatants(ids), by),
    ),
} satisfies Partial<Commands<Under<'fight'>>>;
