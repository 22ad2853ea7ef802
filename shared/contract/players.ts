// The allow-list: all that the players may be given. Each of their outputs is parsed by its schema
// here, which drops any field that it does not name and the secrets of any that it does.

import { z } from 'zod';
import { id } from '../domain/fields';
import type { Drawing } from '../map/drawing';
import type { Mask } from '../map/mask';
import type { Point } from '../map/squares';
import type { Token } from '../map/tokens';
import { openWords } from '../markup';
import { LAYOUTS, PIN_KINDS, WAY_KINDS } from '../region/terms';
import { ARMOURS, STATS, STATUSES } from '../terms';
import { nothing, query, returns } from './define';

export const words = z.string().transform(openWords);
const [int, flag] = [z.int(), z.boolean()];

/** Whatever has a name that is all secret is left out, so that not even its place shows. */
export const listOf = <Item extends z.ZodType<{ name: string }>>(item: Item) =>
  z.array(item).transform((items) => items.filter(({ name }) => name !== ''));

export interface PlayersMap {
  drawing: Drawing;
  party: Point | null;
  tokens?: Token[];
  /** The floor is a picture, so only marks are drawn over it. */
  pictured: boolean;
}

/** The rules build the geometry from what has been seen, so it is taken as it comes. */
export const playersMap = z
  .custom<PlayersMap>()
  .transform(({ drawing, party, tokens = [], pictured }) => {
    const marks = drawing.marks
      .map((mark) => ({ ...mark, text: openWords(mark.text) }))
      .filter(({ kind, text }) => kind !== 'label' || text !== '');
    return { drawing: { ...drawing, marks }, party, tokens, pictured };
  });

const point = z.object({ x: z.number(), y: z.number() });

/** The hexes and places that they know. */
export const playersRegion = z.object({
  extent: point.extend({ width: z.number(), height: z.number() }),
  miles: z.number(),
  grid: z.object({ layout: z.enum(LAYOUTS), columns: int, rows: int }).nullable(),
  terrain: z.array(z.string()),
  ways: z.array(z.object({ kind: z.enum(WAY_KINDS), name: words, hexes: z.array(int) })),
  names: listOf(z.object({ name: words, at: point })),
  pins: listOf(
    z.object({ name: words, at: point, kind: z.enum(PIN_KINDS), level: int.nullable() }),
  ),
  party: point.nullable(),
});

export const playersRegionPrint = z.object({ title: words, chart: playersRegion.nullable() });

export const mappedFloor = { map: playersMap, mask: z.custom<Mask | null>() };

export const playersPrint = z.object({ title: words, ...mappedFloor });

export const playersRecap = z.object({
  number: int,
  title: words,
  when: words,
  present: listOf(z.object({ name: words, player: words })),
  /** Markdown, without links or pictures. */
  story: words,
  /** A sentence or two each. */
  events: z.array(words),
});
export type PlayersRecap = z.infer<typeof playersRecap>;

const playersPowers = z.array(z.object({ rule: words, name: words, left: words }));

export const playersGear = z.object({
  name: words,
  quantity: int,
  magic: flag,
  remarks: words,
  powers: playersPowers,
});

export const playersSheet = z.object({
  name: words,
  player: words,
  hireling: flag,
  status: z.enum(STATUSES),
  portrait: z.string().nullable(),
  title: words,
  level: int,
  tier: int,
  stats: z.record(z.enum(STATS), z.object({ score: int, modifier: int })),
  hits: int,
  maxHits: int,
  fc: int,
  speed: z.number(),
  armour: z.enum(ARMOURS),
  shield: flag,
  mana: int,
  maxMana: int,
  thalers: int,
  saves: listOf(z.object({ name: words, stat: z.enum(STATS), chance: z.number(), needs: int })),
  tasks: listOf(z.object({ name: words, letters: int, master: flag })),
  accomplishments: listOf(z.object({ name: words, fulfilled: flag, reward: words })),
  wounds: listOf(z.object({ name: words, effect: words, lasts: words })),
  conditions: listOf(z.object({ name: words, effect: words, lasts: words })),
  gear: listOf(playersGear),
  spells: listOf(z.object({ name: words, summary: words, text: words, spent: flag })),
  style: words,
  techniques: playersPowers,
});
export type PlayersSheet = z.infer<typeof playersSheet>;

export const playersSheets = z.object({
  campaign: words,
  night: int,
  date: words,
  sheets: z.array(playersSheet),
});
export type PlayersSheets = z.infer<typeof playersSheets>;

export const playersQueries = {
  /** The recap as Markdown, for the clipboard. */
  'night.forPlayers': query(() => z.object({ id }), returns<string>()),
  'map.forPlayers': query(
    () =>
      /** `whole` is all that can be reached without finding a secret door, seen or not. */
      z.object({ holdingId: id, whole: z.boolean() }),
    returns<z.infer<typeof playersPrint>>(),
  ),
  'region.forPlayers': query(() => nothing, returns<z.infer<typeof playersRegionPrint>>()),
  'sheets.forPlayers': query(
    () => z.object({ characterIds: z.array(id) }),
    returns<PlayersSheets>(),
  ),
};
