// One model for drawn, generated and pictured maps. Every length is in squares.
import { z } from 'zod';
import { abilities, uses } from '../domain/ability';
import { id } from '../domain/fields';
import { isOnTheSheet, type Point, type Square } from './squares';
import { DOOR_KINDS, FEATURE_KINDS, MAX_MAP_SQUARES, type MapLayer } from './terms';

const OFF_THE_SHEET = 'That is too far from the middle of the map.';

export const coordinate = z.number().min(-1000, OFF_THE_SHEET).max(1000, OFF_THE_SHEET);
export const point = z.object({ x: coordinate, y: coordinate });
export const squares = z
  .array(z.int().refine(isOnTheSheet, OFF_THE_SHEET))
  .max(MAX_MAP_SQUARES ** 2);

const side = z.int().min(1).max(MAX_MAP_SQUARES, 'A map can be at most 500 squares across.');

export const shape = z.union([
  z.object({
    kind: z.enum(['rect', 'ellipse']),
    x: coordinate.int(),
    y: coordinate.int(),
    width: side,
    height: side,
  }),
  z.object({ kind: z.literal('squares'), squares: squares.min(1) }),
]);
export type Shape = z.infer<typeof shape>;

export const featureDetails = point.extend({
  kind: z.enum(FEATURE_KINDS),
  /** Degrees clockwise from east: the line of a door or wall, or the way that stairs lead. */
  angle: z.number(),
  length: z
    .number()
    .positive()
    .max(2 * MAX_MAP_SQUARES),
  door: z.enum(DOOR_KINDS),
  // Not trimmed, since it is saved at every key and the space between two words would be lost.
  text: z.string().max(200, 'The text can be at most 200 characters long.'),
  /** The players know of this secret door, lock, trap or label. */
  known: z.boolean(),
  /** This locked, stuck or barred door, or portcullis, no longer stops the party. */
  opened: z.boolean(),
  /** How this trap was made harmless. */
  spent: z.enum(['disarmed', 'sprung']).nullable(),
  /** The Holding that these stairs or this door lead to. */
  linkId: id.nullable(),
  /** What this trap does when sprung. */
  abilities,
  uses,
});
export type FeatureDetails = z.infer<typeof featureDetails>;

export interface Feature extends FeatureDetails {
  id: number;
}

export const alignment = z.object({
  pixelsPerSquare: z
    .number({ error: 'Give the size of a square in pixels.' })
    .min(4, 'A square is at least 4 pixels.')
    .max(5000, 'A square is at most 5,000 pixels.'),
  /** The pixel at which square 0, 0 begins. */
  offsetX: z.number({ error: 'Give the offset in pixels.' }).min(-5000).max(5000),
  offsetY: z.number({ error: 'Give the offset in pixels.' }).min(-5000).max(5000),
});

export const floorPicture = alignment.extend({
  width: z.int().positive(),
  height: z.int().positive(),
});

export interface FloorPicture extends z.infer<typeof floorPicture> {
  hash: string;
}

export interface MapRoom {
  id: number;
  key: number;
  shape: Shape | null;
}

export interface MapModel extends Record<MapLayer, Square[]> {
  /** Its Holding's. */
  id: number;
  rooms: MapRoom[];
  features: Feature[];
  picture: FloorPicture | null;
  party: Point | null;
}
