// Where the towns stand, and the places that are worth plundering.
import type { Style } from '#shared/map/terms';
import { columnOf, type Hex, hexOf, rowOf, stepsBetween } from '#shared/region/hexes';
import type { Terrain } from '#shared/region/terms';
import type { Random } from '../holdings/layout/sketch';
import { type Field, ranked, topShare } from './ground';
import type { Wilds } from './wilds';

export interface Town {
  hex: Hex;
  setting: 'river' | 'coast' | 'inland';
}

export interface Site {
  hex: Hex;
  style: Style;
  /** How many levels it is above the nearest. */
  rise: number;
}

const LARGEST_POND = 6;

const COMFORT: Partial<Record<Terrain, number>> = { plain: 4, forest: 2, hills: 1 };

const STYLES_IN: Partial<Record<Terrain, Style[]>> = {
  mountains: ['cave', 'cave', 'stronghold'],
  hills: ['cave', 'cave', 'stronghold', 'crypt'],
  forest: ['crypt', 'stronghold', 'cave'],
  'deep forest': ['crypt', 'stronghold', 'cave'],
};
const LOWLAND_STYLES: Style[] = ['crypt', 'crypt', 'stronghold'];

const within = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(most, Math.round(value)));

/** The best hex that is at least `apart` from those taken, or failing that as near to it as can be. */
function bestApart({ ground }: Wilds, hexes: Hex[], taken: Hex[], apart: number, score: Field) {
  const steps = ground.stepsFrom(taken);
  const crowding = (hex: Hex) => Math.max(0, apart - (steps.get(hex) ?? apart));
  const free = hexes.filter((hex) => steps.get(hex) !== 0);
  return ranked(free, (hex) => score(hex) - 100 * crowding(hex)).slice(0, 1);
}

/** The home town is the first: on good land by water, and near the middle. */
export function foundTowns(wilds: Wilds, random: Random, hexes: Hex[]): Town[] {
  const { ground, terrain, rivers } = wilds;
  const { columns, rows } = ground.grid;
  const wet = new Set(rivers.flat());
  const waters = ground.patchesOf(ground.hexes.filter((hex) => terrain.get(hex) === 'water'));
  const sailed = new Set(waters.filter(({ length }) => length > LARGEST_POND).flat());
  const isShore = (hex: Hex) => ground.around(hex).some((next) => sailed.has(next));
  const comfort = (hex: Hex) => COMFORT[terrain.get(hex) ?? 'water'] ?? -4;
  const appeal = ground.field(
    (hex) =>
      comfort(hex) +
      ground.around(hex).reduce((sum, next) => sum + Math.max(0, comfort(next)) / 12, 0) +
      2 * random.fraction() +
      Number(isShore(hex)),
  );
  const middle = hexOf(Math.floor(columns / 2), Math.floor(rows / 2));
  const offCentre = (hex: Hex) =>
    Math.abs(columnOf(hex) - columnOf(middle)) / columns +
    Math.abs(rowOf(hex) - rowOf(middle)) / rows;
  const asHome = (hex: Hex) => appeal(hex) + 5 * Number(wet.has(hex)) - 12 * offCentre(hex);
  const towns = ranked(hexes, asHome).slice(0, 1);
  const apart = within(4, Math.sqrt(hexes.length) / 3.2, 30);
  for (let more = within(1, hexes.length / 100, 9); more > 0; more--) {
    const score = (hex: Hex) => appeal(hex) + Number(wet.has(hex)) - 3 * offCentre(hex);
    towns.push(...bestApart(wilds, hexes, towns, apart, score));
  }
  return towns.map((hex) => ({
    hex,
    setting: isShore(hex) ? 'coast' : wet.has(hex) ? 'river' : 'inland',
  }));
}

/** The home town tills the most. Nobody ploughs a marsh or a hill. */
export function plough({ ground, terrain }: Wilds, random: Random, towns: Hex[]): void {
  for (const [i, town] of towns.entries()) {
    const reach = i === 0 ? 2 : 1;
    for (const [hex, steps] of ground.stepsFrom(
      [town],
      (next) => stepsBetween(ground.grid, town, next) <= reach,
    )) {
      const kind = terrain.get(hex);
      const isTilled = steps < reach || random.oneIn(2);
      if (isTilled && (kind === 'plain' || (kind === 'forest' && steps < reach)))
        terrain.set(hex, 'farmland');
    }
  }
}

interface Settled {
  /** The home town first. */
  towns: Hex[];
  roads: Hex[][];
}

/** From a day's walk outwards, in wild country where there is any, and all round the home town. */
export function hideSites(wilds: Wilds, random: Random, hexes: Hex[], settled: Settled): Site[] {
  const { ground, terrain } = wilds;
  const walk = ground.stepsFrom(settled.towns.slice(0, 1), (hex) => terrain.get(hex) !== 'water');
  const distance = (hex: Hex) => walk.get(hex) ?? 0;
  // Not the very farthest, or the last few would all crowd onto one headland.
  const farthest = distance(topShare(hexes, 3, distance).at(-1) ?? 0);
  const elbowRoom = within(5, Math.sqrt(hexes.length) / 4, 20);
  const paved = new Set(settled.roads.flat());
  const wildness = ground.field(
    (hex) => random.fraction() - (COMFORT[terrain.get(hex) ?? 'water'] ?? 0) / 4,
  );
  const wanted = within(5, hexes.length / 26, 24);
  const sites: Hex[] = [];
  for (let i = 0; i < wanted; i++) {
    const ring = 2 + (farthest - 2) * (i / (wanted - 1)) ** 1.5;
    const others = ground.stepsFrom([...settled.towns, ...sites]);
    const score = (hex: Hex) =>
      wildness(hex) +
      0.7 * Math.min(elbowRoom, others.get(hex) ?? 0) -
      1.2 * Math.abs(distance(hex) - ring) -
      3 * Number(paved.has(hex) || terrain.get(hex) === 'farmland');
    sites.push(...bestApart(wilds, hexes, [...settled.towns, ...sites], 2, score));
  }
  // The low levels come twice, so that a new party has a choice, and none is left out.
  const highest = within(1, sites.length * 0.62, 11);
  return ranked(sites, (hex) => -distance(hex)).map((hex, i) => ({
    hex,
    style: random.pick(STYLES_IN[terrain.get(hex) ?? 'water'] ?? LOWLAND_STYLES),
    rise: Math.floor(highest * (i / Math.max(1, sites.length - 1)) ** 1.25),
  }));
}
