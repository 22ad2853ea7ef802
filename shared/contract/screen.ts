import { z } from 'zod';
import { id, name } from '../domain/fields';
import type { Mask } from '../map/mask';
import type { Box } from '../map/squares';
import { command, nothing, query, returns } from './define';
import type { PlayersFight, PlayersMap } from './players';

/** What the players' window receives. */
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
  'handout.show': command('showing a handout', z.object({ id })),
  'handout.remove': command('deleting a handout', z.object({ id })),
};
