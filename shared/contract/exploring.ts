// The party in a Holding, and what is in front of it.
import { z } from 'zod';
import { required } from '../domain/fields';
import type { Rank } from '../terms';
import type { Tag } from './combat';
import { command, nothing, query, returns } from './define';
import type { CharacterCard } from './party';

export interface Explorer
  extends Pick<CharacterCard, 'id' | 'name' | 'hits' | 'maxHits' | 'conditions'> {
  rank: Rank;
  /** Light, mana, and whatever else is running out. */
  tags: Tag[];
}

export interface PartyStrip {
  /** The group in hand, from the leader back. */
  members: Explorer[];
  /** The saves, and every task that one of them has tried. */
  tasks: string[];
}

export const exploringQueries = {
  'explore.party': query(nothing, returns<PartyStrip>()),
};

export const exploringCommands = {
  /** Everyone in the group who is standing. */
  'explore.everyoneRolls': command('everyone’s roll', z.object({ task: required('The task') })),
};
