import type { Queries, Under } from '#play/context';
import { isPlaying } from '#play/nights/numbering';
import { campaignRow, diceMode, viewPosition } from '#records/campaign';
import { activeTracks, anyoneUnmourned } from '#records/characters';
import { runningFights } from '#records/fights';
import { isFirstNight } from '#records/journal';
import { recentLog } from '#records/log';
import { earnedLevelOf, levelOf } from '#rules/characters/levels';
import { isOpenEnded } from '#rules/dice/real-dice';
import { spreadOf, summarise } from '#rules/dice/spread';
import { tierOpener } from '#rules/growth/accomplishments';
import type { QueryName } from '#shared/contract/index';

export const queries: Queries<Under<'campaign' | 'log' | 'dice', QueryName>> = {
  'campaign.overview'(ctx) {
    const { db } = ctx;
    const { name, night, minute, torchUntil, light } = campaignRow.get(db, 1);
    return {
      name,
      night,
      playing: isPlaying(ctx),
      firstNight: isFirstNight(db),
      minute,
      torch: Math.max(0, (torchUntil ?? 0) - minute),
      light,
      diceMode: diceMode.get(db),
      rising: activeTracks(db).filter((c) => earnedLevelOf(c) > levelOf(c) || tierOpener(c)).length,
      runningFights: runningFights(db).length,
      mourning: anyoneUnmourned(db),
    };
  },

  'campaign.steps'({ history }) {
    const last = history.lastDone();
    return {
      undo: last?.label ?? null,
      redo: history.nextUndone()?.label ?? null,
      canReroll: Boolean(last?.request),
    };
  },

  'campaign.position': ({ db }) => viewPosition.get(db),

  'log.recent': ({ db }, { limit }) => recentLog(db, limit),

  'dice.preview'(_, { expression }) {
    const spread = spreadOf(expression);
    if (!spread) return null;
    const summary = summarise(spread);
    return isOpenEnded(expression) ? { ...summary, max: null } : summary;
  },
};
