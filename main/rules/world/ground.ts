// The hexes that a world is made on, and the few things that every step asks of them.
import { createNoise2D } from 'simplex-noise';
import { centreOfHex, everyHex, type Grid, type Hex, neighboursOf } from '#shared/region/hexes';
import type { Random } from '../holdings/layout/sketch';

/** A number for every hex. */
export type Field = (hex: Hex) => number;

export class Ground {
  readonly grid: Grid;
  readonly hexes: Hex[];
  private readonly neighbours: Map<Hex, Hex[]>;

  constructor(grid: Grid) {
    this.grid = grid;
    this.hexes = everyHex(grid);
    this.neighbours = new Map(this.hexes.map((hex) => [hex, neighboursOf(grid, hex)]));
  }

  around(hex: Hex): Hex[] {
    return this.neighbours.get(hex) ?? [];
  }

  isEdge(hex: Hex): boolean {
    return this.around(hex).length < 6;
  }

  /** Works each hex's number out once. */
  field(numberOf: Field): Field {
    const numbers = new Map(this.hexes.map((hex) => [hex, numberOf(hex)]));
    return (hex) => numbers.get(hex) ?? 0;
  }

  /** Rises and falls smoothly between about −1 and 1, over so many hexes. */
  noise(random: Random, breadth: number): Field {
    const noise = createNoise2D(random.fraction);
    return (hex) => {
      const { x, y } = centreOfHex(this.grid, hex);
      return noise(x / breadth, y / breadth);
    };
  }

  /** The steps to each hex that can be reached from any of these, nearest first. */
  stepsFrom(starts: Hex[], canEnter = (_: Hex) => true): Map<Hex, number> {
    const steps = new Map(starts.map((hex) => [hex, 0]));
    for (const [hex, taken] of steps)
      for (const next of this.around(hex))
        if (!steps.has(next) && canEnter(next)) steps.set(next, taken + 1);
    return steps;
  }

  /** The patches that these hexes form, the largest first. */
  patchesOf(hexes: Hex[]): Hex[][] {
    const left = new Set(hexes);
    const patches: Hex[][] = [];
    for (const start of left) {
      const patch = [...this.stepsFrom([start], (hex) => left.has(hex)).keys()];
      for (const hex of patch) left.delete(hex);
      patches.push(patch);
    }
    return patches.sort((a, b) => b.length - a.length);
  }
}

/** The highest first. */
export const ranked = (hexes: Hex[], score: Field): Hex[] =>
  hexes
    .map((hex) => ({ hex, score: score(hex) }))
    .sort((a, b) => b.score - a.score)
    .map(({ hex }) => hex);

/** The highest-scoring few, in hundredths. Shares, unlike thresholds, suit every seed. */
export const topShare = (hexes: Hex[], percent: number, score: Field): Hex[] =>
  ranked(hexes, score).slice(0, Math.round((hexes.length * percent) / 100));
