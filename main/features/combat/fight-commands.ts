// A fight's beginning and end.

import type { CommandContext, Commands, Under } from '#play/context';
import { editFight } from '#play/fights/editing';
import { endFight } from '#play/fights/ending';
import { frontageOf } from '#play/fights/frontage';
import { freeFromOtherFights } from '#play/fights/other-fights';
import { enlistNewcomers, prepareFight } from '#play/fights/preparing';
import { scatter } from '#play/fights/scattering';
import { musterIn } from '#play/groups';
import { takeLootOfFight } from '#play/loot';
import { startScene } from '#play/time';
import { fightRows, unfinishedFightIn } from '#records/fights';
import { fightersIn, groupInHand, setGroup } from '#records/groups';
import { roomRows } from '#records/holdings';
import { rulesOf, storeRules } from '#records/house-rules';
import { meetingBefore, meetingRows } from '#records/meetings';
import { stopFighting } from '#rules/combat/aftermath';
import { takeOutAbsent } from '#rules/combat/enlist';
import { enlisted, hasTwoSides } from '#rules/combat/fight';
import { setFrontage } from '#rules/combat/formation';
import { beginFight } from '#rules/combat/rounds';
import { beginAsMet } from '#rules/combat/surprise';
import { refuse } from '#shared/refusal';

function begin(ctx: CommandContext, id: number): void {
  const { round, name, roomId } = fightRows.get(ctx.db, id);
  if (round > 0) return;
  musterIn(ctx, roomId);
  enlistNewcomers(ctx, id);
  const fighters = editFight(ctx, id, ({ fight }) => {
    takeOutAbsent(fight, groupInHand(ctx.db));
    if (!hasTwoSides(fight)) refuse('A fight needs two sides. Add a character or some foes first.');
    return enlisted(fight).map((c) => c.creature.subject);
  });
  freeFromOtherFights(ctx, id, fighters);
  setGroup(ctx.db, fightersIn(ctx.db, id), null);
  storeRules(ctx.db, id, rulesOf(ctx.db, id));
  fightRows.update(ctx.db, id, { night: ctx.night });
  startScene(ctx);
  const meeting = meetingBefore(ctx.db, id, roomId);
  if (roomId) meetingRows.remove(ctx.db, roomId);
  editFight(ctx, id, ({ fight }, play) => {
    fight.frontage = frontageOf(ctx.db, play, fight, roomId);
    play.log?.({ type: 'fightBegun', fight: { subject: { type: 'fight', id }, name } });
    if (meeting) beginAsMet(fight, meeting);
    beginFight(play, fight);
  });
}

export const fightCommands = {
  'fight.create': (ctx, { name }) => prepareFight(ctx, { name, holdingId: null, roomId: null }),

  'fight.fromRoom'(ctx, { roomId, begin: now }) {
    const { name, holdingId } = roomRows.get(ctx.db, roomId);
    const id =
      unfinishedFightIn(ctx.db, roomId)?.id ?? prepareFight(ctx, { name, holdingId, roomId });
    if (now) begin(ctx, id);
    return id;
  },

  'fight.rename': ({ db }, { fightId, name }) =>
    fightRows.update(db, fightId, { name, unnamed: false }),

  'fight.remove'(ctx, { fightId }) {
    const { name, summary, roomId } = fightRows.get(ctx.db, fightId);
    ctx.label = `deleting ${name}`;
    if (!summary) {
      editFight(ctx, fightId, ({ fight }, play) => stopFighting(play, fight, roomId));
      scatter(ctx, fightId);
    }
    fightRows.remove(ctx.db, fightId);
  },

  'fight.begin': (ctx, { fightId }) => begin(ctx, fightId),

  'fight.setFrontage': (ctx, { fightId, frontage }) =>
    editFight(ctx, fightId, ({ fight }, play) => setFrontage(play, fight, frontage)),

  'fight.end'(ctx, { fightId, aid, loot }) {
    endFight(ctx, fightId, aid);
    if (loot) takeLootOfFight(ctx, fightId);
  },
} satisfies Partial<Commands<Under<'fight'>>>;
