// The lie of the land: its heights, its seas and lakes, and which way water runs.
import type { Point } from '#shared/map/squares';
import { boxOfGrid, centreOfHex, type Hex } from '#shared/region/hexes';
import type { Random } from '../holdings/layout/sketch';
import { type Field, type Ground, ranked, topShare } from './ground';

export interface Relief {
  /** With every hollow filled to its brim, so that it never rises on the way to the sea. */
  height: Field;
  water: Set<Hex>;
  /** The neighbours that water can run to from each hex. A hex is listed after all of those. */
  below: Map<Hex, Hex[]>;
}

/** `along` runs from the low side to the high, and `across` beside it, each from about −1 to 1. */
const SHAPES = [
  { sea: 17, rise: (along: number) => along },
  { sea: 16, rise: (along: number, across: number) => 0.8 * along + 0.7 * across ** 2 },
  { sea: 27, rise: (along: number, across: number) => 0.7 * along - 0.9 * across ** 2 },
  { sea: 0, rise: (along: number, across: number) => 0.55 * along + 0.9 * Math.abs(across) },
];

const LEVELS = 1000;
const LAKES_PERCENT = 2;
/** A shallower hollow has silted up. */
const LAKE_DEPTH = 0.02 * LEVELS;
const SMALLEST_SEA = 6;

/** Whole numbers up to `LEVELS`. */
function roughHeights(ground: Ground, random: Random, rise: (typeof SHAPES)[number]['rise']) {
  const box = boxOfGrid(ground.grid);
  const angle = random.fraction() * 2 * Math.PI;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const slope = (at: Point) => {
    const [x, y] = [(2 * (at.x - box.x)) / box.width - 1, (2 * (at.y - box.y)) / box.height - 1];
    return rise(x * cos + y * sin, y * cos - x * sin);
  };
  const lands = ground.noise(random, Math.max(box.width, box.height) / 1.7);
  const ridges = ground.noise(random, 15);
  const knolls = ground.noise(random, 4.5);
  const raw = ground.field(
    (hex) =>
      slope(centreOfHex(ground.grid, hex)) +
      0.3 * lands(hex) -
      0.75 * Math.abs(ridges(hex)) +
      0.16 * knolls(hex),
  );
  const order = ranked(ground.hexes, raw).map(raw);
  const [top = 1, bottom = 0] = [order[0], order.at(-1)];
  return ground.field((hex) => Math.round((LEVELS * (raw(hex) - bottom)) / (top - bottom)));
}

/** Lets water rise from the outlets. It can run back to whatever it covered earlier. */
function flood(ground: Ground, rough: Field, outlets: Hex[]) {
  const waiting = Array.from({ length: LEVELS + 1 }, (): Hex[] => []);
  const met = new Set(outlets);
  const [brims, below] = [new Map<Hex, number>(), new Map<Hex, Hex[]>()];
  for (const hex of outlets) waiting[rough(hex)]?.push(hex);
  for (const [level, hexes] of waiting.entries()) {
    for (const hex of hexes) {
      brims.set(hex, level);
      below.set(
        hex,
        ground.around(hex).filter((other) => below.has(other)),
      );
      for (const next of ground.around(hex).filter((other) => !met.has(other))) {
        met.add(next);
        waiting[Math.max(level, rough(next))]?.push(next);
      }
    }
  }
  return { below, height: (hex: Hex) => brims.get(hex) ?? 0 };
}

export function raiseLand(ground: Ground, random: Random): Relief {
  const shape = random.pick(SHAPES);
  const rough = roughHeights(ground, random, shape.rise);
  const sea = ground
    .patchesOf(topShare(ground.hexes, shape.sea, (hex) => -rough(hex)))
    .filter((patch) => patch.length >= SMALLEST_SEA)
    .flat();
  const edge = ground.hexes.filter((hex) => ground.isEdge(hex));
  // Most of the edge is a watershed, or no river would be longer than the way to it.
  const outlets = sea.length > 0 ? sea : topShare(edge, 12, (hex) => -rough(hex));
  const { below, height } = flood(ground, rough, outlets);
  const depth = (hex: Hex) => height(hex) - rough(hex);
  const lakes = topShare(ground.hexes, LAKES_PERCENT, depth).filter(
    (hex) => depth(hex) >= LAKE_DEPTH && !ground.isEdge(hex),
  );
  return { height, below, water: new Set([...sea, ...lakes]) };
}
