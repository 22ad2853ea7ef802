import { z } from 'zod';
import { diceText, id, name, whole } from '../domain/fields';
import type { LogEntry } from '../domain/log';
import type { LightKind } from '../supply-terms';
import { DICE_MODES, type DiceMode } from '../terms';
import { command, nothing, query, returns } from './define';
import { bench } from './lab';

export const nightNumber = whole('The game night', 1, 99_999);
export const firstDay = whole('The day', 1, 9_999_999);

export const position = z.object({
  view: z.enum([
    'party',
    'advancement',
    'holdings',
    'combat',
    'journal',
    'treasury',
    'library',
    'lab',
    'rules',
  ]),
  /** The sheet that is open in the Party view. */
  sheetId: id.nullable(),
  trackId: id.nullable(),
  /** The place that is picked out in the atlas. */
  placeId: id.nullable().default(null),
  /** The place whose page is open, unless a Holding's is. */
  placePageId: id.nullable().default(null),
  hex: z.int().nullable().default(null),
  holdingId: id.nullable(),
  roomId: id.nullable(),
  mode: z.enum(['draw', 'stock', 'explore']).default('stock'),
  /** Null is Travel where there are hexes or the party is on the map, and otherwise Draw. */
  regionMode: z.enum(['draw', 'travel']).nullable().default(null),
  fightId: id.nullable(),
  journal: z
    .object({
      page: z.enum(['prep', 'night', 'log', 'note']),
      id: id.nullable(),
      /** The line to show in a night's log. */
      lineId: id.optional(),
    })
    .nullable(),
  library: z.object({
    section: z.enum(['bestiary', 'spells', 'items', 'conditions', 'tables']),
    id: id.nullable(),
  }),
  lab: z.enum(['dice', 'duels', 'house-rules', 'guests']),
  bench: bench.nullable().default(null),
});
export type Position = z.infer<typeof position>;

export interface Overview {
  name: string;
  night: number;
  /** That night has been started. */
  playing: boolean;
  /** None has ended yet, so the campaign can still choose its first day. */
  firstNight: boolean;
  minute: number;
  /** Minutes left in the torch or lantern, or 0. */
  torch: number;
  light: LightKind;
  diceMode: DiceMode;
  /** Characters with a level to take or a Tier they can open. */
  rising: number;
  runningFights: number;
  /** Somebody has died, and the GM has yet to deal with it. */
  mourning: boolean;
}

/** Apart from the overview, since every command changes it. */
export interface Steps {
  undo: string | null;
  redo: string | null;
  canReroll: boolean;
}

export const campaignQueries = {
  'campaign.overview': query(() => nothing, returns<Overview>()),
  'campaign.steps': query(() => nothing, returns<Steps>()),
  'campaign.position': query(() => nothing, returns<Position>()),
  'log.recent': query(
    () => z.object({ limit: z.int().min(1).max(100_000) }),
    returns<{ entries: LogEntry[]; more: boolean }>(),
  ),
  'dice.preview': query(
    () => z.object({ expression: z.string() }),
    returns<{ min: number; max: number | null; mean: number } | null>(),
  ),
};

export const campaignCommands = {
  'campaign.update': command('campaign change', () =>
    z.object({ name, night: nightNumber, day: firstDay }).partial(),
  ),
  'campaign.newScene': command('new scene', () => nothing),
  'campaign.setPosition': command('', () => position),
  'dice.roll': command('roll', () => z.object({ expression: diceText }), returns<number>()),
  'dice.setMode': command('', () => z.object({ mode: z.enum(DICE_MODES) })),
};

/** Each returns the label of the step it touched. */
export const historyCalls = {
  'history.undo': query(() => nothing, returns<string>()),
  'history.redo': query(() => nothing, returns<string>()),
  'history.reroll': query(() => nothing, returns<string>()),
};
