import { z } from 'zod';
import { name, prose, whole } from '../domain/fields';
import { STYLES } from '../terms';
import { featureDetails, floorPicture, shape, squares } from './model';

const MAX_ROOMS = 9999;
const MAX_FEATURES = 50_000;

const room = z.object({
  key: whole('A room’s key', 1, MAX_ROOMS),
  name,
  /** The file says nothing of it, so stocking may furnish it. */
  unnamed: z.boolean(),
  shape: shape.nullable(),
  readAloud: prose,
  notes: prose,
});
export type FoundRoom = z.infer<typeof room>;

/** A map read from a file, before it is any campaign's. */
export const foundHolding = z.object({
  kind: z.literal('holding'),
  name,
  notes: prose,
  wanderers: prose,
  style: z.enum(STYLES).nullable(),
  floor: squares,
  cave: squares,
  water: squares,
  rooms: z.array(room).max(MAX_ROOMS, 'A map can have at most 9,999 rooms.'),
  /** The key of the room that the Trove belongs in. */
  troveKey: z.int().nullable(),
  features: z
    .array(featureDetails)
    .max(MAX_FEATURES, 'A map can have at most 50,000 walls, doors and other marks.'),
  picture: floorPicture.extend({ bytes: z.instanceof(Uint8Array) }).nullable(),
});
export type FoundHolding = z.infer<typeof foundHolding>;
