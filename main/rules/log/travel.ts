import { z } from 'zod';
import { duration } from '#shared/clock';
import type { Span } from '#shared/domain/log';
import { GOINGS, WHERE_ON } from '#shared/travel-terms';
import { count, listOf } from '#shared/words';
import { event } from './define';
import { flag, int, named, roll, text } from './parts';
import { bad, good, say, strong } from './words';

const going = z.enum(GOINGS);
const check = z.object({ roll, upTo: int, going }).nullable();
type Check = z.infer<typeof check>;

const night = z.object({
  rations: int,
  left: int,
  recovered: z.array(z.object({ who: named, hits: int, mana: int })),
});

const joined = (parts: Span[][]): Span[] =>
  parts.filter((part) => part.length > 0).flatMap((part, i) => (i > 0 ? [' · ', ...part] : part));

function riskRow(made: Check, befell: string, spared: string): Span[] {
  if (!made) return [];
  const outcome = made.roll.value <= made.upTo ? bad(befell) : spared;
  return say`${made.roll} ${outcome} (${made.upTo} in 6 ${WHERE_ON[made.going]})`;
}

function nightRow({ rations, left, recovered }: z.infer<typeof night>): Span[] {
  const food = say`${count(rations, 'ration')}, ${left > 0 ? `${left} left` : bad('none left')}`;
  const alike = Map.groupBy(recovered, ({ hits, mana }) =>
    listOf([...(hits > 0 ? [count(hits, 'Hit')] : []), ...(mana > 0 ? [`${mana} mana`] : [])]),
  );
  const gains = [...alike].map(([gain, some]) => {
    const names = some.flatMap(({ who }, i) => say`${i > 0 ? ', ' : ''}${who}`);
    return say`${names} ${some.length > 1 ? 'regain' : 'regains'} ${gain}`;
  });
  return joined([rations > 0 ? food : ['A night’s rest'], ...gains]);
}

export const TRAVEL_EVENTS = {
  travelled: event(
    'note',
    {
      miles: z.number(),
      minutes: int,
      weather: text,
      foul: flag,
      slowed: z.array(named),
      encounter: check,
      lost: check,
      /** Where it then stands, if that is a place. */
      place: named.nullable(),
      /** Null if it was halted before the night was over. */
      night: night.nullable(),
    },
    ({ miles, minutes, weather, foul, slowed, encounter, lost, place, night }) => {
      const far = Math.round(miles);
      const went = far > 0 ? say`travels ${strong(count(far, 'mile'))}` : say`presses on`;
      const hindrances = [...(foul ? ['the weather'] : []), ...slowed.map(({ name }) => name)];
      const slowedBy = hindrances.length > 0 ? `, slowed by ${listOf(hindrances)}` : '';
      return [
        say`The party ${went} in ${weather}${place ? say`, to ${place}` : []}`,
        minutes > 0 && (slowedBy || !night || far === 0)
          ? say`${duration(minutes)}${slowedBy}`
          : [],
        riskRow(lost, 'goes astray, unawares', 'keeps its way'),
        riskRow(encounter, 'an encounter', 'no encounter'),
        night ? nightRow(night) : [],
      ];
    },
  ),

  bearingsFound: event('note', { byHand: flag }, ({ byHand }) => [
    say`The party ${good('finds its bearings')}, and learns that it was lost`,
    byHand ? say`The GM rules it so` : [],
  ]),

  placeFound: event('note', { place: named }, ({ place }) => [say`The party comes upon ${place}`]),

  partyPut: event('ruling', { place: named.nullable(), going }, ({ place, going }) => [
    say`The GM puts the party ${place ? say`at ${place}` : WHERE_ON[going]}`,
  ]),

  meansSet: event('ruling', { mounted: flag, boat: flag }, ({ mounted, boat }) => [
    say`The party goes ${strong(`${mounted ? 'mounted' : 'on foot'}${boat ? ', with a boat' : ''}`)}`,
  ]),

  weatherRuled: event('ruling', { date: text, weather: text }, ({ date, weather }) => [
    say`The GM rules the weather of ${date}: ${strong(weather)}`,
  ]),

  encounterLeft: event('note', { foes: text }, ({ foes }) => [
    say`The party leaves ${strong(foes)} behind`,
  ]),

  foraged: event('note', { who: named, roll: roll.nullable(), rations: int }, (data) => [
    say`${data.who} forages, and finds ${data.rations > 0 ? good(count(data.rations, 'ration')) : bad('nothing')}`,
    data.roll ? say`${data.roll}` : [],
  ]),
};
