import { describe, expect, test } from 'vitest';
import { squaresOf } from '#shared/map/shapes';
import { inOrder } from '#shared/map/squares';
import { DOOR_KINDS, DOOR_NAMES } from '#shared/map/terms';
import { at, barrow, blankMap, block, png, rect } from './drafting';

const shapeOf = (g, id) => g.map().rooms.find((room) => room.id === id).shape;

describe('rooms', () => {
  test('number themselves, taking the lowest free key', () => {
    const g = barrow();
    expect(g.view().rooms.map(({ key }) => key)).toEqual([1, 2, 3]);
    g.run('room.remove', { id: g.crypt });
    const added = [g.room(0, 9, 2, 2), g.room(5, 9, 4, 4, 'ellipse')];
    expect(added.map((id) => g.roomView(id).key)).toEqual([2, 4]);
  });

  test('know their exits, and where each leads', () => {
    const g = barrow();
    expect(g.exits(g.hall)).toEqual([['East, door', g.crypt]]);
    expect(g.exits(g.crypt)).toEqual([
      ['East, secret door', g.vault],
      ['West, open', g.hall],
    ]);
  });

  test('count a wide opening as one exit, to every room along it', () => {
    const g = barrow();
    g.paint('floor', 0, 3, 8, 2);
    expect(g.exits(g.hall)[1]).toEqual(['South, open', g.crypt]);
    expect(g.exits(g.hall)).toHaveLength(2);
  });

  test('name only the nearest dozen rooms along a long passage, and count the rest', () => {
    const g = blankMap();
    const row = Array.from({ length: 15 }, (_, i) => g.room(4 * i, 0, 3, 3));
    g.paint('floor', 0, 3, 59, 1);
    const [exit] = g.roomView(row[14]).exits;
    expect(exit.rooms.map(({ id }) => id)).toEqual(row.slice(2, 14).reverse());
    expect(exit.more).toBe(2);
  });

  test('that touch have a wall between them, unless they are caves', () => {
    const g = blankMap();
    const [west, east] = [0, 3].map((x) =>
      g.send('map.addRoom', { shape: { kind: 'squares', squares: block(x, 0, 3, 3) } }),
    );
    expect(g.exits(west)).toEqual([]);
    g.paint('cave', 0, 0, 6, 3);
    expect(g.exits(west)).toEqual([['East, open', east]]);
  });

  test('take their doors, furniture, water and fog along when moved', () => {
    const g = barrow();
    g.paint('water', 1, 1, 1, 1);
    g.reveal(0, 0);
    g.run('map.moveRoom', { id: g.hall, by: { x: -20, y: 1 } });
    expect(shapeOf(g, g.hall)).toEqual(rect(-20, 1, 3, 3));
    expect(g.map().features.map(({ x, y }) => [x, y])).toEqual([
      [-19.5, 2.5],
      [-17, 2.5],
      [9, 1.5],
    ]);
    expect(g.map().water).toEqual([at(-19, 2)]);
    expect(inOrder(g.map().revealed)).toEqual(block(-20, 1, 3, 3));
    expect(g.exits(g.hall)).toEqual([]);
  });

  test('keep their key and text when resized', () => {
    const g = barrow();
    g.run('room.update', { id: g.crypt, notes: 'Damp' });
    g.send('map.addRoom', { roomId: g.crypt, shape: rect(6, 0, 2, 6) });
    expect(g.roomView(g.crypt)).toMatchObject({ key: 2, notes: 'Damp' });
    expect(g.exits(g.crypt)).toEqual([['West, open', g.hall]]);
  });

  test('move in one undo step', () => {
    const g = barrow();
    const before = g.map();
    g.run('map.moveRoom', { id: g.hall, by: { x: 0, y: 5 } });
    g.run('history.undo');
    expect(g.map()).toEqual(before);
  });

  test('cannot be moved before they are drawn, or be drawn on another Holding’s map', () => {
    const g = barrow();
    const id = blankMap(g, { name: 'Mill' }).send('room.add', { name: 'Loft' });
    g.refused('map.moveRoom', { id, by: { x: 1, y: 0 } });
    g.refused('map.addRoom', { holdingId: g.holdingId, roomId: id, shape: rect(0, 9, 2, 2) });
  });
});

describe('doors and walls', () => {
  test.each(DOOR_KINDS)('a %s door replaces the one that was there', (kind) => {
    const g = barrow();
    g.door(3, 1, kind);
    expect(g.exits(g.hall)).toEqual([[`East, ${DOOR_NAMES[kind]}`, g.crypt]]);
    expect(g.map().features).toHaveLength(3);
  });

  test('a wall cuts a corridor, and a door in the wall opens it again', () => {
    const g = barrow();
    g.put('wall', 5, 1.5, { angle: 90, length: 5 });
    expect(g.exits(g.hall)).toEqual([['East, door']]);
    g.door(5, 1);
    expect(g.exits(g.hall)).toEqual([['East, door', g.crypt]]);
  });

  test('a slanting wall leaves no gap', () => {
    const g = blankMap();
    const west = g.room(0, 0, 2, 4);
    g.room(12, 0, 2, 4);
    g.paint('floor', 2, 0, 10, 4);
    g.put('wall', 7.2, 2, { angle: 37, length: 8 });
    expect(g.exits(west)).toEqual([['East, open']]);
  });

  test('a new threshold replaces the old', () => {
    const g = barrow();
    g.put('threshold', 7.5, 0.5);
    expect(g.map().features.filter(({ kind }) => kind === 'threshold')).toMatchObject([{ x: 7.5 }]);
  });

  test('changing one detail of a thing keeps the others', () => {
    const g = blankMap();
    const id = g.put('label', 1, 2, { text: 'Well', known: true });
    g.run('map.updateFeature', { id, x: 4 });
    expect(g.map().features).toMatchObject([{ x: 4, y: 2, text: 'Well', known: true }]);
  });
});

describe('the brushes', () => {
  test('paint any squares, and cave and floor replace each other', () => {
    const g = blankMap();
    g.paint('floor', -17, -17, 34, 34);
    g.paint('cave', -17, 0, 34, 17);
    expect(inOrder(g.map().floor)).toEqual(block(-17, -17, 34, 17));
    expect(inOrder(g.map().cave)).toEqual(block(-17, 0, 34, 17));
  });

  test('erase a door or water first, and then the floor under it', () => {
    const g = barrow();
    g.paint('water', 3, 1, 1, 1);
    g.send('map.erase', { squares: [at(3, 1)] });
    expect(g.map()).toMatchObject({ water: [], floor: block(3, 1, 3, 1) });
    expect(g.exits(g.hall)).toEqual([['East, open', g.crypt]]);
    g.send('map.erase', { squares: [at(3, 1)] });
    expect(g.map().floor).toEqual(block(4, 1, 2, 1));
  });

  test('erase part of a room, or all of it while keeping its text', () => {
    const g = barrow();
    g.run('room.update', { id: g.vault, notes: 'Gold' });
    g.send('map.erase', { squares: block(11, 0, 1, 3) });
    expect(squaresOf(shapeOf(g, g.vault))).toEqual(block(9, 0, 2, 3));
    g.send('map.erase', { squares: block(9, 0, 2, 3) });
    expect(g.roomView(g.vault)).toMatchObject({ drawn: false, notes: 'Gold', key: 3 });
  });
});

test('a map can be 500 squares across, and no more', () => {
  const g = barrow();
  const { holdingId } = g;
  g.paint('floor', 499, 499, 1, 1);
  const refusals = [
    g.refused('map.paint', { holdingId, layer: 'cave', squares: [at(500, 0)] }),
    g.refused('map.addRoom', { holdingId, shape: rect(0, 499, 1, 2) }),
    g.refused('map.addRoom', { holdingId, shape: rect(0, 0, 501, 1) }),
    g.refused('map.moveRoom', { id: g.hall, by: { x: -1, y: 0 } }),
  ];
  for (const { sentence } of refusals) expect(sentence).toMatch('at most 500 squares');
});

describe('a picture as the floor', () => {
  function pictured() {
    const g = blankMap();
    const load = (width, body) =>
      g.send('map.setPicture', { picture: { width, height: 1400, bytes: png(body) } });
    load(2100);
    return { ...g, load };
  }

  test('is aligned a field at a time, and another version of it keeps the grid', () => {
    const g = pictured();
    g.send('map.alignPicture', { pixelsPerSquare: 52.5, offsetY: -3 });
    g.send('map.alignPicture', { offsetX: 12.25 });
    const { hash } = g.map().picture;
    g.load(2100, [1]);
    expect(g.map().picture).toMatchObject({ pixelsPerSquare: 52.5, offsetX: 12.25, offsetY: -3 });
    expect(g.map().picture.hash).not.toBe(hash);
    g.load(900);
    expect(g.map().picture).toMatchObject({ offsetX: 0, offsetY: 0 });
  });

  test('keeps the rooms marked over it when it is taken away', () => {
    const g = pictured();
    const id = g.room(2, 2, 3, 3);
    g.send('map.setPicture', { picture: null });
    expect(g.map()).toMatchObject({ picture: null, rooms: [{ id, shape: rect(2, 2, 3, 3) }] });
    g.refused('map.alignPicture', { holdingId: g.holdingId, offsetX: 1 });
  });

  test.each([
    ['more than 500 squares across', { pixelsPerSquare: 4 }, 'pixelsPerSquare'],
    ['given squares of no size', { pixelsPerSquare: 0 }, 'pixelsPerSquare'],
    ['pushed off the side of the sheet', { pixelsPerSquare: 5, offsetX: -5000 }, 'offsetX'],
    ['pushed off the foot of the sheet', { pixelsPerSquare: 5, offsetY: -5000 }, 'offsetY'],
  ])('cannot be %s', (_, grid, field) => {
    const { refused, holdingId } = pictured();
    expect(refused('map.alignPicture', { holdingId, ...grid }).field).toBe(field);
  });

  test('must be a picture', () => {
    const { refused, holdingId } = blankMap();
    const picture = { width: 9, height: 9, bytes: Uint8Array.of(1, 2, 3) };
    expect(refused('map.setPicture', { holdingId, picture }).sentence).toMatch('not a PNG');
  });
});
