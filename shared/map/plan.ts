import type { Feature, FloorPicture, MapModel } from '../domain/map';
import { isUnfound, lineOf } from './features';
import {
  type Box,
  centreOf,
  edgeBetween,
  type Point,
  type Segment,
  type Square,
  STEPS,
  squareAt,
  squaresIn,
  squaresOf,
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
    this.floor = new Set([...map.floor, ...map.cave, ...this.roomAt.keys(), ...pictured]);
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

  /** As it looks from one side: a door is a door, whether or not anything is drawn behind it. */
  sight(from: Square, to: Square): Passage {
    const barrier = this.barriers.get(edgeBetween(from, to));
    return barrier?.kind === 'door' && !isUnfound(barrier)
      ? barrier
      : this.seemingPassage(from, to);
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

  /** The room that a square is in, or else its stretch of passage as far as the doors. */
  areaAround(square: Square): Square[] {
    const roomId = this.roomAt.get(square);
    if (roomId !== undefined)
      return [...this.roomAt].flatMap(([other, id]) => (id === roomId ? other : []));
    return [
      ...this.flood(
        [square],
        (from, to) => !this.roomAt.has(to) && this.passage(from, to) === 'open',
      ).keys(),
    ];
  }
}
