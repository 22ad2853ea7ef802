import type { z } from 'zod';
import type { QueryContext } from '#play/context';
import { frontageOf } from '#play/fights/frontage';
import { newcomers } from '#play/fights/preparing';
import { unfinishedFightIn } from '#records/fights';
import { groupInHand } from '#records/groups';
import { bestiaryOf } from '#records/library/entries';
import { meetingBefore } from '#records/meetings';
import { StoredFight } from '#records/stored-fight';
import { suppose, takeOutAbsent } from '#rules/combat/enlist';
import { everyone, hasTwoSides, unfought } from '#rules/combat/fight';
import { beginAsMet } from '#rules/combat/surprise';
import { seeByItsLight } from '#rules/expeditions/darkness';
import type { Scenario } from '#rules/forecast/forecast';
import { isOfTheParty } from '#rules/forecast/play-out';
import { summonableIn } from '#rules/forecast/summoning';
import type { Parsed } from '#shared/contract/index';
import { forecasting } from '#shared/contract/lab';
import { refuse } from '#shared/refusal';
import { preference } from '#store/preferences';

export const forecastSettings = preference<z.infer<typeof forecasting>>('forecast', forecasting, {
  shown: true,
  resolve: 'half',
  usesItems: false,
});

function startOf(ctx: QueryContext, { of, rules }: Parsed<'forecast.run'>) {
  const roomId = 'roomId' in of ? of.roomId : null;
  const fightId = 'fightId' in of ? of.fightId : unfinishedFightIn(ctx.db, of.roomId)?.id;
  if (fightId === undefined)
    return {
      roomId,
      fight: { ...unfought(), hasPursuit: true },
      setting: { rules: { ...ctx.rules, ...rules }, conditions: ctx.conditions, now: ctx.now },
    };
  const stored = new StoredFight(ctx, fightId, rules);
  if (stored.row.summary) refuse('This fight is over.');
  if (stored.fight.round === 0) takeOutAbsent(stored.fight, groupInHand(ctx.db));
  return { roomId: stored.row.roomId, fight: stored.fight, setting: stored.setting };
}

/** A fight as it stands, or as it would begin if it were started now. */
export function scenarioOf(ctx: QueryContext, input: Parsed<'forecast.run'>): Scenario {
  const { roomId, fight, setting } = startOf(ctx, input);
  if (fight.round === 0) {
    const { party, residents } = newcomers(ctx.db, fight, roomId);
    suppose(setting, fight, party, true);
    suppose(setting, fight, residents, false);
    const meeting = meetingBefore(ctx.db, 'fightId' in input.of ? input.of.fightId : null, roomId);
    if (meeting) beginAsMet(fight, meeting);
    fight.frontage = frontageOf(ctx.db, setting, fight, roomId);
    seeByItsLight(setting, fight);
  }
  if (!everyone(fight).some(isOfTheParty)) refuse('A forecast needs a character in the party.');
  if (!hasTwoSides(fight)) refuse('A forecast needs some foes.');
  const summonable = summonableIn(fight, () => bestiaryOf(ctx.db));
  return { ...forecastSettings.get(ctx.db), setting, fight, summonable };
}
