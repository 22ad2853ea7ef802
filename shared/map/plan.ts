import { isUnfound, lineOf } from './features';
import type { Feature, FloorPicture, MapModel } from './model';
import { squaresOf } from './shapes';
import {
  type Box,
  centreOf,
  edgeBetween,
  nearest,
  type Point,
  type Segment,
  type Square,
  STEPS,
  squareAt,
  squaresIn,
  walk,
} from './squares';

type Drawn = Pick<MapModel, 'floor' | 'cave' | 'rooms' | 'features' | 'picture'>;

/** How two neighbouring squares meet. */
export type Passage = 'open' | 'wall' | Feature;

export function boxOfPicture({
  width,
  height,
  pixelsPerSquare: size,
  offsetX,
  offsetY,
}: Omit<FloorPicture, 'hash'>): Box {
  return { x: -offsetX / size, y: -offsetY / size, width: width / size, height: height / size };
}

/** Only walls can say where a picture may be walked. */
export const isUnwalledPicture = ({ picture, features }: Drawn): boolean =>
  picture !== null && features.every(({ kind }) => kind !== 'wall');

function crosses([a, b]: Segment, [c, d]: Segment): boolean {
  const cross = (p: Point, q: Point, r: Point, s: Point) =>
    (q.x - p.x) * (s.y - r.y) - (q.y - p.y) * (s.x - r.x);
  const turn = cross(a, b, c, d);
  const within = (share: number) => share > -1e-6 && share < 1 + 1e-6;
  return (
    Math.abs(turn) > 1e-6 && within(cross(a, c, c, d) / turn) && within(cross(a, c, a, b) / turn)
  );
}

/** What follows from a map: where the floor is, whose it is, and what lies between its squares. */
export class Plan {
  readonly floor: Set<Square>;
  readonly cave: Set<Square>;
  /** Where rooms overlap, the later one has the square. */
  readonly roomAt = new Map<Square, number>();
  private readonly barriers = new Map<number, Feature>();
  /** The squares of a picture that are floor only because no wall says otherwise. */
  private readonly unmarked: Set<Square>;
  private unwalled: Set<Square> | undefined;

  constructor(map: Drawn) {
    this.cave = new Set(map.cave);
    for (const { id, shape } of map.rooms.toSorted((a, b) => a.id - b.id)) {
      for (const square of squaresOf(shape)) {
        this.roomAt.set(square, id);
        if (shape?.kind !== 'squares') this.cave.delete(square);
      }
    }
    const walls = map.features.filter(({ kind }) => kind === 'wall');
    const pictured =
      map.picture && !isUnwalledPicture(map) ? squaresIn(boxOfPicture(map.picture)) : [];
    const marked = new Set([...map.floor, ...map.cave, ...this.roomAt.keys()]);
    this.unmarked = new Set(pictured.filter((square) => !marked.has(square)));
    this.floor = marked.union(this.unmarked);
    for (const barrier of [...walls, ...map.features.filter(({ kind }) => kind === 'door')])
      this.bar(barrier);
  }

  /** A door in the middle of a square stands on both of the edges through it. */
  private bar(barrier: Feature): void {
    const line = lineOf(barrier);
    const near = walk(squareAt(line[0]), squareAt(line[1])).flatMap((square) => [
      square,
      ...STEPS.map((step) => square + step),
    ]);
    for (const square of new Set(near)) {
      for (const step of STEPS) {
        if (crosses(line, [centreOf(square), centreOf(square + step)]))
          this.barriers.set(edgeBetween(square, square + step), barrier);
      }
    }
  }

  /** Rooms that touch have a wall between them, unless they are caves. */
  isPartition(a: Square, b: Square): boolean {
    const [first, second] = [this.roomAt.get(a), this.roomAt.get(b)];
    return (
      first !== undefined &&
      second !== undefined &&
      first !== second &&
      !(this.cave.has(a) && this.cave.has(b))
    );
  }

  passage(from: Square, to: Square): Passage {
    if (!this.floor.has(from) || !this.floor.has(to)) return 'wall';
    const barrier = this.barriers.get(edgeBetween(from, to));
    if (barrier) return barrier.kind === 'door' ? barrier : 'wall';
    return this.isPartition(from, to) ? 'wall' : 'open';
  }

  /** As the players take it: a secret door is a wall until it is found. */
  seemingPassage(from: Square, to: Square): Passage {
    const passage = this.passage(from, to);
    return typeof passage === 'object' && isUnfound(passage) ? 'wall' : passage;
  }

  /** The square of a point, unless a door or a wall lies between the point and that square's middle. */
  squareToStandAt(point: Point): Square {
    const own = squareAt(point);
    const lines = STEPS.flatMap(
      (step) => this.barriers.get(edgeBetween(own, own + step)) ?? [],
    ).map(lineOf);
    const isClear = (square: Square) =>
      !lines.some((line) => crosses(line, [point, centreOf(square)]));
    if (isClear(own)) return own;
    const others = STEPS.map((step) => own + step).filter(
      (next) => this.floor.has(next) && isClear(next),
    );
    return nearest(others, point) ?? own;
  }

  /** Whether or not anything is drawn behind it. */
  doorBetween(a: Square, b: Square): Feature | undefined {
    const barrier = this.barriers.get(edgeBetween(a, b));
    return barrier?.kind === 'door' ? barrier : undefined;
  }

  /** As it looks from one side: a door is a door, even with nothing behind it. */
  sight(from: Square, to: Square): Passage {
    const door = this.doorBetween(from, to);
    return door && !isUnfound(door) ? door : this.seemingPassage(from, to);
  }

  /** The number of steps to every square that can be reached. */
  flood(
    starts: Square[],
    canStep = (from: Square, to: Square) => this.passage(from, to) !== 'wall',
  ): Map<Square, number> {
    const steps = new Map(
      starts.filter((square) => this.floor.has(square)).map((square) => [square, 0]),
    );
    for (const [square, taken] of steps) {
      for (const step of STEPS) {
        if (!steps.has(square + step) && canStep(square, square + step))
          steps.set(square + step, taken + 1);
      }
    }
    return steps;
  }

  /** Whatever can be reached from the edge of the picture without meeting a wall or a door. */
  private findUnwalled(): Set<Square> {
    if (this.unmarked.size === 0) return this.unmarked;
    const isGap = (from: Square, to: Square) => !this.barriers.has(edgeBetween(from, to));
    const rim = [...this.floor].filter((square) =>
      STEPS.some((step) => !this.floor.has(square + step) && isGap(square, square + step)),
    );
    return this.unmarked.intersection(
      this.flood(rim, (from, to) => this.floor.has(to) && isGap(from, to)),
    );
  }

  /** Floor that the GM has drawn, marked or walled in. The rest of a picture may show anything. */
  isCharted(square: Square): boolean {
    this.unwalled ??= this.findUnwalled();
    return this.floor.has(square) && !this.unwalled.has(square);
  }

  /** The room that a square is in, or else its stretch of passage, as far as any wall or door. */
  areaAround(square: Square): Square[] {
    const roomId = this.roomAt.get(square);
    const joins = (from: Square, to: Square) =>
      this.roomAt.get(to) === roomId && this.isCharted(to) && this.passage(from, to) === 'open';
    return this.isCharted(square) ? [...this.flood([square], joins).keys()] : [];
  }

  /** The parts into which walls and doors divide a room, the largest first. */
  partsOf(roomId: number): Square[][] {
    const left = new Set([...this.roomAt].flatMap(([square, id]) => (id === roomId ? square : [])));
    const parts: Square[][] = [];
    for (const square of left) {
      const part = this.areaAround(square);
      for (const taken of part) left.delete(taken);
      parts.push(part);
    }
    return parts.sort((a, b) => b.length - a.length);
  }
}
