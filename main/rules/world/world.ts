// A whole world as plain data. It follows from its seed and the library, and from no other dice.
import { type Hex, neighboursOf, stepsBetween } from '#shared/region/hexes';
import type { Land } from '#shared/region/model';
import { seededDice } from '../dice/seeded';
import { Random } from '../holdings/layout/sketch';
import type { Tables } from '../tables/rolling';
import { type Cast, castWorld } from './cast';
import { type Country, generateCountry } from './country';
import { Drawer } from './names';
import { type Kind, namePlaces, type Places } from './places';

export interface World extends Places, Cast {
  land: Land;
  mainland: Hex[];
  /** What anyone who lives there would know. */
  known: Hex[];
}

interface Recipe {
  seed: string;
  columns: number;
  rows: number;
  /** Of the nearest Holding. */
  level: number;
}

interface Library {
  tables: Tables;
  bestiary: Kind[];
  /** Whatever already has a name. */
  named: { name: string }[];
}

/** The home town's fields, the roads, and what can be seen from the other towns. */
function commonKnowledge({ grid, towns, ways }: Country): Hex[] {
  const seen = (hexes: Hex[]) => hexes.flatMap((hex) => [hex, ...neighboursOf(grid, hex)]);
  const hexes = towns.map(({ hex }) => hex);
  const roads = ways.flatMap((way) => (way.kind === 'road' ? way.hexes : []));
  return [...new Set([...seen(seen(hexes.slice(0, 1))), ...seen(hexes), ...roads])];
}

export function generateWorld({ seed, columns, rows, level }: Recipe, library: Library): World {
  const country = generateCountry(seed, columns, rows);
  const { grid, terrain, ways, mainland } = country;
  const { bestiary } = library;
  const drawer = new Drawer(seededDice(`names ${seed}`), library.tables, library.named);
  const land = { name: drawer.name('region-names'), grid, terrain, ways, notes: [] };
  const places = namePlaces(country, drawer, { seed, level, bestiary });
  const cast = castWorld({ ...places, grid, drawer, bestiary, random: new Random(`cast ${seed}`) });
  return { land, mainland, known: commonKnowledge(country), ...places, ...cast };
}

/** Where a place from before the world goes: the nearest hex of the mainland that is not taken. */
export function footingFor({ land, mainland }: World, hex: Hex, taken: Set<Hex>): Hex {
  const away = (other: Hex) => stepsBetween(land.grid, hex, other) + (taken.has(other) ? 1000 : 0);
  return mainland.reduce((best, other) => (away(other) < away(best) ? other : best));
}
