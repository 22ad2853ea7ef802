import { z } from 'zod';
import { id } from '../domain/fields';
import { command, nothing, query, returns } from './define';
import { newHolding } from './holdings';
import { type Forecast, forecasting } from './lab';

export const course = z.object({
  /** Otherwise the party takes the shortest way. */
  everyRoom: z.boolean(),
  /** A share of the party's maximum Hits. */
  turnsBackBelow: z.number().min(0).max(1),
});

const conduct = course.extend(forecasting.omit({ shown: true }).shape);
/** How a forecast's party behaves, in fights and between them. */
export type Conduct = z.infer<typeof conduct>;

interface Toll {
  /** The chance that the party meets it. The rest are for a party that does. */
  met: number;
  hits: number;
  death: number;
}

export interface RoomToll extends Toll {
  roomId: number;
  key: number;
  name: string;
}

export interface HoldingForecast
  extends Pick<Forecast, 'runs' | 'margin' | 'anyDeath' | 'tactics' | 'uncounted'> {
  /** With no Trove to fetch, to succeed is to get through every room and out. */
  goal: 'trove' | 'rooms';
  endings: Record<'success' | 'turnedBack' | 'allLost', number>;
  /** The rooms that cost anything, each with the traps on the way to it, in the order of their keys. */
  rooms: RoomToll[];
  wanderers: Toll;
  assumptions: string[];
}

export const AIMS = ['easy', 'fair', 'deadly'] as const;
export type Aim = (typeof AIMS)[number];

export interface Aiming {
  /** From 0 to 1. */
  progress: number;
  reached: {
    /** What `holding.create` needs in order to make this very Holding. */
    recipe: Pick<z.infer<typeof newHolding>, 'seed' | 'garrison'>;
    forecast: HoldingForecast;
    /** Which way it falls short, when no number of residents comes near the aim. */
    miss: 'too easy' | 'too hard' | null;
  } | null;
}

export const holdingForecastJobs = {
  'forecast.holding': query(() => z.object({ holdingId: id, conduct }), returns<HoldingForecast>()),
  'forecast.aim': query(
    () =>
      newHolding
        .pick({ level: true, style: true, seed: true, kindId: true })
        .extend({ aim: z.enum(AIMS), conduct }),
    returns<Aiming>(),
  ),
};

export const holdingForecastQueries = {
  'course.settings': query(() => nothing, returns<z.infer<typeof course>>()),
};

export const holdingForecastCommands = {
  'course.set': command('', () => course.partial()),
};
