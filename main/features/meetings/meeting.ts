import type { CommandContext, Commands, Under } from '#play/context';
import { dropBait, partyFlees } from '#play/flight';
import { roomIdAt } from '#play/groups';
import { isFightingIn, openMeeting, sidesIn } from '#play/meetings';
import { saveCharacter } from '#records/characters';
import { spotInHand } from '#records/groups';
import { monsterRows, roomRows } from '#records/holdings';
import { meetingIn, meetingRows } from '#records/meetings';
import { unbeatenIn } from '#records/monsters';
import { characterOf } from '#rules/combat/fight';
import { getsAway } from '#rules/combat/flight';
import {
  attitudeOf,
  bestSpeaker,
  chaseFrom,
  rollDistance,
  rollReaction,
  rollSurprise,
  type Sides,
} from '#rules/expeditions/meetings';
import type { Attitude } from '#shared/domain/meeting';
import type { Monster } from '#shared/domain/monster';
import { refuse } from '#shared/refusal';

const residentsIn = ({ db }: CommandContext, roomId: number): Monster[] =>
  unbeatenIn(db, roomId).map(({ monster }) => monster);

const underWay = ({ db }: CommandContext, roomId: number) =>
  meetingIn(db, roomId) ?? refuse('The party is not meeting anyone in that room.');

/** Whoever was chosen, if they are standing. */
const speakerOf = ({ party }: Sides, id: number | null) =>
  party.find(({ creature }) => creature.subject.id === id) ??
  bestSpeaker(party) ??
  refuse('Nobody in the party is standing.');

function remember({ db }: CommandContext, residents: Monster[], attitude: Attitude): void {
  for (const { id } of residents) monsterRows.update(db, id, { attitude });
}

export const meetingCommands: Commands<Under<'meeting'>> = {
  'meeting.roll'(ctx, { roomId, speakerId }) {
    const { db } = ctx;
    const { shape } = roomRows.get(db, roomId);
    const sides = sidesIn(ctx, roomId);
    if (!ctx.rules.meetings) refuse('Meetings are switched off in the house rules.');
    if (sides.residents.length === 0) refuse('There is nobody to meet in that room.');
    if (isFightingIn(ctx, roomId)) refuse('A fight is going on in that room.');
    const speaker = speakerOf(sides, speakerId);
    const surprised = rollSurprise(ctx, sides, speaker);
    const feet = rollDistance(ctx, roomIdAt(db, spotInHand(db)) === roomId ? shape : null);
    const strangers = residentsIn(ctx, roomId).filter(({ attitude }) => attitude === null);
    if (strangers.length > 0) remember(ctx, strangers, rollReaction(ctx, speaker));
    openMeeting(ctx, roomId);
    meetingRows.update(db, roomId, { surprised, feet });
  },

  'meeting.set'(ctx, { roomId, attitude, ...change }) {
    underWay(ctx, roomId);
    meetingRows.update(ctx.db, roomId, { ...change, ...(change.surprised && { minute: ctx.now }) });
    if (attitude) remember(ctx, residentsIn(ctx, roomId), attitude);
    const remembered = attitudeOf(residentsIn(ctx, roomId));
    ctx.log({ type: 'meetingSet', ...underWay(ctx, roomId), attitude: remembered });
  },

  'meeting.talk'(ctx, { roomId }) {
    underWay(ctx, roomId);
    meetingRows.update(ctx.db, roomId, { talking: true, surprised: null });
    ctx.log({ type: 'parleyBegun', key: roomRows.get(ctx.db, roomId).key });
  },

  'meeting.react'(ctx, { roomId, speakerId }) {
    underWay(ctx, roomId);
    const attitude = rollReaction(ctx, speakerOf(sidesIn(ctx, roomId), speakerId));
    remember(ctx, residentsIn(ctx, roomId), attitude);
  },

  'meeting.withdraw'(ctx, { roomId, chased, dropped, toRoomId }) {
    const { surprised } = underWay(ctx, roomId);
    const [sides, residents] = [sidesIn(ctx, roomId), residentsIn(ctx, roomId)];
    if (sides.party.length === 0) refuse('Nobody in the party is standing.');
    const chase = chaseFrom(ctx, sides, { surprised, attitude: attitudeOf(residents) });
    const away = !chased || getsAway(ctx, chase, dropped);
    // The runner may have earned a letter.
    for (const character of sides.party.flatMap((one) => characterOf(one) ?? []))
      saveCharacter(ctx.db, character);
    if (chased) dropBait(ctx, dropped);
    if (!away) return false;
    meetingRows.remove(ctx.db, roomId);
    ctx.log({ type: 'partyWithdrew', key: roomRows.get(ctx.db, roomId).key });
    partyFlees(ctx, roomId, toRoomId);
    return true;
  },
};
