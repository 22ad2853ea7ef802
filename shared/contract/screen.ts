// What the players' window may receive. A field that is not here cannot reach it.
import { z } from 'zod';
import { id, name } from '../domain/fields';
import type { Drawing } from '../map/drawing';
import type { Mask } from '../map/mask';
import type { Box, Point } from '../map/squares';
import type { Phase } from '../terms';
import { command, nothing, query, returns } from './define';

export interface PlayersMap {
  drawing: Drawing;
  party: Point | null;
  /** The floor is a picture, so only marks are drawn over it. */
  pictured: boolean;
}

export interface PlayersUnit {
  name: string;
  /** "7 of 12 Hits", or "3 unhurt, 1 bloodied". */
  state: string;
  /** From 0 to 1, where the players may know it. */
  health: number | null;
  conditions: string[];
  acting: boolean;
  out: boolean;
}

export interface PlayersFight {
  round: number;
  phase: Phase;
  phases: Phase[];
  sides: { name: string; friendly: boolean; units: PlayersUnit[] }[];
}

/** What is to be shown. Pictures are still named by hash here, so this stays in main. */
export type Showing =
  | { kind: 'blank' }
  | { kind: 'fight'; fight: PlayersFight }
  | { kind: 'map'; map: PlayersMap; mask: Mask | null }
  | { kind: 'handout'; hash: string };

export type PlayersView =
  | { kind: 'blank' }
  | { kind: 'fight'; fight: PlayersFight }
  | { kind: 'map'; map: PlayersMap; picture: { place: Box; bytes: Uint8Array } | null }
  | { kind: 'handout'; bytes: Uint8Array };

export const screenSettings = z.object({
  /** `auto` follows play: a fight while there is one, and the map otherwise. */
  show: z.enum(['auto', 'map', 'fight', 'handout']),
  blank: z.boolean(),
  exactHits: z.boolean(),
  handoutId: id.nullable(),
});
export type ScreenSettings = z.infer<typeof screenSettings>;

export const screenQueries = {
  'screen.settings': query(
    nothing,
    returns<ScreenSettings & { handouts: { id: number; name: string; picture: string }[] }>(),
  ),
  /** A sentence for the GM, who may not be able to see the television. */
  'screen.status': query(nothing, returns<string>()),
  /** What the GM's window must cut from the floor picture, where the party is. */
  'screen.mask': query(nothing, returns<Mask | null>()),
};

export const screenCommands = {
  'screen.set': command('', screenSettings.partial()),
  'handout.add': command('new handout', z.object({ name, bytes: z.instanceof(Uint8Array) })),
  'handout.remove': command('deleting a handout', z.object({ id })),
};
