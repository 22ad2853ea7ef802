// The screen's part of the allow-list.

import { z } from 'zod';
import type { Mask } from '../map/mask';
import type { Spot } from '../map/tokens';
import { PHASES } from '../terms';
import { playersMap, words } from './players';
import { playersWorld } from './players-world';

const [int, flag] = [z.int(), z.boolean()];
const names = z.array(words).transform((all) => all.filter(Boolean));

/** A sentence in pieces, so that names can be bold and dice drawn as dice. */
const phrase = z.array(
  z.union([
    z.object({ plain: words }),
    z.object({ strong: words }),
    z.object({ die: z.number(), counts: flag }),
  ]),
);
export type Phrase = z.infer<typeof phrase>;

export const HEALTH = [
  'unhurt',
  'hurt',
  'badly hurt',
  'down',
  'dead',
  'fled',
  'surrendered',
] as const;

const playersUnit = z.object({
  name: words,
  /** "7 of 12 Hits", or "3 unhurt, 1 badly hurt". */
  state: words,
  /** From 0 to 1, where the players may know it. */
  health: z.number().nullable(),
  /** Of each of them, the soundest first, so that the order tells nothing. */
  figures: z.array(z.enum(HEALTH)),
  conditions: names,
  acting: flag,
  out: flag,
  /** One of the party, who has a card already. */
  hasCard: flag,
});
export type PlayersUnit = z.infer<typeof playersUnit>;

const playersFight = z.object({
  round: int,
  phase: z.enum(PHASES),
  phases: z.array(z.enum(PHASES)),
  /** In this phase, in order. */
  toAct: names,
  /** Those of the party whose phase is yet to come. */
  later: names,
  sides: z.array(z.object({ name: words, friendly: flag, units: z.array(playersUnit) })),
  lastRoll: z.object({ told: phrase, dice: phrase }).nullable(),
  /** The foes' other blows that landed in the same flurry, oldest first. */
  flurry: z.array(phrase),
});
export type PlayersFight = z.infer<typeof playersFight>;

const member = z.object({
  name: words,
  title: words,
  hits: int,
  maxHits: int,
  acting: flag,
  /** Conditions, wounds and the like. */
  troubles: names,
  /** Light, mana, arrows and the like. */
  notes: names,
  level: int,
  /** What the next level takes, in a few words and in full. Empty for a hireling. */
  next: z.object({ brief: words, full: words }),
  /** Null in the last Tier. */
  nextTier: z.object({ tier: int, levelsOff: int }).nullable(),
});
export type Member = z.infer<typeof member>;

const moment = z.object({
  lineId: int,
  tone: z.enum(['good', 'bad']),
  caption: words,
  headline: words,
  detail: words,
});
export type Moment = z.infer<typeof moment>;

const point = z.object({ x: z.number(), y: z.number() });

const camera = z.object({
  /** What is to be in view, in squares. At true scale only its middle counts. */
  focus: point.extend({ width: z.number(), height: z.number() }),
  turns: int,
  /** The display's diagonal, while a square is to be one inch. */
  inches: z.number().nullable(),
  ping: point.nullable(),
});
export type Camera = z.infer<typeof camera>;

const surround = z.object({
  place: words,
  time: words,
  date: words,
  light: words,
  party: z.array(member),
  moment: moment.nullable(),
});
export type Surround = z.infer<typeof surround>;

const mask = z.custom<Mask | null>();

const { region, town, rumours } = playersWorld.shape;
const between = surround.extend({ deeds: names, rumours });

/** What the screen is to show. Pictures are still named by hash here, so this stays in main. */
export const playersScreen = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('blank') }),
  between.extend({ kind: z.literal('party') }),
  between.extend({ kind: z.literal('region'), chart: region.unwrap().shape.chart }),
  between.extend({ kind: z.literal('town'), wares: town.unwrap().shape.wares }),
  surround.extend({ kind: z.literal('map'), deeds: names, map: playersMap, mask, camera }),
  surround.extend({
    kind: z.literal('fight'),
    fight: playersFight,
    map: playersMap.nullable(),
    mask,
    camera: camera.nullable(),
  }),
  surround.extend({ kind: z.literal('handout'), hash: z.string() }),
]);
export type Showing = z.infer<typeof playersScreen>;

/** What is passing, and so is not in the campaign's file. */
export interface Cues {
  /** The log has had its moments as far as this line. Null asks for none. */
  since: number | null;
  ping: Spot | null;
}

export const NO_CUES: Cues = { since: null, ping: null };
