import { z } from 'zod';
import type { Ability } from '../domain/ability';
import { id } from '../domain/fields';
import {
  alignment,
  featureDetails,
  floorPicture,
  type MapModel,
  shape,
  squares,
} from '../map/model';
import { LIGHTS } from '../supply-terms';
import { command, nothing, query, returns } from './define';
import type { HoldingView } from './holdings';

const map = z.object({ holdingId: id });
const pictureBytes = z.instanceof(Uint8Array);

export interface MapView extends MapModel {
  seed: string;
  feetPerSquare: number;
  /** The room that the party is in, or else the one that it would enter first. */
  roomAtHand: number | null;
}

/** What the GM has written of a door, stairs or a trap. */
export interface Remark {
  id: number;
  /** The room that it is in or nearest to. */
  roomId: number | null;
  /** "North, locked door" */
  title: string;
  text: string;
  abilities: Ability[];
}

export const mapQueries = {
  'map.view': query(() => map, returns<MapView>()),
  /** For print: its notes are plain words, with each link by its name today. */
  'map.key': query(() => map, returns<HoldingView & { remarks: Remark[] }>()),
};

export const mapCommands = {
  'map.paint': command('painting', () =>
    map.extend({ layer: z.enum(['floor', 'cave', 'water']), squares }),
  ),
  'map.erase': command('erasing', () => map.extend({ squares })),
  /** With a `roomId`, gives that room its shape instead of making a new one. */
  'map.addRoom': command(
    'new room',
    () => map.extend({ shape, roomId: id.nullable().default(null) }),
    returns<number>(),
  ),
  'map.moveRoom': command('moving a room', () =>
    z.object({ id, by: z.object({ x: z.int(), y: z.int() }) }),
  ),
  'map.addFeature': command('drawing', () => map.extend(featureDetails.shape), returns<number>()),
  'map.updateFeature': command('map change', () =>
    featureDetails.omit({ kind: true }).partial().extend({ id }),
  ),
  'map.removeFeature': command('erasing', () => z.object({ id })),
  'map.setPicture': command('floor picture', () =>
    map.extend({
      picture: floorPicture
        .pick({ width: true, height: true })
        .extend({ bytes: pictureBytes })
        .nullable(),
    }),
  ),
  'map.alignPicture': command('aligning the grid', () => map.extend(alignment.partial().shape)),

  'explore.reveal': command('revealing', () =>
    /** With `area`, each square stands for its whole room or stretch of passage. */
    map.extend({ squares, shown: z.boolean(), area: z.boolean().default(false) }),
  ),
  'explore.leave': command('leaving the Holding', () => map),
  /** Returns the room to which wanderers came, if any did. */
  'explore.turn': command('exploration turn', () => map, returns<number | null>()),
  'explore.lightTorch': command('lighting a torch', () =>
    z.object({ kind: z.enum(LIGHTS).optional() }),
  ),
  'explore.douseTorch': command('putting out the torch', () => nothing),
};
