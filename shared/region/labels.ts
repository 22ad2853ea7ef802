import type { Box, Point } from '../map/squares';

/** In ems of the map's bold serif. Text is squeezed to this, so an estimate is enough. */
export function widthOf(text: string): number {
  const em = (letter: string) => {
    if (/[ ilj.,'’!:;|]/.test(letter)) return 0.27;
    if (/[ftrsI-]/.test(letter)) return 0.38;
    if (/[mwMW]|[\u2e80-\u{10ffff}]/u.test(letter)) return 0.88;
    return /\p{Lu}/u.test(letter) ? 0.64 : 0.51;
  };
  return [...text].reduce((sum, letter) => sum + em(letter), 0);
}

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const boxAt = ({ x, y }: Point, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.7, 1],
  [-0.7, 1],
  [0.7, -1],
  [-0.7, -1],
] as const;

/** Hands out room on a map, first come first served, so that nothing overlaps. */
export class Room {
  private readonly taken = new Map<number, Box[]>();
  private readonly cell: number;
  private readonly bounds: Box;

  /** `cell` is about the size of a label, and nothing is put outside `bounds`. */
  constructor(cell: number, bounds: Box) {
    this.cell = cell;
    this.bounds = bounds;
  }

  /** Two cells may share a number, which costs only a few more comparisons. */
  private cellsOf({ x, y, width, height }: Box): number[] {
    const { cell } = this;
    const cells: number[] = [];
    for (let column = Math.floor(x / cell); column <= (x + width) / cell; column++)
      for (let row = Math.floor(y / cell); row <= (y + height) / cell; row++)
        cells.push(row * 1024 + column);
    return cells;
  }

  isFree(box: Box): boolean {
    return !this.cellsOf(box).some((cell) =>
      this.taken.get(cell)?.some((other) => overlap(box, other)),
    );
  }

  take(box: Box): void {
    for (const cell of this.cellsOf(box)) {
      if (!this.taken.has(cell)) this.taken.set(cell, []);
      this.taken.get(cell)?.push(box);
    }
  }

  /** The middle of a free box that is `clear` away from a point, or else null. `centred` tries the point first. */
  find(near: Point, clear: number, width: number, height: number, centred: boolean): Point | null {
    const { bounds } = this;
    for (const [across, down] of centred ? [[0, 0] as const, ...SIDES] : SIDES) {
      const wanted = near.x + across * (clear + width / 2);
      const at = {
        x: Math.max(bounds.x + width / 2, Math.min(bounds.x + bounds.width - width / 2, wanted)),
        y: near.y + down * (clear + height / 2),
      };
      const box = boxAt(at, width, height);
      if (box.y < bounds.y || box.y + height > bounds.y + bounds.height) continue;
      if (!this.isFree(box)) continue;
      this.take(box);
      return at;
    }
    return null;
  }
}
