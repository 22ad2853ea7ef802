// What the readers of regions have in common: from a file's own coordinates to a region.

import type { FoundRegion } from '#shared/contract/found-region';
import type { Point } from '#shared/map/squares';
import { refuse } from '#shared/refusal';
import { boxAround } from '#shared/region/chart';
import {
  columnOf,
  type Grid,
  type Hex,
  hexNumber,
  hexOf,
  isPointed,
  lineOfHexes,
  rowOf,
  tooManyHexes,
} from '#shared/region/hexes';
import { cutWays, type HexNote, terrainRows } from '#shared/region/model';
import { type Layout, MOST_HEXES, type Terrain, type WayKind } from '#shared/region/terms';
import { count, listOf, nameKey } from '#shared/words';
import { titleOfFile } from '../file-names';
import type { Reading } from '../found';
import { paragraphs, shortened } from '../maps/draft';

/** A path may run this far off the map and still come back by the right hexes. It is even, to keep the layout. */
const BEYOND = 300;
const MOST_STEPS = 200_000;

const SHIFTED: Record<Layout, Layout> = {
  'odd-q': 'even-q',
  'even-q': 'odd-q',
  'odd-r': 'even-r',
  'even-r': 'odd-r',
};

/** "a, b and 3 more" */
export function someOf(things: Iterable<string>): string {
  const all = [...things].map((thing) => shortened(thing, 30));
  return listOf(all.length > 8 ? [...all.slice(0, 6), `${all.length - 6} more`] : all);
}

type Place = FoundRegion['places'][number];

/** A point here is a column and a row as the file counts them. */
export class RegionDraft {
  readonly grid: Grid;
  /** The file's own column and row for the first hex. */
  readonly corner: Point;
  readonly terrain = new Map<Hex, Terrain>();
  readonly unknownWords = new Set<string>();
  readonly ways: FoundRegion['ways'] = [];
  private readonly places = new Map<string, Place>();
  private readonly notes = new Map<Hex, HexNote>();
  private steps = 0;

  constructor(layout: Layout, points: Point[]) {
    if (points.length === 0) refuse('This map has no hexes.');
    const { x, y, width, height } = boxAround(points, 0);
    const isShifted = (isPointed({ layout }) ? y : x) % 2 !== 0;
    this.corner = { x, y };
    this.grid = {
      layout: isShifted ? SHIFTED[layout] : layout,
      columns: width + 1,
      rows: height + 1,
    };
    if (Math.max(width, height) >= MOST_HEXES) refuse(tooManyHexes(this.grid));
  }

  /** Null outside the grid. */
  find({ x, y }: Point): Hex | null {
    const [column, row] = [x - this.corner.x, y - this.corner.y];
    const isInside = column >= 0 && row >= 0 && column < this.grid.columns && row < this.grid.rows;
    return isInside ? hexOf(column, row) : null;
  }

  /** A second name for a hex goes in its notes. */
  note(hex: Hex, name: string, notes = ''): void {
    const old = this.notes.get(hex);
    const fits = !old?.name && name.length <= 80;
    if (!name && (old?.notes ?? '').includes(notes)) return;
    this.notes.set(hex, {
      hex,
      name: old?.name || shortened(name, 80),
      notes: paragraphs(old?.notes, !fits && name, notes),
    });
  }

  /** One with no name, or with another's, is told apart by its hex. */
  place(place: Place, sort: string): void {
    const own = shortened(place.name, 80);
    const numbered = `${shortened(own || sort, 60)} ${hexNumber(place.hex)}`;
    let name = own && !this.places.has(nameKey(own)) ? own : numbered;
    for (let n = 2; this.places.has(nameKey(name)); n++) name = `${numbered} (${n})`;
    this.places.set(nameKey(name), { ...place, name });
  }

  /** Straight from each point to the next, with −1 for each hex outside the grid. */
  hexesAlong(points: Point[], kind?: WayKind): Hex[] {
    const { layout, columns, rows } = this.grid;
    const wider = { layout, columns: columns + 2 * BEYOND, rows: rows + 2 * BEYOND };
    const within = (value: number, length: number) =>
      Math.max(0, Math.min(length - 1, value + BEYOND));
    const stops = points.map(({ x, y }) =>
      hexOf(within(x - this.corner.x, wider.columns), within(y - this.corner.y, wider.rows)),
    );
    const own = (hex: Hex) => this.find(this.pointOf(hex, BEYOND)) ?? -1;
    const shuns = (hex: Hex) => kind === 'road' && this.terrain.get(own(hex)) === 'water';
    const run = stops.flatMap((stop, i) => {
      const leg = i === 0 ? [stop] : lineOfHexes(wider, stops[i - 1] ?? stop, stop, shuns).slice(1);
      this.steps += leg.length;
      if (this.steps > MOST_STEPS)
        refuse(`Its rivers and roads run through more than ${count(MOST_STEPS, 'hex', 'hexes')}.`);
      return leg;
    });
    return run.map(own);
  }

  /** It is cut wherever it leaves the map, so the terrain must come first. */
  path(kind: WayKind, name: string, points: Point[]): void {
    const hexes = this.hexesAlong(points, kind);
    this.ways.push(
      ...cutWays([{ kind, name: shortened(name, 80), hexes }], (hex) => this.terrain.has(hex)),
    );
  }

  pointOf(hex: Hex, less = 0): Point {
    return { x: columnOf(hex) + this.corner.x - less, y: rowOf(hex) + this.corner.y - less };
  }

  finish(title: string, fileName: string, warnings: string[]): Reading<FoundRegion> {
    const { grid, ways, unknownWords } = this;
    const unknown = `These are no terrain or site that Trovekeeper knows, so a hex with nothing else is plain: ${someOf([...unknownWords].map((word) => `“${word}”`))}.`;
    const region: FoundRegion = {
      kind: 'region',
      name: shortened(title.trim() || titleOfFile(fileName) || 'Imported region', 80),
      grid,
      terrain: terrainRows(grid, (hex) => this.terrain.get(hex) ?? null),
      ways,
      notes: [...this.notes.values()],
      places: [...this.places.values()],
    };
    return {
      found: [region],
      warnings: [...(unknownWords.size > 0 ? [unknown] : []), ...warnings],
    };
  }
}
