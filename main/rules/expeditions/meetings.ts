// Surprise, distance and reaction.
import type { MeetingView } from '#shared/contract/meetings';
import { ATTITUDES, type Attitude, type MeetingSide } from '#shared/domain/meeting';
import type { Monster } from '#shared/domain/monster';
import type { Shape } from '#shared/map/model';
import { squaresOf } from '#shared/map/shapes';
import { boundsOf } from '#shared/map/squares';
import { taskModifiers } from '../abilities/bonuses';
import { type Bearer, has } from '../abilities/powers';
import type { Chase } from '../combat/flight';
import { surprisesOn } from '../combat/surprise';
import { type Ask, by, byGm } from '../dice/dice';
import { total } from '../modifiers';
import type { Play, Setting } from '../play';

/** Those who are on their feet. */
export type Sides = Record<MeetingSide, Bearer[]>;

const FARTHEST = 999;

/** The worst that any of them remembers, or null if none has met the party. */
export const attitudeOf = (residents: Monster[]): Attitude | null =>
  ATTITUDES.find((attitude) => residents.some((one) => one.attitude === attitude)) ?? null;

const isHostile = (attitude: Attitude | null): boolean =>
  attitude === 'attacks' || attitude === 'hostile';

export const attitudeAfterFighting = (before: Attitude | null): Attitude =>
  before === 'attacks' ? before : 'hostile';

export const arePeaceable = (residents: Monster[]): boolean =>
  residents.every(({ attitude }) => attitude === 'civil' || attitude === 'friendly');

/** The party has no need to stop for those whom it knows to be peaceable. */
export function likelyStep(
  residents: Monster[],
  meeting: { feet: number | null; talking: boolean } | undefined,
): MeetingView['likely'] {
  const attitude = attitudeOf(residents);
  if (meeting?.feet) return isHostile(attitude) ? 'fight' : meeting.talking ? null : 'talk';
  return arePeaceable(residents) && !meeting ? null : 'meet';
}

function isSurprised(play: Play, sides: Sides, side: MeetingSide, ask: Ask): boolean {
  const others = side === 'party' ? sides.residents : sides.party;
  const upTo = Math.max(play.rules.surpriseChance, ...others.map(surprisesOn));
  if (upTo === 0 || sides[side].every((one) => has(one, 'never surprised'))) return false;
  const roll = play.dice.roll('d6', ask, (face) => (face <= upTo ? 'surprised' : 'ready'));
  play.log?.({ type: 'sideSurprised', side, roll, upTo });
  return roll.value <= upTo;
}

/** Two sides that are both surprised recover together. */
export function rollSurprise(play: Play, sides: Sides, speaker: Bearer): MeetingSide | null {
  const party = isSurprised(play, sides, 'party', by(speaker.creature, 'the party’s surprise'));
  const residents = isSurprised(play, sides, 'residents', byGm('the residents’ surprise'));
  if (party === residents) return null;
  return party ? 'party' : 'residents';
}

/** No more than the longer side of the room, if they meet inside one. */
export function rollDistance(play: Play, room: Shape | null): number {
  const box = boundsOf(squaresOf(room));
  const size = box ? Math.max(box.width, box.height) * play.rules.feetPerSquare : FARTHEST;
  const roll = play.dice.roll(play.rules.meetingDice, byGm('distance, in feet'));
  const feet = Math.max(1, Math.min(Math.round(roll.value), size, FARTHEST));
  play.log?.({ type: 'distanceRolled', roll, feet });
  return feet;
}

const reactionModifiers = (speaker: Bearer) => taskModifiers(speaker, 'Reaction', 'spirit');

/** Among equals, the first. */
export const bestSpeaker = (party: Bearer[]): Bearer | undefined =>
  party.toSorted((a, b) => total(reactionModifiers(b)) - total(reactionModifiers(a)))[0];

const attitudeAt = ({ rules }: Setting, sum: number): Attitude =>
  ATTITUDES[rules.reactionTable.findLastIndex((from) => sum >= from) + 1] ?? 'attacks';

export function rollReaction(play: Play, speaker: Bearer): Attitude {
  const modifiers = reactionModifiers(speaker);
  const meaning = (value: number) => attitudeAt(play, value + total(modifiers));
  const roll = play.dice.roll('2d6', by(speaker.creature, 'reaction'), meaning);
  const attitude = meaning(roll.value);
  const check = { roll, modifiers };
  play.log?.({ type: 'reactionRolled', speaker: speaker.creature, check, attitude });
  return attitude;
}

/** Only the hostile chase a party that withdraws, and not while they are surprised. */
export function chaseFrom(
  { rules }: Setting,
  { party, residents }: Sides,
  { attitude, surprised }: { attitude: Attitude | null; surprised: MeetingSide | null },
): Chase {
  const isReady = (one: Bearer) =>
    !has(one, 'cannot act') &&
    !has(one, 'cannot move') &&
    (surprised !== 'residents' || has(one, 'never surprised'));
  const pursuers = rules.flight && isHostile(attitude) ? residents.filter(isReady) : [];
  return { fugitives: party, pursuers };
}
