// The groups of a party that has split, the bearers of a Trove, and loot.
import { z } from 'zod';
import { id, required } from '../domain/fields';
import { command, nothing, query, returns } from './define';

export interface GroupView {
  /** A group is known by any of its members. */
  characterId: number;
  /** What its token says. */
  mark: string;
  names: string[];
  inHand: boolean;
  /** "room 3", "a passage" or "outside", with the Holding if that is not the one in hand. */
  where: string;
  isLit: boolean;
  hasTrove: boolean;
  /** Unbeaten residents are in its room. */
  hasCompany: boolean;
}

export interface BorneTrove {
  id: number;
  name: string;
  /** Those on their feet. */
  bearers: { id: number; name: string }[];
  /** The whole party bears it. */
  byAll: boolean;
  inHand: boolean;
}

export interface Spoils {
  loot: { roomId: number; words: string[] } | null;
  troves: { id: number; name: string; value: number; isFromElsewhere: boolean }[];
}

export interface GroupsView {
  /** Those in hand. */
  members: { id: number; name: string; canBear: boolean }[];
  /** Empty unless the party has split. */
  groups: GroupView[];
  troves: BorneTrove[];
}

export interface LootView {
  id: number;
  text: string;
  hidden: boolean;
  carrier: string | null;
  /** All of that, for a printed key. */
  inFull: string;
  /** It is neither hidden nor on somebody unbeaten. */
  atHand: boolean;
}

const one = z.object({ id });

export const groupQueries = {
  'groups.view': query(() => nothing, returns<GroupsView>()),
  /** What lies where the group in hand stands, if it is in this Holding. */
  'explore.spoils': query(() => z.object({ holdingId: id }), returns<Spoils>()),
};

export const groupCommands = {
  /** These `go` on, and stay in hand, or else are left to wait. */
  'groups.split': command('splitting the party', () =>
    z.object({ characterIds: z.array(id), go: z.boolean() }),
  ),
  /** With nobody named, the next. Returns the Holding that it is in. */
  'groups.take': command(
    'changing groups',
    () => z.object({ characterId: id.nullable().default(null) }),
    returns<number | null>(),
  ),
  /** Brings a group to the one in hand, wherever it is. */
  'groups.gather': command('rejoining', () => z.object({ characterId: id })),
  'groups.reinforce': command('reinforcements', () => z.object({ fightId: id, characterId: id })),

  /** With nobody named, everyone in hand who is on their feet bears it. */
  'trove.take': command('taking the Trove', () =>
    one.extend({ bearerIds: z.array(id).optional() }),
  ),
  'trove.drop': command('dropping the Trove', () => one),

  'loot.add': command('new loot', () => z.object({ roomId: id, text: required('The loot', 300) })),
  'loot.setHidden': command('loot change', () => one.extend({ hidden: z.boolean() })),
  'loot.remove': command('deleting loot', () => one),
  /** Even if it is hidden, or on somebody unbeaten. */
  'loot.takeOne': command('taking the loot', () => one),
  /** For the party, unless a character is named. */
  'loot.take': command('taking the loot', () =>
    z.object({ roomId: id, characterId: id.nullable().default(null) }),
  ),
};
