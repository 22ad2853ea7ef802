import { expect, test } from 'vitest';
import { donjon, donjonCells } from '../support/maps';
import { importMap, read } from './importing';

const sketch = (rows, more = {}) => ({ cells: donjonCells(...rows), rooms: [null], ...more });

test('a door that two rooms list is one door, and the bleed lines the lists up', async () => {
  const { facts, exits, marks, warnings } = await importMap(donjon());
  expect(facts).toMatchObject({ name: 'The Weavers’ Undercroft', rooms: 2, secretDoors: 1 });
  expect(exits(1)).toEqual(['East, secret door > 2', 'South, stuck door']);
  expect(exits(2)).toEqual(['North, open > out', 'West, secret door > 1']);
  expect(marks('door')[0].text).toBe('Secret Oak Door. Behind a loom');
  expect(marks('trap')).toMatchObject([{ x: 2.5, y: 4.5, text: 'Needle: sharp' }]);
  expect(marks('stairs')).toMatchObject([{ x: 4.5, y: 5.5, text: 'Down' }]);
  expect(warnings).toEqual([]);
});

test('corridor features take no bleed, and are keyed in the Holding’s notes', async () => {
  const { marks, view } = await importMap(donjon());
  expect(marks('label')).toMatchObject([{ x: 3.5, y: 5.5, text: 'a' }]);
  expect(view().notes).toBe('Walls: Wet brick\n\nCorridor a: A dropped shuttle');
});

test('a room keeps all that is said of it', async () => {
  const [room] = (await importMap(donjon())).view().rooms;
  expect(room).toMatchObject({ name: 'Moth', readAloud: 'Rotten looms' });
  expect(room.notes.split(/\n+/)).toEqual([
    'Monster: 3 x Moth',
    'Treasure: 4 sp',
    'East: Secret Oak Door. Behind a loom',
    'South: Trapped and Stuck Door. Trap: Needle: sharp',
  ]);
});

test('a feature that says what it does is not read aloud', async () => {
  const room_features = 'A magical loom binds whoever touches it';
  const rooms = [null, { id: 1, contents: { detail: { room_features } } }];
  const { view } = await importMap(sketch(['11'], { rooms }));
  expect(view().rooms).toMatchObject([{ readAloud: '', notes: room_features }]);
});

test('what cannot be read is named by its room, and costs nothing else', async () => {
  const contents = { summary: 'Rats' };
  const rooms = [
    null,
    { id: 1, contents, doors: { east: ['ajar'] } },
    'torn',
    { id: 3, contents, doors: [] },
  ];
  const { view, warnings } = await importMap(sketch(['1D2D3'], { rooms }));
  expect(view().rooms.map(({ notes }) => notes)).toEqual(['Rats', '', 'Rats']);
  expect(warnings).toEqual([
    'The file’s room 2 cannot be read, and was left out.',
    'The file’s room 1 east door 1 cannot be read, and was left out.',
  ]);
});

test('its wanderers are a table, and are read out while exploring without spawning', async () => {
  const { run, holdingId, log, rows } = await importMap(donjon());
  expect(rows('randomTables').at(-1)).toMatchObject({
    name: 'Wanderers of The Weavers’ Undercroft',
    die: '1d2',
  });
  for (let turn = 0; turn < 150; turn++) run('explore.turn', { holdingId });
  expect(log().join('\n')).toContain('Moth ×2 (cr 0), hungry');
  expect(rows('monsters')).toEqual([]);
});

test('every kind of door is told from its own bit', async () => {
  const { marks } = await importMap(sketch(['1A2D3L4T5S6P7']));
  expect(
    marks('door')
      .map(({ door }) => door)
      .join(' '),
  ).toBe('arch plain locked plain secret portcullis');
});

test('a door that is described as barred is barred', async () => {
  const { marks } = await importMap(
    JSON.parse(JSON.stringify(donjon()).replace('Stuck', 'Barred')),
  );
  expect(marks('door').map(({ door }) => door)).toContain('barred');
});

test('the masks are the file’s own', async () => {
  const cell_bit = { room: 1, corridor: 2, room_id: 0xf0, secret: 8 };
  const { facts, exits } = await importMap({ cell_bit, cells: [[0x11, 0xa, 0x21]], rooms: [] });
  expect([facts.rooms, exits(1)]).toEqual([2, ['East, secret door > 2']]);
});

test('a round room can still be entered by a door at its corner', async () => {
  const rows = ['11111D2', ...Array(4).fill('11111  ')];
  const rooms = [null, { id: 1, shape: 'circle' }];
  const { map, exits } = await importMap(sketch(rows, { rooms }));
  expect([map().rooms[0].shape.kind, exits(2)]).toEqual(['ellipse', ['West, door > 1']]);
});

test('a cave has no walls between its chambers, and need not be connected', async () => {
  const settings = { dungeon_layout: 'Cavernous' };
  const { view, exits, map } = await importMap(sketch(['1122  33', '1122  33'], { settings }));
  expect([view().style, map().features, map().cave.length]).toEqual(['cave', [], 12]);
  expect([exits(1), exits(3)]).toEqual([['East, open > 2'], []]);
});

test('a room with no cells keeps its notes, and gets a warning', async () => {
  const rooms = [null, { id: 1 }, { id: 2, contents: { detail: { trap: ['Pit'] } } }];
  const { view, warnings } = await importMap(sketch(['11'], { rooms }));
  expect(view().rooms[1]).toMatchObject({ drawn: false, notes: 'Trap: Pit' });
  expect(warnings).toEqual(['Room 2 has no squares on the map. Draw it where you like.']);
});

test.each([
  [sketch(['   ']), 'has no floor'],
  [sketch(['.'.repeat(501)]), 'the limit is 500 × 500'],
  [donjon({ cells: 'none' }), '“cells” is missing or unreadable'],
])('a map that cannot be drawn is refused: %#', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});
