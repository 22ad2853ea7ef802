import { z } from 'zod';
import { id, name } from '../domain/fields';
import type { Mask } from '../map/mask';
import type { Box } from '../map/squares';
import { command, nothing, query, returns } from './define';
import type { Moment, Showing } from './players-screen';

export interface ScreenPicture {
  /** The same for the same bytes, so that they are decoded once. */
  key: string;
  bytes: Uint8Array;
  /** Where it lies on the map. A handout lies on none. */
  place: Box | null;
}

type Sent<Scene> = Scene extends { kind: 'blank' }
  ? Scene
  : Omit<Scene, 'mask' | 'hash' | 'moment'> & {
      picture: ScreenPicture | null;
      moment: Omit<Moment, 'lineId'> | null;
    };

/** What the players' window receives. */
export type PlayersView = Sent<Showing>;

/** The players' window and the diagonal of its display, in CSS pixels. */
export interface Pane {
  width: number;
  height: number;
  diagonal: number;
}

export const screenSettings = z.object({
  /** `auto` follows play. Any other is pinned, for as long as there is such a thing to show. */
  show: z.enum(['auto', 'party', 'region', 'town', 'map', 'fight', 'handout']),
  blank: z.boolean(),
  exactHits: z.boolean(),
  handoutId: id.nullable(),
});
export type ScreenSettings = z.infer<typeof screenSettings>;

const NO_DIAGONAL = 'The diagonal must be from 10 to 200 inches.';
const [along, across] = [z.number().min(-5000).max(5000), z.number().positive().max(5000)];
const frame = z.object({
  holdingId: id,
  box: z.object({ x: along, y: along, width: across, height: across }),
});

export const mapSettings = z.object({
  inches: z.number(NO_DIAGONAL).min(10, NO_DIAGONAL).max(200, NO_DIAGONAL).nullable(),
  /** A square is one inch. */
  toScale: z.boolean(),
  /** Quarter turns, clockwise. */
  turns: z.int().min(0).max(3),
  /** That Holding's map is locked still on this. */
  frame: frame.nullable(),
});
export type MapSettings = z.infer<typeof mapSettings>;

export interface Handout {
  id: number;
  name: string;
  picture: string;
  shownNight: number | null;
}

export const screenQueries = {
  'screen.settings': query(
    () => nothing,
    returns<ScreenSettings & MapSettings & { locked: boolean; handouts: Handout[] }>(),
  ),
  /** A sentence for the GM, who may not be able to see the television. */
  'screen.status': query(() => nothing, returns<string>()),
  /** What the GM's window must cut from the floor picture, where the party is. */
  'screen.mask': query(() => nothing, returns<Mask | null>()),
};

export const screenCommands = {
  'screen.set': command('', () => screenSettings.partial()),
  'screen.setMap': command('', () => mapSettings.omit({ frame: true }).partial()),
  /** Holds the map as it is now, or lets it follow the party again. */
  'screen.lock': command('', () => z.object({ locked: z.boolean() })),
  'screen.frame': command('', () => frame),
  'handout.add': command('new handout', () => z.object({ name, bytes: z.instanceof(Uint8Array) })),
  'handout.update': command('change to a handout', () =>
    z.object({ id, name: name.optional(), seen: z.boolean().optional() }),
  ),
  'handout.show': command('showing a handout', () => z.object({ id })),
  'handout.remove': command('deleting a handout', () => z.object({ id })),
};
