import { z } from 'zod';
import { duration } from '#shared/clock';
import { ATTITUDES, BAITS, MEETING_SIDES, type MeetingSide } from '#shared/domain/meeting';
import { count, listOf } from '#shared/words';
import { event } from './define';
import { check, flag, int, named, roll, text } from './parts';
import { bad, checkRow, good, say, strong } from './words';

const [side, attitude] = [z.enum(MEETING_SIDES), z.enum(ATTITUDES)];
/** Of the room. Null on the road. */
const key = int.nullable();
const band = z.object({ name: text, plural: text, count: int });

const SIDE_IS: Record<MeetingSide, string> = { party: 'The party is', residents: 'They are' };

export function describeRestocking(bands: z.infer<typeof band>[], healed: number): string {
  const comers = bands.map((some) => count(some.count, some.name, some.plural));
  return [
    comers.length > 0 && `adds ${listOf(comers)}`,
    healed > 0 && `heals ${count(healed, 'survivor')}`,
  ]
    .filter(Boolean)
    .join(', and ');
}

export const MEETING_EVENTS = {
  sideSurprised: event('roll', { side, roll, upTo: int }, ({ side, roll, upTo }) => [
    say`${SIDE_IS[side]} ${roll.value > upTo ? 'not surprised' : (side === 'party' ? bad : good)('surprised')}`,
    say`${roll} surprised on ${upTo} or less`,
  ]),

  distanceRolled: event('roll', { roll, feet: int }, ({ roll, feet }) => [
    say`They meet at ${strong(`${feet} ft`)}`,
    say`${roll}${feet < roll.value ? ', but the room is smaller' : ''}`,
  ]),

  reactionRolled: event('roll', { speaker: named, check, attitude }, (data) => [
    say`Their reaction to ${data.speaker}: ${strong(data.attitude)}`,
    checkRow(data.check),
  ]),

  meetingSet: event(
    'ruling',
    { surprised: side.nullable(), feet: int, attitude: attitude.nullable() },
    ({ surprised, feet, attitude }) => [
      say`The GM sets the meeting`,
      say`${surprised ? SIDE_IS[surprised] : 'Nobody is'} surprised · ${feet} ft${attitude ? ` · ${attitude}` : ''}`,
    ],
  ),

  parleyBegun: event('note', { key }, ({ key }) => [
    say`The party talks with ${key === null ? 'those whom it has met' : `those in room ${key}`}`,
  ]),

  partyWithdrew: event('note', { key }, ({ key }) => [
    say`The party withdraws${key === null ? '' : ` from room ${key}`}`,
  ]),

  baitDropped: event('fight', { bait: z.enum(BAITS) }, ({ bait }) => [
    say`Those who flee drop ${strong(bait)}`,
  ]),

  pursuitOutrun: event('fight', { feet: int, against: int }, ({ feet, against }) => [
    say`Those who flee are ${good('too fast')} to be caught`,
    say`${feet} ft against ${against} ft`,
  ]),

  flightRolled: event('fight', { who: named, check, away: flag }, ({ who, check, away }) => [
    say`${who} runs: ${away ? good('they get away') : bad('they are caught')}`,
    checkRow(check),
  ]),

  residentsFled: event(
    'note',
    { fled: int, key: int, room: text, warned: int },
    ({ fled, key, room, warned }) => [
      say`${count(fled, 'resident has', 'residents have')} fled to room ${key}, ${strong(room)}`,
      warned > 0 ? say`${count(warned, 'other is', 'others are')} warned` : [],
    ],
  ),

  holdingRestocked: event(
    'note',
    { holding: named, minutes: int, bands: z.array(band), healed: int },
    ({ holding, minutes, bands, healed }) => [
      say`${holding} is restocked after ${duration(minutes)}`,
      say`That ${describeRestocking(bands, healed)}`,
    ],
  ),
};
