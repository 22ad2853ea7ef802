// A place's page, and what is done in a town.
import { z } from 'zod';
import { id } from '../domain/fields';
import { command, query, returns } from './define';

export interface PlacePage {
  id: number;
  name: string;
  town: boolean;
  notes: string;
  hasParty: boolean;
  /** The latest first. */
  visits: { id: number; night: number; arrivedAt: number; leftAt: number | null }[];
}

const one = z.object({ id });

export const townQueries = {
  'town.page': query(one, returns<PlacePage>()),
};

export const townCommands = {
  'town.set': command('change to a place', one.extend({ town: z.boolean() })),
};
