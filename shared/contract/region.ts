import { z } from 'zod';
import { id, prose } from '../domain/fields';
import type { Point } from '../map/squares';
import type { Pin } from '../region/chart';
import type { Region, RegionPlace } from '../region/model';
import { MOST_HEXES, TERRAINS, WAY_KINDS, type WayKind } from '../region/terms';
import { command, nothing, query, returns } from './define';
import { hexName, regionGrid } from './found-region';

export interface RegionView extends Region {
  places: (RegionPlace & Pin)[];
  party: Point | null;
  /** The Troves that have been let fall outside any Holding. */
  troves: { id: number; name: string; at: Point }[];
}

function between(what: string, min: number, max: number) {
  const error = `${what} must be a number from ${min} to ${max}.`;
  return z.number({ error }).min(min, { error }).max(max, { error });
}

const hex = z.int().min(0);
const hexList = z.array(hex).max(MOST_HEXES ** 2);
/** Null takes a hex off the map. */
const terrain = z.enum(TERRAINS).nullable();
const shift = between('The picture’s place', -MOST_HEXES, MOST_HEXES);

export const regionQueries = {
  'region.view': query(() => nothing, returns<RegionView>()),
  /** The rivers and roads through a hex. */
  'region.waysAt': query(
    () => z.object({ hex }),
    returns<{ id: number; kind: WayKind; name: string }[]>(),
  ),
};

export const regionCommands = {
  'region.update': command('region change', () =>
    z
      .object({
        name: hexName,
        miles: between('The size of a hex', 0.1, 1000),
        /** The whole sheet's width, where there are no hexes. */
        milesAcross: between('The width in miles', 1, 10_000),
        soleTerrain: z.enum(TERRAINS),
      })
      .partial(),
  ),
  /** Over a picture that has none, they are fitted to its width, and as many rows laid as cover it. */
  'region.layHexes': command('laying out hexes', () => regionGrid),
  'region.removeHexes': command('removing the hexes', () => nothing),
  /** In hexes. */
  'region.alignPicture': command('aligning the picture', () =>
    z
      .object({ x: shift, y: shift, width: between('The picture’s width', 1, MOST_HEXES) })
      .partial(),
  ),
  'region.paint': command('painting terrain', () => z.object({ hexes: hexList, terrain })),
  /** A hex, and all of its terrain that is joined to it. */
  'region.fill': command('filling terrain', () => z.object({ hex, terrain })),
  /** Hexes that are not neighbours are joined by a straight run. */
  'region.addWay': command('new river or road', () =>
    z.object({ kind: z.enum(WAY_KINDS), hexes: z.array(hex).max(2000) }),
  ),
  'region.nameWay': command('naming a river or road', () => z.object({ id, name: hexName })),
  'region.eraseWays': command('erasing rivers and roads', () =>
    z.object({ hexes: hexList, kind: z.enum(WAY_KINDS).nullable().default(null) }),
  ),
  'region.note': command('hex change', () =>
    z.object({ name: hexName, notes: prose }).partial().extend({ hex }),
  ),
  'region.reveal': command('what the players know', () =>
    z.object({ hexes: hexList, known: z.boolean() }),
  ),
  'region.revealPlace': command('what the players know', () =>
    z.object({ id, known: z.boolean() }),
  ),
};
