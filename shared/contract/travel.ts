// The party on the region.
import { z } from 'zod';
import { id, name, whole } from '../domain/fields';
import type { Point } from '../map/squares';
import type { Season, TravelHalt } from '../travel-terms';
import { command, nothing, query, returns } from './define';
import type { Try } from './exploring';
import type { MeetingView } from './meetings';

const along = z.number().min(-1e6).max(1e6);

const destination = z.union([
  z.object({ placeId: id }),
  z.object({ at: z.object({ x: along, y: along }) }),
]);
export type Destination = z.infer<typeof destination>;

export interface EncounterView {
  fightId: number;
  text: string;
  /** Null while meetings are switched off. */
  meeting: MeetingView | null;
}

export interface TravelView {
  at: Point;
  /** Where the players believe that they are. Null unless they are lost. */
  believed: Point | null;
  placeId: number | null;
  isInTown: boolean;
  /** The Holding that the group in hand is inside. */
  holdingId: number | null;
  /** Finishes the words "The party is …". */
  where: string;
  /** Where it was last making for, or else home, if it carries a Trove. */
  goal: Destination | null;
  /** One that the party carries. */
  troveId: number | null;
  /** The ids of those that lie where it stands. */
  trovesHere: number[];
  mounted: boolean;
  boat: boolean;
  today: string;
  tomorrow: string;
  /** Null while supplies are not counted, or there is nobody to feed. */
  food: { days: number; forager: Try | null } | null;
  encounter: EncounterView | null;
}

export interface Outlook {
  miles: number;
  minutes: number;
  /** On which it travels. */
  days: number;
  /** Until it arrives, nights included. */
  daysAway: number;
  /** "28 Eelrun 60, 14:00" */
  arrives: string;
  encounter: number;
  /** Null for a party that is lost already. */
  lost: number | null;
  /** Null while supplies are not counted. */
  rations: { needed: number; carried: number } | null;
  /** Who holds the party to half speed. */
  slowed: string[];
}

export interface JourneyPlan {
  name: string;
  placeId: number | null;
  end: Point;
  /** From where the party believes that it is. */
  route: Point[];
  /** Or why it cannot set out. */
  outlook: Outlook | string;
}

export interface WeatherView {
  kinds: string[];
  days: {
    day: number;
    date: string;
    season: Season;
    name: string;
    foul: boolean;
    isRuled: boolean;
  }[];
}

export interface Travelled {
  /** Null when a day has simply passed. */
  halt: TravelHalt | null;
  /** The words of an encounter that brings no monsters. */
  sight?: string;
  placeId: number | null;
}

const to = z.object({ to: destination });

export const travelQueries = {
  /** Null until the party has been put on the region. */
  'travel.view': query(
    () => z.object({ foragerId: id.nullable().default(null) }),
    returns<TravelView | null>(),
  ),
  /** Null if the party is there, or nowhere, or if the place is gone. */
  'travel.plan': query(() => to, returns<JourneyPlan | null>()),
  'travel.weather': query(() => nothing, returns<WeatherView>()),
};

export const travelCommands = {
  'travel.go': command(
    'travel',
    () => to.extend({ whole: z.boolean().default(false) }),
    returns<Travelled>(),
  ),
  'travel.place': command('putting the party on the region', () => to),
  'travel.findWay': command('finding the way', () => nothing),
  'travel.setMeans': command('change of mounts or boat', () =>
    z.object({ mounted: z.boolean(), boat: z.boolean() }).partial(),
  ),
  'travel.forage': command('foraging', () =>
    z.object({ characterId: id.nullable().default(null) }),
  ),
  /** Null gives the day back to the dice. */
  'travel.setWeather': command('change of weather', () =>
    z.object({ day: whole('The day', 0, 100_000_000), name: name.nullable() }),
  ),
  'travel.encounter': command('the encounter', () => nothing, returns<string | null>()),
  'travel.moveOn': command('leaving the encounter', () => nothing),
};
