import type { Hex } from '#shared/region/hexes';
import type { Random } from '../holdings/layout/sketch';
import { type Ground, ranked } from './ground';
import type { Relief } from './relief';

const HEXES_TO_A_RIVER = 85;
const MOST_RIVERS = 40;
/** Counting only the hexes that are well clear of other rivers. */
const SHORTEST = 3;
/** In the units of height. */
const WINDING = 110;

/** A river ends in a lake, and another leaves it. */
function partedByLakes(course: Hex[], water: Set<Hex>): Hex[][] {
  const reaches: Hex[][] = [[]];
  for (const hex of course) {
    reaches.at(-1)?.push(hex);
    if (water.has(hex)) reaches.push([hex]);
  }
  return reaches.filter((reach) => reach.some((hex) => !water.has(hex)));
}

/** Where each hex drains to: downhill, though not always most steeply, so that rivers wind. */
function drainage(ground: Ground, { below, height, water }: Relief, random: Random) {
  const pull = ground.field(
    (hex) =>
      WINDING * (random.fraction() + 2 * Number(water.has(hex)) - Number(ground.isEdge(hex))) -
      height(hex),
  );
  const sea = new Set(
    ground
      .patchesOf([...water])
      .filter((patch) => patch.some((hex) => ground.isEdge(hex)))
      .flat(),
  );
  const endsIn = (hex: Hex) => sea.has(hex) || ground.isEdge(hex);
  return new Map(
    [...below].map(([hex, lower]) => [hex, endsIn(hex) ? undefined : ranked(lower, pull)[0]]),
  );
}

/** Each rises at the spring that waters the most new land, and ends in water, a river or the edge. */
export function runRivers(ground: Ground, relief: Relief, random: Random, springs: Hex[]): Hex[][] {
  const { below, water } = relief;
  const drains = drainage(ground, relief, random);
  const rivers: Hex[][] = [];
  const [wet, watered] = [new Set<Hex>(), new Set<Hex>()];
  const nextAfter = (hex: Hex) =>
    below.get(hex)?.find((lower) => wet.has(lower)) ?? drains.get(hex);
  const wanted = Math.min(MOST_RIVERS, Math.ceil(ground.hexes.length / HEXES_TO_A_RIVER));
  while (rivers.length < wanted) {
    const gains = new Map<Hex | undefined, number>();
    for (const hex of drains.keys()) {
      const gain = Number(!watered.has(hex) && !water.has(hex));
      gains.set(hex, wet.has(hex) ? 0 : gain + (gains.get(nextAfter(hex)) ?? 0));
    }
    const gainOf = (hex: Hex) => gains.get(hex) ?? 0;
    const [spring] = ranked(springs, gainOf);
    if (spring === undefined || gainOf(spring) < SHORTEST) break;

    const course: Hex[] = [];
    for (let at: Hex | undefined = spring; at !== undefined; ) {
      // It cuts through the neck of any loop.
      const neck = course.findIndex((hex) => ground.around(hex).includes(at ?? hex));
      course.splice(neck + 1, course.length, at);
      at = wet.has(at) ? undefined : nextAfter(at);
    }
    for (const hex of course) wet.add(hex);
    for (const hex of course.flatMap((one) => ground.around(one))) watered.add(hex);
    rivers.push(course);
  }
  return rivers.flatMap((course) => partedByLakes(course, water));
}
