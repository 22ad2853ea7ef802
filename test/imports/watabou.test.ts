import { expect, test } from 'vitest';
import { at } from '../maps/drafting';
import { watabou } from '../support/maps';
import { importMap, read } from './importing';

const east = { x: 1, y: 0 };
const bare = { doors: [], notes: [], columns: [], water: [] };

test('rooms are keyed by their notes, and bends and door cells are not rooms', async () => {
  const { facts, view, warnings } = await importMap(watabou());
  expect(facts).toMatchObject({ name: 'Cellar of the Salt Widow', rooms: 2, secretDoors: 1 });
  expect(view().rooms.map(({ key, name, notes }) => [key, name, notes])).toEqual([
    [1, 'Café sign', 'A café sign, hung upside down.'],
    [2, 'Pickled crown', 'A pickled crown in a jar.'],
  ]);
  expect([view().notes, warnings]).toEqual(['Brine seeps through the old cellar.', []]);
});

test('its doors and stairs join the rooms to each other and to the threshold', async () => {
  const { exits } = await importMap(watabou());
  expect(exits(1)).toEqual(['East, locked door > 2 > secret door', 'West, open > out']);
  expect(exits(2)).toEqual(['North, secret door > 1 > locked door']);
});

test('a rotunda is round, columns keep their fractions, and water stays on the floor', async () => {
  const { map, marks } = await importMap(watabou());
  expect(map().rooms[1].shape).toEqual({ kind: 'ellipse', x: 5, y: 4, width: 5, height: 5 });
  expect(marks('pillar')).toMatchObject([{ x: 6.3, y: 5.3 }]);
  expect(map().water).toEqual([at(1, 0)]);
});

test('stocking puts the Trove and its leader in the ending, even when that is nearest', async () => {
  const file = watabou();
  [file.rects[0].ending, file.rects[2].ending] = [true, false];
  const { view, run, holdingId } = await importMap(file);
  expect(view().unstocked).toBe(true);
  run('holding.stock', { id: holdingId });
  const { trove, rooms, unstocked } = view();
  expect([unstocked, trove.roomId, trove.value > 0]).toEqual([false, rooms[0].id, true]);
  expect(rooms[0].residents.map(({ block }) => block.level)).toContain(2);
  expect(rooms[0].notes).toBe('A café sign, hung upside down.');
});

test.each([
  [0, undefined],
  [1, { kind: 'door', door: 'plain', angle: 90 }],
  [2, { kind: 'door', door: 'arch' }],
  [4, { kind: 'door', door: 'portcullis' }],
  [5, { kind: 'door', door: 'locked' }],
  [6, { kind: 'door', door: 'secret' }],
  [7, { kind: 'door', door: 'barred' }],
  [8, { kind: 'stairs', angle: 0 }],
  [9, { kind: 'stairs', text: 'Steps' }],
])('a door of type %i is drawn as %j', async (type, mark) => {
  const doors = [{ x: -2, y: -2, dir: east, type }];
  const { items } = await read(watabou({ ...bare, doors }));
  expect(items[0].features).toMatchObject(mark ? [mark] : []);
});

test.each([
  ['An iron gate with a keyhole to the east.', 'locked'],
  ['A tall double door to the east.', 'plain'],
])('the gate of a map whose note says “%s” is a %s door', async (text, door) => {
  const doors = [{ x: -2, y: -2, dir: east, type: 5 }];
  const { items } = await read(watabou({ ...bare, doors, notes: [{ text }] }));
  expect(items[0].features).toMatchObject([{ door }]);
});

test('rects that overlap are one room, with the notes of both', async () => {
  const { view, map } = await importMap({
    rects: [
      { x: 9000, y: 0, w: 3, h: 3 },
      { x: 9002, y: 2, w: 3, h: 3 },
    ],
    notes: [
      { text: 'Second.', ref: '8', pos: { x: 9004, y: 4 } },
      { text: 'First.', ref: '7', pos: { x: 9000.5, y: 0.5 } },
    ],
  });
  expect(view().rooms).toMatchObject([{ key: 7, notes: 'First.\n\nSecond.' }]);
  expect(map().rooms[0].shape.squares).toHaveLength(17);
});

test('a note in a passage makes a room of it, and one in the rock goes to the Holding', async () => {
  const notes = [
    { text: 'A draught.', ref: '1', pos: { x: 0.5, y: -1.5 } },
    { text: 'Lost words.', ref: '2', pos: { x: 2048, y: -3 } },
  ];
  const { view, warnings } = await importMap(watabou({ notes }));
  expect(view().rooms[0]).toMatchObject({ key: 1, notes: 'A draught.' });
  expect(view().notes).toContain('Lost words.');
  expect(warnings).toEqual(['Note 2 lies in no room, so it is in the Holding’s notes.']);
});

test('each door that cannot be used as it is gets a warning', async () => {
  const doors = [{ x: -2, y: -2, dir: east, type: 42 }, { x: 90, y: 9, dir: east }, 'ajar'];
  expect((await read(watabou({ doors }))).warnings).toEqual([
    'The file’s door 3 cannot be read, and was left out.',
    'The door at -2, -2 is of the unknown type 42, and became a plain door.',
    'The door at 90, 9 touches no floor, and was left out.',
  ]);
});

test('a rect that cannot be read is a warning, and the rest is drawn', async () => {
  const { facts, warnings } = await importMap(watabou({ rects: [{ w: 0 }, ...watabou().rects] }));
  expect([facts.rooms, warnings]).toEqual([
    2,
    ['The file’s rect 1 cannot be read, and was left out.'],
  ]);
});

test('the threshold does not take a map past the limit', async () => {
  const doors = [{ x: 0, y: 0, dir: east, type: 3 }];
  const { facts, marks } = await importMap({ rects: [{ x: 0, y: 0, w: 500, h: 1 }], doors });
  expect([facts.width, marks('threshold')]).toMatchObject([500, [{ x: 0.5, y: 0.5 }]]);
});

test('from inside a room, the players see its door and nothing of a secret one', async () => {
  const { run, holdingId, campaign } = await importMap(watabou());
  const doorsSeenFrom = (x, y) => {
    run('explore.reveal', { holdingId, squares: [at(x, y)], shown: true, area: true });
    return campaign.showing().map.drawing.marks.filter(({ kind }) => kind === 'door');
  };
  expect(doorsSeenFrom(7, 6)).toEqual([]);
  expect(doorsSeenFrom(2, 1)).toMatchObject([{ x: 5, y: 1.5, door: 'plain' }]);
});

test.each([
  [{ rects: [] }, 'has no rooms'],
  [{ rects: [{ x: 0, y: 0, w: 3 }] }, 'has no rooms that can be read'],
  [{ rects: 'some' }, '“rects” is missing or unreadable'],
  [{ rects: [{ x: 0, y: 0, w: 501, h: 2 }] }, '501 × 2 squares, and the limit is 500 × 500'],
  [{ rects: [{ x: 0, y: 0, w: 1e9, h: 1e9 }] }, 'the limit is 500 × 500'],
  [{ rects: Array(5).fill({ x: 0, y: 0, w: 500, h: 500 }) }, 'on top of each other'],
])('a map that cannot be drawn is refused: %#', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});
