import type { CommandContext, Commands, Under } from '#play/context';
import { dropBait, partyFlees } from '#play/flight';
import { roomIdAt } from '#play/groups';
import { isFightingIn, openMeeting, sidesIn } from '#play/meetings';
import { saveCharacter } from '#records/characters';
import { fightRows } from '#records/fights';
import { spotInHand } from '#records/groups';
import { monsterRows, roomRows } from '#records/holdings';
import { meetingIn, meetingRows, strangersIn, updateMeeting } from '#records/meetings';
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

const residentsIn = ({ db }: CommandContext, roomId: number | null): Monster[] =>
  strangersIn(db, roomId).map(({ monster }) => monster);

const whereIs = (roomId: number | null) => (roomId === null ? 'on the road' : 'in that room');

const underWay = ({ db }: CommandContext, roomId: number | null) =>
  meetingIn(db, roomId) ?? refuse(`The party is not meeting anyone ${whereIs(roomId)}.`);

const roomOf = ({ db }: CommandContext, roomId: number | null) =>
  roomId === null ? null : roomRows.get(db, roomId);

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
    const shape = roomOf(ctx, roomId)?.shape ?? null;
    const sides = sidesIn(ctx, roomId);
    if (!ctx.rules.meetings) refuse('Meetings are switched off in the house rules.');
    if (sides.residents.length === 0) refuse(`There is nobody to meet ${whereIs(roomId)}.`);
    if (isFightingIn(ctx, roomId)) refuse('A fight is going on in that room.');
    const speaker = speakerOf(sides, speakerId);
    const surprised = rollSurprise(ctx, sides, speaker);
    const feet = rollDistance(ctx, roomIdAt(db, spotInHand(db)) === roomId ? shape : null);
    const strangers = residentsIn(ctx, roomId).filter(({ attitude }) => attitude === null);
    if (strangers.length > 0) remember(ctx, strangers, rollReaction(ctx, speaker));
    if (roomId !== null) openMeeting(ctx, roomId);
    updateMeeting(db, roomId, { surprised, feet, minute: ctx.now, talking: false });
  },

  'meeting.set'(ctx, { roomId, attitude, ...change }) {
    underWay(ctx, roomId);
    updateMeeting(ctx.db, roomId, { ...change, ...(change.surprised && { minute: ctx.now }) });
    if (attitude) remember(ctx, residentsIn(ctx, roomId), attitude);
    const remembered = attitudeOf(residentsIn(ctx, roomId));
    ctx.log({ type: 'meetingSet', ...underWay(ctx, roomId), attitude: remembered });
  },

  'meeting.talk'(ctx, { roomId }) {
    underWay(ctx, roomId);
    updateMeeting(ctx.db, roomId, { talking: true, surprised: null });
    ctx.log({ type: 'parleyBegun', key: roomOf(ctx, roomId)?.key ?? null });
  },

  'meeting.react'(ctx, { roomId, speakerId }) {
    underWay(ctx, roomId);
    const attitude = rollReaction(ctx, speakerOf(sidesIn(ctx, roomId), speakerId));
    remember(ctx, residentsIn(ctx, roomId), attitude);
  },

  'meeting.withdraw'(ctx, { roomId, chased, dropped, toRoomId }) {
    const { id, surprised } = underWay(ctx, roomId);
    if (chased) dropBait(ctx, dropped);
    const [sides, residents] = [sidesIn(ctx, roomId), residentsIn(ctx, roomId)];
    if (sides.party.length === 0) refuse('Nobody in the party is standing.');
    const chase = chaseFrom(ctx, sides, { surprised, attitude: attitudeOf(residents) });
    const away = !chased || getsAway(ctx, chase, dropped);
    // The runner may have earned a letter.
    for (const character of sides.party.flatMap((one) => characterOf(one) ?? []))
      saveCharacter(ctx.db, character);
    if (!away) return false;
    (roomId === null ? fightRows : meetingRows).remove(ctx.db, id);
    ctx.log({ type: 'partyWithdrew', key: roomOf(ctx, roomId)?.key ?? null });
    if (roomId !== null) partyFlees(ctx, roomId, toRoomId);
    return true;
  },
};
