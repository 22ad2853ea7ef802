// The Random Dungeon Generator at donjon.
import { z } from 'zod';
import { along, feature } from '#shared/map/features';
import type { FoundHolding } from '#shared/map/found-holding';
import type { FeatureDetails, Shape } from '#shared/map/model';
import { heartOf, squaresOf } from '#shared/map/shapes';
import {
  boundsOf,
  centreOf,
  inOrder,
  type Square,
  STEPS,
  sideBetween,
  squareAt,
  walk,
} from '#shared/map/squares';
import type { DoorKind } from '#shared/map/terms';
import { refuse } from '#shared/refusal';
import type { FoundTable, Reading } from '../found';
import { given, list, shapedLike } from '../shapes';
import * as text from './donjon-text';
import {
  blankHolding,
  checkExtent,
  essentials,
  integer,
  paragraphs,
  readable,
  shortened,
} from './draft';

/** The masks that donjon uses, for a file that leaves any of them out. */
const BITS = {
  room: 0x2,
  corridor: 0x4,
  room_id: 0xffc0,
  arch: 0x1_0000,
  door: 0x2_0000,
  locked: 0x4_0000,
  trapped: 0x8_0000,
  secret: 0x10_0000,
  portcullis: 0x20_0000,
  stair_down: 0x40_0000,
  stair_up: 0x80_0000,
};
type Bit = keyof typeof BITS;

const dungeon = z.looseObject({
  cells: z.array(z.array(integer.nullable())),
  cell_bit: z.record(z.string(), integer).nullish(),
  details: text.labelledWords,
  wandering_monsters: z.unknown().optional(),
  settings: z
    .object({
      name: text.words,
      dungeon_layout: text.words,
      bleed: z.coerce.number().int().default(0),
    })
    .prefault({}),
});
type Dungeon = z.infer<typeof dungeon>;

const SIDES = ['north', 'east', 'south', 'west'] as const;
const way = text.place.extend({ dir: z.enum(SIDES), key: text.words });
const corridorFeature = z.object({
  key: text.words,
  summary: text.words,
  detail: text.words,
  marks: z.array(text.place).default([]),
});

const angleTo = (side: (typeof SIDES)[number]): number => SIDES.indexOf(side) * 90 - 90;

/** The open cells, and a way to ask what each is. */
function gridOf({ cells, cell_bit, settings }: Dungeon) {
  const masks = { ...BITS, ...cell_bit };
  const open = new Map<Square, number>();
  const doorBits = masks.arch | masks.door | masks.locked | masks.trapped | masks.secret;
  const stairBits = masks.stair_down | masks.stair_up;
  const isOpen = masks.room | masks.corridor | masks.portcullis | doorBits | stairBits;
  for (const [y, row] of cells.entries())
    for (const [x, bits] of row.entries())
      if (bits && bits & isOpen) open.set(squareAt({ x, y }), bits);
  const bitsAt = (square: Square, bit: Bit) => (open.get(square) ?? 0) & masks[bit];
  return {
    floor: new Set(open.keys()),
    has: (square: Square, bit: Bit) => bitsAt(square, bit) !== 0,
    roomAt: (square: Square) =>
      bitsAt(square, 'room') && bitsAt(square, 'room_id') / (masks.room_id & -masks.room_id),
    at({ row, col }: z.infer<typeof text.place>, bleed = settings.bleed): Square {
      const [x, y] = [col + bleed, row + bleed];
      return cells[y]?.[x] === undefined ? -1 : squareAt({ x, y });
    },
  };
}
type Grid = ReturnType<typeof gridOf>;

function shapeOf(squares: Square[], isRound: boolean): Shape {
  const box = boundsOf(squares);
  if (!box || box.width * box.height > squares.length) return { kind: 'squares', squares };
  return { kind: isRound ? 'ellipse' : 'rect', ...box };
}

/** A round room's cells are square, and its doors may open on a corner that the curve cuts off. */
function cornersInUse({ floor }: Grid, squares: Square[], shape: Shape): Square[] {
  const [cells, inside] = [new Set(squares), new Set(squaresOf(shape))];
  const leadsOut = (square: Square) =>
    STEPS.some((step) => floor.has(square + step) && !cells.has(square + step));
  return squares
    .filter((square) => !inside.has(square) && leadsOut(square))
    .flatMap((square) => walk(square, squareAt(heartOf(shape))))
    .filter((square) => !inside.has(square));
}

function doorKind(grid: Grid, square: Square, description: string): DoorKind | undefined {
  const plain = (['secret', 'portcullis', 'locked', 'arch'] as const).find((bit) =>
    grid.has(square, bit),
  );
  if (plain || !(grid.has(square, 'door') || grid.has(square, 'trapped'))) return plain;
  if (/\blocked\b/i.test(description)) return 'locked';
  if (/\bbarred\b/i.test(description)) return 'barred';
  return /\bstuck\b/i.test(description) ? 'stuck' : 'plain';
}

const trap = (square: Square, what: string) =>
  feature('trap', centreOf(square), { text: shortened(what, 200) });

/** From the cells, where a door is once, however many rooms list it. */
function doorsOf(grid: Grid, rooms: text.Room[]): FeatureDetails[] {
  const listed = rooms.flatMap(({ doors }) => doors);
  const described = new Map(listed.map((item) => [grid.at(item), item]));
  return [...grid.floor].flatMap((square) => {
    const written = described.get(square);
    const door = doorKind(grid, square, written?.desc ?? '');
    if (!door) return [];
    const runsAcross = grid.floor.has(square - 1) && grid.floor.has(square + 1);
    const mark = feature('door', centreOf(square), {
      door,
      angle: runsAcross ? 90 : 0,
      text: written ? shortened(text.describeDoor(written), 200) : '',
    });
    const isTrapped = written?.trap || grid.has(square, 'trapped');
    return isTrapped ? [trap(square, written?.trap ?? ''), mark] : mark;
  });
}

/** donjon's walls are whole cells, so rooms that touch are open to each other. */
function archesOf({ floor, roomAt }: Grid): FeatureDetails[] {
  return [...floor].filter(roomAt).flatMap((square) =>
    STEPS.filter((step) => step > 0 && roomAt(square + step))
      .filter((step) => roomAt(square + step) !== roomAt(square))
      .map((step) => along('door', sideBetween(square, square + step), { door: 'arch' })),
  );
}

/** The stairs, and a threshold at the first way out or else on the stairs up. */
function waysOf(grid: Grid, file: Dungeon, warnings: string[]): FeatureDetails[] {
  const onFloor = (list: unknown, noun: string) =>
    readable(way, list, noun, warnings).flatMap((item) => {
      const square = grid.at(item);
      if (grid.floor.has(square)) return { ...item, square };
      warnings.push(`The ${noun} at row ${item.row}, column ${item.col} is not on the floor.`);
      return [];
    });
  const stairs = onFloor(file.stairs, 'stair');
  // `dir` points from the stairs into the corridor, and from an egress out of the dungeon.
  const marks = stairs.map(({ square, dir, key }) =>
    feature('stairs', centreOf(square), {
      angle: angleTo(dir) + (key === 'up' ? 0 : 180),
      text: key === 'up' ? 'Up' : 'Down',
    }),
  );
  const exits = onFloor(file.egress, 'exit').map(({ square, dir }) => {
    const step = STEPS[SIDES.indexOf(dir)] ?? 1;
    let end = square;
    while (grid.floor.has(end + step)) end += step;
    return feature('threshold', centreOf(end), { angle: angleTo(dir) + 180 });
  });
  const up = stairs.find(({ key }) => key === 'up');
  const [threshold = up && feature('threshold', centreOf(up.square), { angle: angleTo(up.dir) })] =
    exits;
  const others = exits.slice(1).map((exit) => feature('label', exit, { text: 'Way out' }));
  return [...marks, ...(threshold ? [threshold] : []), ...others];
}

function addRooms(
  holding: FoundHolding,
  grid: Grid,
  listed: text.Room[],
  warnings: string[],
): void {
  const isCave = holding.style === 'cave';
  const cellsOf = Map.groupBy(grid.floor, grid.roomAt);
  const passages = [cellsOf.get(0) ?? []];
  const byId = new Map(listed.map((room) => [room.id, room]));
  for (const key of inOrder([...cellsOf.keys(), ...byId.keys()]).filter((id) => id > 0)) {
    const [room = text.bareRoom(key), squares] = [byId.get(key), cellsOf.get(key)];
    if (!squares) warnings.push(`Room ${key} has no squares on the map. Draw it where you like.`);
    const shape: Shape | undefined =
      squares &&
      (isCave ? { kind: 'squares', squares } : shapeOf(squares, room.shape === 'circle'));
    holding.rooms.push({ key, shape: shape ?? null, ...text.textOfRoom(room) });
    if (squares && shape?.kind === 'ellipse') passages.push(cornersInUse(grid, squares, shape));
    const [danger, spot] = [room.contents?.detail.trap, squaresOf(shape ?? null).at(-2)];
    if (danger && spot) holding.features.push(trap(spot, danger));
  }
  if (isCave) holding.cave = [...grid.floor];
  else holding.floor = inOrder(passages.flat());
}

export const isDonjon = shapedLike(
  z.object({ cell_bit: given }),
  z.object({ cells: list, rooms: given }),
);

export function readDonjon(value: unknown, name: string): Reading<FoundHolding | FoundTable> {
  const file = essentials(dungeon, value, 'donjon');
  const { cells, settings } = file;
  checkExtent(
    cells.reduce((widest, row) => Math.max(widest, row.length), 0),
    cells.length,
  );
  const grid = gridOf(file);
  if (grid.floor.size === 0) refuse('This donjon map has no floor.');
  const warnings: string[] = [];
  const holding = blankHolding(name, settings.name);
  const rooms = text.roomsIn(file.rooms, warnings);
  if (/cavern/i.test(settings.dungeon_layout)) holding.style = 'cave';
  holding.features = [
    ...doorsOf(grid, rooms),
    ...(holding.style === 'cave' ? [] : archesOf(grid)),
    ...waysOf(grid, file, warnings),
  ];
  addRooms(holding, grid, rooms, warnings);

  const dressing = readable(corridorFeature, file.corridor_features, 'corridor feature', warnings);
  for (const { key, summary, detail, marks } of dressing) {
    // These alone are given with the bleed already added.
    for (const square of marks.map((mark) => grid.at(mark, 0))) {
      if (!grid.floor.has(square))
        warnings.push(`Corridor feature ${key} is not on the floor, so it is only in the notes.`);
      else if (/\btrap\b|to disable/i.test(detail)) holding.features.push(trap(square, detail));
      else
        holding.features.push(
          feature('label', centreOf(square), { text: shortened(key || summary, 20) }),
        );
    }
  }
  holding.notes = paragraphs(
    text.labelled(file.details).join('\n'),
    dressing.map(({ key, summary, detail }) => `Corridor ${key}: ${detail || summary}`).join('\n'),
  );

  const wanderers = readable(text.words, file.wandering_monsters, 'wanderer', warnings).filter(
    Boolean,
  );
  holding.wanderers = wanderers.map(text.wandererLine).join('\n');
  const table: FoundTable = {
    kind: 'table',
    name: shortened(`Wanderers of ${holding.name}`, 80),
    die: `1d${wanderers.length}`,
    rows: wanderers.map((row, i) => ({ low: i + 1, high: i + 1, text: shortened(row, 2000) })),
  };
  return { found: wanderers.length > 1 ? [holding, table] : [holding], warnings };
}
