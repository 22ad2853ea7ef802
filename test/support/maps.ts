// Small map files in each format, written for these tests.
import { crc32, deflateSync } from 'node:zlib';

/** A real PNG of one flat colour. */
export function realPng(width, height) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const framed = Buffer.alloc(body.length + 8);
    framed.writeUInt32BE(data.length);
    body.copy(framed, 4);
    framed.writeUInt32BE(crc32(body), body.length + 4);
    return framed;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = Buffer.alloc(width + 1, 170).fill(0, 0, 1);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const east = { x: 1, y: 0 };
const cell = (x, y) => ({ x, y, w: 1, h: 1 });

/** West to east: stairs, a hall, a locked door, a bend, a secret door below it, a round vault. */
export const watabou = (more = {}) => ({
  title: 'Cellar of the Salt Widow',
  story: 'Brine seeps through the old cellar.',
  rects: [
    { x: -6, y: -3, w: 4, h: 3 },
    cell(0, -2),
    { x: -2, y: 1, w: 5, h: 5, rotunda: true, ending: true },
    ...[cell(-7, -2), cell(-2, -2), cell(-1, -2), cell(0, -1), cell(0, 0)],
  ],
  doors: [
    { x: -7, y: -2, dir: east, type: 3 },
    { x: -2, y: -2, dir: east, type: 5 },
    { x: 0, y: 0, dir: { x: 0, y: 1 }, type: 6 },
  ],
  notes: [
    { text: 'A pickled crown in a jar.', ref: '2', pos: { x: 0.5, y: 3.5 } },
    { text: 'A café sign, hung upside down.', ref: '1', pos: { x: -4, y: -1.5 } },
  ],
  columns: [{ x: -0.7, y: 2.3 }],
  water: [
    { x: -6, y: -3 },
    { x: -6, y: -4 },
  ],
  ...more,
});

const DONJON_BITS = {
  room: 2,
  corridor: 4,
  room_id: 65472,
  arch: 1 << 16,
  door: 1 << 17,
  locked: 1 << 18,
  trapped: 1 << 19,
  secret: 1 << 20,
  portcullis: 1 << 21,
};
const DOOR_SIGNS = {
  A: 'arch',
  D: 'door',
  L: 'locked',
  T: 'trapped',
  S: 'secret',
  P: 'portcullis',
};

/** A digit is a room's cell, a dot a corridor's, and a capital a door. */
export const donjonCells = (...rows) =>
  rows.map((row) =>
    [...row].map((sign) => {
      if (sign === ' ') return 0;
      return /\d/.test(sign) ? 2 | (Number(sign) << 6) : 4 | (DONJON_BITS[DOOR_SIGNS[sign]] ?? 0);
    }),
  );

const shared = { row: 1, col: 3, desc: 'Secret Oak Door', secret: 'Behind a loom', type: 'secret' };

/** With a bleed of 1, so each listed row and column is one less than its cell's. */
export const donjon = (more = {}) => ({
  cell_bit: DONJON_BITS,
  cells: donjonCells(
    '       .   ',
    ' 111   .   ',
    ' 111S222   ',
    ' 111 222   ',
    '  T  222   ',
    '  ...      ',
  ),
  settings: { name: 'The Weavers’ Undercroft', bleed: 1, dungeon_layout: 'Square' },
  details: { walls: 'Wet brick', special: null },
  rooms: [
    null,
    {
      id: 1,
      contents: {
        summary: '3 x Moth',
        inhabited: '3 x Moth',
        detail: { monster: ['3 x Moth', '--', 'Treasure: 4 sp'], room_features: 'Rotten looms' },
      },
      doors: {
        east: [shared],
        south: [{ row: 3, col: 1, desc: 'Trapped and Stuck Door', trap: 'Needle:\n   sharp' }],
      },
    },
    { id: 2, contents: { summary: 'Empty' }, doors: { west: [shared] } },
  ],
  stairs: [{ row: 4, col: 3, dir: 'west', key: 'down' }],
  egress: [{ row: 0, col: 6, dir: 'north' }],
  corridor_features: { a: { key: 'a', detail: 'A dropped shuttle', marks: [{ row: 5, col: 3 }] } },
  wandering_monsters: { 1: '2 x Moth (cr 0), hungry', 2: 'Weaver’s ghost, counting' },
  ...more,
});

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** Six squares by four, cropped from a larger map at 10, 20. */
export const uvtt = (more = {}) => ({
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 6, y: 4 }, pixels_per_grid: 20 },
  line_of_sight: [points([13, 15], [13, 21]), points([13, 22], [13, 24]), points([40, 0], [41, 0])],
  portals: [{ bounds: points([13, 21], [13, 22]) }, { bounds: points([50, 1], [50, 2]) }],
  image: realPng(120, 80).toString('base64'),
  ...more,
});
