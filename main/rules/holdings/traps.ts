// The traps of a generated Holding.
import { lines } from '#resources/conditions';
import { STARTER_TRAPS, type StarterTrap } from '#resources/traps';
import type { FeatureDetails } from '#shared/map/model';
import type { Style } from '#shared/map/terms';
import { tierOf } from '../tiers';
import { Random } from './layout/sketch';

/** A die of harm for every two levels, and harder saves from Tier 3. */
export const trapAtLevel = ({ text, linesWith }: StarterTrap, level: number) => ({
  text,
  abilities: lines(linesWith(Math.ceil(level / 2), tierOf(level) > 2 ? ' −1' : ''), 'when sprung'),
});

/** They follow from the seed, as the rest of the map does. */
export function armTraps(
  features: FeatureDetails[],
  { style, seed, level }: { style: Style; seed: string; level: number },
): FeatureDetails[] {
  const random = new Random(`traps ${seed}`);
  const fitting = STARTER_TRAPS.filter(({ styles }) => styles.includes(style));
  return features.map((item) =>
    item.kind === 'trap' ? { ...item, ...trapAtLevel(random.pick(fitting), level) } : item,
  );
}
