// One Page Dungeon, by Watabou.

import { z } from 'zod';
import { angleOf, feature } from '#shared/map/features';
import type { FoundHolding, FoundRoom } from '#shared/map/found-holding';
import type { FeatureDetails, Shape } from '#shared/map/model';
import { squaresOf } from '#shared/map/shapes';
import {
  boundsOf,
  centreOf,
  inOrder,
  type Point,
  type Square,
  STEPS,
  squareAt,
} from '#shared/map/squares';
import { MAX_MAP_SQUARES, roomCalled } from '#shared/map/terms';
import { refuse } from '#shared/refusal';
import { capitalised } from '#shared/words';
import type { Reading } from '../found';
import { given, list, shapedLike } from '../shapes';
import {
  blankHolding,
  checkExtent,
  essentials,
  integer,
  keysFor,
  paragraphs,
  point,
  readable,
  shortened,
} from './draft';

const cell = z.object({ x: integer, y: integer });
const span = integer.pipe(z.int().positive());
const rect = cell.extend({
  w: span,
  h: span,
  rotunda: z.coerce.boolean().default(false),
  ending: z.coerce.boolean().default(false),
});
const door = cell.extend({ dir: point, type: integer.default(1) });
const note = z.object({
  text: z.string(),
  ref: z.union([z.string(), z.number()]).nullish(),
  pos: point.optional().catch(undefined),
});
const dungeon = z.looseObject({
  title: z.string().catch(''),
  story: z.string().catch(''),
  rects: z.array(z.unknown()),
});

type Rect = z.infer<typeof rect>;
type Note = z.infer<typeof note>;

const [OPENING, PLAIN, ENTRANCE, GATE] = [0, 1, 3, 5];

const DOOR_TYPES: Record<number, Partial<FeatureDetails>> = {
  [PLAIN]: { door: 'plain' },
  2: { door: 'arch' },
  [ENTRANCE]: { kind: 'stairs', text: 'Entrance' },
  4: { door: 'portcullis' },
  [GATE]: { door: 'locked' },
  6: { door: 'secret' },
  7: { door: 'barred' },
  8: { kind: 'stairs', text: 'Down to the next level' },
  9: { kind: 'stairs', text: 'Steps' },
};

const shapeOf = ({ x, y, w, h, rotunda }: Rect): Shape => ({
  kind: rotunda ? 'ellipse' : 'rect',
  x,
  y,
  width: w,
  height: h,
});

/** Moves the file's coordinates so that the map begins near 0, 0, wherever it was drawn. */
function shifter(rects: Rect[]) {
  const least = (edge: (rect: Rect) => number) =>
    rects.reduce((low, rect) => Math.min(low, edge(rect)), Infinity);
  const [left, top] = [least(({ x }) => x), least(({ y }) => y)];
  checkExtent(-least(({ x, w }) => -x - w) - left, -least(({ y, h }) => -y - h) - top);
  if (rects.reduce((area, { w, h }) => area + w * h, 0) > 4 * MAX_MAP_SQUARES ** 2)
    refuse('This Watabou map is damaged: its rooms lie on top of each other many times over.');
  return <T extends Point>(at: T): T => ({ ...at, x: at.x - left, y: at.y - top });
}

/** Far off the map, a square's number would wrap round onto it. */
const squareOf = (at: Point | undefined): Square =>
  at && Math.max(Math.abs(at.x), Math.abs(at.y)) <= MAX_MAP_SQUARES ? squareAt(at) : -1;

/** Watabou draws no wall between rects that touch or overlap, so together they are one room. */
function chambersOf(rects: Rect[]) {
  const unclaimed = new Set(rects.map(shapeOf).flatMap(squaresOf));
  const chamberAt = new Map<Square, { shape: Shape; ending: boolean; notes: Note[] }>();
  for (const rect of rects) {
    const own = squaresOf(shapeOf(rect));
    const squares = own.filter((square) => unclaimed.delete(square));
    for (const square of squares)
      squares.push(...STEPS.map((step) => square + step).filter((next) => unclaimed.delete(next)));
    const shape: Shape =
      squares.length > own.length ? { kind: 'squares', squares: inOrder(squares) } : shapeOf(rect);
    const chamber = chamberAt.get(own[0] ?? -1) ?? { shape, ending: false, notes: [] };
    chamber.ending ||= rect.ending;
    for (const square of squares) chamberAt.set(square, chamber);
  }
  return chamberAt;
}

/** "A battered strongbox with a key." gives "Battered strongbox". */
function nameFrom({ text }: Note): string {
  const [subject = ''] = shortened(text, 200)
    .replace(/^(an?|the) /i, '')
    .split(
      /[.:;]|(?<=\S \S+),| (?:with|contain(?:ing|s)|holds|hides|hidden|locked in|on|in|at|to|that|which) /,
    );
  return capitalised(shortened(subject, 48));
}

/** Some maps describe the gate before their last rooms with no keyhole, and hold no key to it. */
function hasUnlockedGate(notes: Note[]): boolean {
  const mention = (words: RegExp) => notes.some(({ text }) => words.test(text));
  return mention(/\b(door|gate)\b/i) && !mention(/\b(key|lock)/i);
}

function markOf({ type, dir, ...at }: z.infer<typeof door>): FeatureDetails {
  const { kind = 'door', ...details } = DOOR_TYPES[type] ?? {};
  const angle = angleOf({ x: 0, y: 0 }, dir) + (kind === 'door' ? 90 : 0);
  return feature(kind, centreOf(squareAt(at)), { ...details, angle });
}

export const isWatabou = shapedLike(
  z.object({ rects: given }),
  z.object({ story: given, doors: list }),
);

export function readWatabou(value: unknown, name: string): Reading<FoundHolding> {
  const file = essentials(dungeon, value, 'Watabou');
  const warnings: string[] = [];
  const drawn = readable(rect, file.rects, 'rect', warnings);
  if (drawn.length === 0) refuse('This Watabou map has no rooms that can be read.');
  const holding = blankHolding(name, file.title);
  const shift = shifter(drawn);
  const rects = drawn.map(shift);
  const notes = readable(note, file.notes, 'note', warnings)
    .map((written) => ({ ...written, pos: written.pos && shift(written.pos) }))
    .sort((a, b) => Number(a.ref) - Number(b.ref) || 0);

  // A rect one square wide is a passage, unless something there calls for a key.
  const isWide = ({ w, h, ending }: Rect) => ending || (w > 1 && h > 1);
  const wide = new Set(rects.filter(isWide).map(shapeOf).flatMap(squaresOf));
  const noted = new Set(notes.map(({ pos }) => squareOf(pos)).filter((at) => !wide.has(at)));
  const isRoom = (rect: Rect) =>
    isWide(rect) || squaresOf(shapeOf(rect)).some((square) => noted.has(square));
  const chamberAt = chambersOf(rects.filter(isRoom));
  const floor = new Set(rects.map(shapeOf).flatMap(squaresOf));

  const strays = notes.filter(
    (written) => !chamberAt.get(squareOf(written.pos))?.notes.push(written),
  );
  for (const { ref, text } of strays) {
    const which = ref ?? `“${shortened(text, 30)}”`;
    warnings.push(`Note ${which} lies in no room, so it is in the Holding’s notes.`);
  }
  holding.notes = paragraphs(file.story.trim(), ...strays.map(({ text }) => text));

  const chambers = [...new Set(chamberAt.values())];
  const keys = keysFor(chambers.map(({ notes: [first] }) => Number(first?.ref)));
  holding.rooms = chambers
    .map(
      ({ shape, notes }, i): FoundRoom => ({
        key: keys[i] ?? 0,
        ...roomCalled(notes[0] && nameFrom(notes[0])),
        shape,
        readAloud: '',
        notes: paragraphs(...notes.map(({ text }) => text)),
      }),
    )
    .sort((a, b) => a.key - b.key);
  holding.troveKey = keys[chambers.findIndex(({ ending }) => ending)] ?? null;

  const doors = readable(door, file.doors, 'door', warnings).flatMap((written) => {
    const [item, where] = [shift(written), `The door at ${written.x}, ${written.y}`];
    const square = squareOf(item);
    if (![0, ...STEPS].some((step) => floor.has(square + step))) {
      warnings.push(`${where} touches no floor, and was left out.`);
      return [];
    }
    if (item.type !== OPENING && !DOOR_TYPES[item.type])
      warnings.push(`${where} is of the unknown type ${item.type}, and became a plain door.`);
    floor.add(square);
    return item.type === OPENING ? [] : item;
  });
  const gate = hasUnlockedGate(notes) ? PLAIN : GATE;
  holding.features = doors.map((item) =>
    markOf(item.type === GATE ? { ...item, type: gate } : item),
  );

  const entrance = doors.find(({ type }) => type === ENTRANCE);
  if (entrance) {
    const { x, y, dir } = entrance;
    const outside = squareAt({ x: x - Math.sign(dir.x), y: y - Math.sign(dir.y) });
    // The threshold gets a square of its own above the stairs, where there is room for one.
    const isClear = STEPS.filter((step) => floor.has(outside + step)).length === 1;
    const { width = 0, height = 0 } = boundsOf([...floor, outside]) ?? {};
    const fits = Math.max(width, height) <= MAX_MAP_SQUARES;
    const square = isClear && fits ? outside : squareAt(entrance);
    floor.add(square);
    holding.features.push(
      feature('threshold', centreOf(square), { angle: markOf(entrance).angle }),
    );
  }

  const isOnFloor = (at: Point) => floor.has(squareOf(at));
  const columns = readable(point, file.columns, 'column', warnings).map(shift);
  for (const at of columns.filter((column) => squareOf(column) >= 0))
    holding.features.push(feature('pillar', at));
  holding.water = inOrder(
    readable(point, file.water, 'water square', warnings)
      .map(shift)
      .filter(isOnFloor)
      .map(squareAt),
  );
  holding.floor = inOrder(floor).filter((square) => !chamberAt.has(square));
  return { found: [holding], warnings };
}
