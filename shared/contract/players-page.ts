// The allow-list for the players' page. Pictures are still named by hash here, so this stays in main.
import { z } from 'zod';
import { listOf, mappedFloor, playersGear, playersRecap, playersSheet, words } from './players';
import { playersWorld } from './players-world';

const int = z.int();

export const playersPage = z.object({
  campaign: words,
  night: int,
  date: words,
  ...playersWorld.shape,
  sheets: z.array(playersSheet),
  /** Newest first. */
  recaps: z.array(playersRecap),
  /** The one explored last is first. */
  maps: z.array(z.object({ name: words, ...mappedFloor })),
  /** The players never see a handout's name, which is that of the GM's file. */
  handouts: z.array(z.object({ night: int, hash: z.string() })),
  /** Those that are known to be magic, or to do something. A null holder is the party. */
  items: listOf(playersGear.extend({ holder: words.nullable() })),
  treasury: z.object({
    /** The party's own. Each character's are on their sheet. */
    thalers: int,
    goods: listOf(playersGear),
    troves: listOf(z.object({ name: words, night: int.nullable(), worth: int })),
  }),
});
export type PlayersPage = z.infer<typeof playersPage>;
