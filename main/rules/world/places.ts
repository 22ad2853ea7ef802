import type { BestiaryEntry } from '#shared/domain/monster';
import type { Style } from '#shared/map/terms';
import type { Hex } from '#shared/region/hexes';
import { MAX_LEVEL } from '#shared/terms';
import { seededDice } from '../dice/seeded';
import { pickMain } from '../holdings/kinds';
import { holdingName } from '../holdings/stocking';
import type { Country } from './country';
import type { Drawer } from './names';

export type Kind = BestiaryEntry & { id: number };

export interface NamedTown {
  name: string;
  hex: Hex;
}

export interface NamedSite extends NamedTown {
  holding: { name: string; level: number; style: Style; seed: string; main: Kind | undefined };
}

export interface Places {
  /** The home town first. */
  towns: NamedTown[];
  /** The nearest to it first. */
  sites: NamedSite[];
}

/** The nearest Holding is of the level given. */
export function namePlaces(
  { towns, sites }: Country,
  drawer: Drawer,
  given: { seed: string; level: number; bestiary: Kind[] },
): Places {
  let unused = given.bestiary;
  return {
    towns: towns.map(({ hex, setting }) => ({ hex, name: drawer.name(`towns-${setting}`) })),
    sites: sites.map(({ hex, style, rise }, i) => {
      const [level, seed] = [Math.min(MAX_LEVEL, given.level + rise), `${given.seed}/${i + 1}`];
      const picked = pickMain(seededDice(`main ${seed}`), unused, { level, style });
      const main = unused.find((kind) => kind === picked);
      // Neighbours differ, but a kind may come again further out.
      unused = given.bestiary.filter((kind) => kind !== main);
      const name = drawer.name('holding-names', (epithet) => holdingName(style, epithet));
      const holding = { name, level, style, seed, main };
      return { hex, name: drawer.name(`places-${style}`), holding };
    }),
  };
}
