import { z } from 'zod';
import { id } from '../domain/fields';
import {
  alignment,
  featureDetails,
  floorPicture,
  type MapModel,
  point,
  shape,
  squares,
} from '../domain/map';
import type { Mask } from '../map/mask';
import { command, nothing, query, returns } from './define';
import type { PlayersMap } from './screen';

const map = z.object({ holdingId: id });
const pictureBytes = z.instanceof(Uint8Array);

export const mapQueries = {
  'map.view': query(map, returns<MapModel & { id: number; seed: string; feetPerSquare: number }>()),
  'map.forPlayers': query(
    /** `whole` is all that can be reached without finding a secret door, seen or not: of a picture without walls, all of it. */
    map.extend({ whole: z.boolean() }),
    returns<{ map: PlayersMap; mask: Mask | null }>(),
  ),
};

export const mapCommands = {
  'map.paint': command(
    'painting',
    map.extend({ layer: z.enum(['floor', 'cave', 'water']), squares }),
  ),
  'map.erase': command('erasing', map.extend({ squares })),
  /** With a `roomId`, gives that room its shape instead of making a new one. */
  'map.addRoom': command(
    'new room',
    map.extend({ shape, roomId: id.nullable().default(null) }),
    returns<number>(),
  ),
  'map.moveRoom': command(
    'moving a room',
    z.object({ id, by: z.object({ x: z.int(), y: z.int() }) }),
  ),
  'map.addFeature': command('drawing', map.extend(featureDetails.shape), returns<number>()),
  'map.updateFeature': command(
    'map change',
    featureDetails.omit({ kind: true }).partial().extend({ id }),
  ),
  'map.removeFeature': command('erasing', z.object({ id })),
  'map.setPicture': command(
    'floor picture',
    map.extend({
      picture: floorPicture
        .pick({ width: true, height: true })
        .extend({ bytes: pictureBytes })
        .nullable(),
    }),
  ),
  'map.alignPicture': command('aligning the grid', map.extend(alignment.partial().shape)),

  'explore.reveal': command(
    'revealing',
    /** With `area`, each square stands for its whole room or stretch of passage. */
    map.extend({ squares, shown: z.boolean(), area: z.boolean().default(false) }),
  ),
  /** Returns a warning of traps and barred doors met on the way. */
  'explore.leave': command('leaving the Holding', map),
  'explore.moveParty': command(
    'moving the party',
    map.extend({ to: point }),
    returns<string | null>(),
  ),
  'explore.follow': command('going to another Holding', z.object({ featureId: id })),
  /** Returns the room to which wanderers came, if any did. */
  'explore.turn': command('exploration turn', map, returns<number | null>()),
  'explore.lightTorch': command('lighting a torch', nothing),
  'explore.douseTorch': command('putting out the torch', nothing),
};
