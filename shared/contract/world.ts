// Generating a world to play in.
import { z } from 'zod';
import { line, whole } from '../domain/fields';
import type { RegionChart } from '../region/chart';
import { command, query, returns } from './define';

/** A smaller one has no room for its places, and a larger one would be nearly empty. */
const side = (what: string) => whole(`The ${what} of a generated region`, 12, 100);

export const WORLD_SIZES = {
  small: { columns: 16, rows: 12 },
  medium: { columns: 24, rows: 16 },
  large: { columns: 36, rows: 24 },
  vast: { columns: 60, rows: 40 },
};

const recipe = z.object({
  /** Empty takes one from the campaign's own seed, and a different one for each `draw`. */
  seed: line('The seed', 60).default(''),
  draw: z.int().default(0),
  columns: side('columns').default(WORLD_SIZES.medium.columns),
  rows: side('rows').default(WORLD_SIZES.medium.rows),
});

export interface WorldPreview {
  seed: string;
  name: string;
  /** Its first pin is the home town. */
  chart: RegionChart;
  factions: string[];
  /** What generating it would take the place of, as a sentence. */
  replaces: string | null;
}

export const worldQueries = {
  /** Exactly what `world.generate` would make. */
  'world.preview': query(() => recipe, returns<WorldPreview>()),
};

export const worldCommands = {
  /** Returns the home town's id. */
  'world.generate': command('generating a world', () => recipe, returns<number>()),
};
