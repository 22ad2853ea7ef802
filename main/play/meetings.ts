import { unfinishedFightIn } from '#records/fights';
import { groupInHand, groupsOf } from '#records/groups';
import {
  encounterAhead,
  encounterRows,
  meetingIn,
  meetingRowIn,
  meetingRows,
  strangersIn,
} from '#records/meetings';
import { unbeatenIn } from '#records/monsters';
import { bearerOf } from '#rules/abilities/powers';
import { asBearer } from '#rules/characters/effects';
import { defeatOf } from '#rules/characters/monsters';
import { escapeIn } from '#rules/combat/flight';
import { attitudeOf, chaseFrom, likelyStep, type Sides } from '#rules/expeditions/meetings';
import type { MeetingView } from '#shared/contract/meetings';
import type { Monster } from '#shared/domain/monster';
import type { CommandContext, QueryContext } from './context';
import { roomIdAt } from './groups';

/** Here and below, a null room is the road. */
export const sidesIn = (ctx: QueryContext, roomId: number | null): Sides => ({
  party: groupInHand(ctx.db)
    .filter(({ hits }) => hits > 0)
    .map((character) => asBearer(ctx, character)),
  residents: strangersIn(ctx.db, roomId).map(({ monster, block }) =>
    bearerOf(ctx, monster, block.level),
  ),
});

export const isFightingIn = ({ db }: QueryContext, roomId: number | null): boolean =>
  roomId !== null && Boolean(unfinishedFightIn(db, roomId)?.round);

/** Begins a meeting afresh, with nothing rolled. */
export function openMeeting({ db, scene, now }: CommandContext, roomId: number): void {
  meetingRows.remove(db, roomId);
  const row = { scene, minute: now, surprised: null, feet: null, talking: false };
  meetingRows.insert(db, row, ['id', roomId]);
}

/** A meeting lasts for its scene, or while a group stays in its room. Surprise does not outlast a minute. */
export function settleMeetings(ctx: CommandContext): void {
  const { db } = ctx;
  for (const { id, scene, minute, surprised } of meetingRows.all(db)) {
    const lasts = scene === ctx.scene || groupsOf(db).some(({ spot }) => roomIdAt(db, spot) === id);
    if (!lasts || unbeatenIn(db, id).length === 0) meetingRows.remove(db, id);
    else if (surprised && minute !== ctx.now) meetingRows.update(db, id, { surprised: null });
  }
  const encounter = encounterAhead(db);
  if (encounter?.surprised && encounter.minute !== ctx.now)
    encounterRows.update(db, encounter.id, { surprised: null });
}

/** Null where there is no meeting to be had. */
export function meetingView(
  ctx: QueryContext,
  roomId: number | null,
  all: Monster[],
): MeetingView | null {
  const residents = all.filter((monster) => !defeatOf(monster));
  if (!ctx.rules.meetings || residents.length === 0 || isFightingIn(ctx, roomId)) return null;
  const [row, attitude] = [meetingRowIn(ctx.db, roomId), attitudeOf(residents)];
  const met = row ? meetingIn(ctx.db, roomId) : null;
  const likely = likelyStep(residents, row);
  return {
    attitude,
    likely,
    isPressing: row !== undefined && likely !== null,
    rolled: met && {
      surprised: met.surprised,
      feet: met.feet,
      isTalking: met.talking,
      escape: escapeIn(ctx, chaseFrom(ctx, sidesIn(ctx, roomId), { ...met, attitude })),
    },
  };
}
