import { describe, expect, test } from 'vitest';
import { STYLES } from '#shared/terms';
import { newCampaign } from '../support/campaign';
import { at, barrow, blankMap, png } from './drafting';
import { faultsOf } from './survey';

function stocked(g = barrow()) {
  g.run('holding.stock', { id: g.holdingId });
  return g;
}

describe('stocking a drawn map', () => {
  test('puts the Trove and its guard farthest from the threshold, whatever the keys', () => {
    const g = barrow();
    g.put('threshold', 11.5, 1.5);
    const before = g.map();
    const { trove, unstocked, warnings } = stocked(g).view();
    expect([trove.roomId, unstocked, warnings]).toEqual([g.hall, false, []]);
    expect(g.roomView(g.hall).residents.map(({ block }) => block.level)).toContain(2);
    expect(g.roomView(g.vault).living).toBe(0);
    expect(g.map()).toEqual(before);
  });

  test('keeps what the GM wrote, and adds nothing a second time', () => {
    const g = barrow();
    g.run('room.update', { id: g.hall, name: 'Porch' });
    g.run('room.update', { id: g.crypt, readAloud: 'Bones.' });
    g.run('holding.update', { id: g.holdingId, threshold: 'A cold draught.' });
    const once = stocked(g).view();
    expect(once).toMatchObject({
      threshold: 'A cold draught.',
      rooms: [
        { name: 'Porch' },
        { readAloud: 'Bones.' },
        { readAloud: expect.stringMatching(/./) },
      ],
    });
    expect(stocked(g).view()).toEqual(once);
  });

  test('names every room, even of a very large map', () => {
    const g = blankMap();
    for (let i = 0; i < 70; i++) g.room(i * 3, 0, 2, 2);
    const { rooms } = stocked(g).view();
    expect(rooms.filter((r) => !r.name || r.name === 'Unnamed room' || !r.readAloud)).toEqual([]);
  });

  test('needs a room, and one is enough', () => {
    const g = blankMap();
    g.refused('holding.stock', { id: g.holdingId });
    const id = g.room(0, 0, 3, 3);
    expect(stocked(g).view()).toMatchObject({ trove: { roomId: id }, wandering: [], warnings: [] });
  });
});

describe('rerolling', () => {
  function partsOf(g) {
    const { rooms, trove } = g.view();
    const { floor, cave, features, rooms: drawn } = g.map();
    return {
      map: [floor, cave, features, drawn],
      trove,
      residents: rooms.map(({ residents }) => residents),
      text: rooms.map(({ name, readAloud, notes }) => [name, readAloud, notes]),
    };
  }

  test.each([
    ['map', 'holding.rollMap'],
    ['trove', 'holding.rollTrove'],
    ['residents', 'holding.rollResidents'],
    ['text', 'room.furnish'],
  ])('the %s keeps the rest', (part, command) => {
    const g = blankMap(newCampaign(), { stock: true, seed: 'owl' });
    const roomId = g.view().rooms[2].id;
    g.run('room.update', { id: roomId, notes: 'The key is here.' });
    const { [part]: before, ...rest } = partsOf(g);
    g.run(command, { id: part === 'text' ? roomId : g.holdingId });
    const { [part]: after, ...kept } = partsOf(g);
    expect(after).not.toEqual(before);
    expect(kept).toEqual(rest);
    expect(g.roomView(roomId).notes).toBe('The key is here.');
  });

  test.each(STYLES)('a drawn map as a %s leaves the Trove farthest and nothing seen', (style) => {
    const g = stocked();
    g.run('trove.update', { id: g.view().trove.id, roomId: g.hall });
    g.send('explore.moveParty', { to: { x: 1, y: 1 } });
    g.run('holding.rollMap', { id: g.holdingId, style });
    const map = g.map();
    const troveIndex = map.rooms.findIndex(({ id }) => id === g.hall);
    expect(faultsOf({ ...map, rooms: map.rooms.map((r) => r.shape) }, troveIndex)).toEqual([]);
    expect(map).toMatchObject({ revealed: [], party: null });
  });
});

describe('the GM is warned', () => {
  const UNREACHABLE = ['The Trove cannot be reached: no way leads to room 3.'];

  test.each([
    ['its door is removed', (g) => g.run('map.removeFeature', { id: g.secret })],
    ['the corridor is erased', (g) => g.send('map.erase', { squares: [at(4, 1)] })],
    ['a wall is in the way', (g) => g.put('wall', 5, 1.5, { angle: 90 })],
    ['its room is moved', (g) => g.run('map.moveRoom', { id: g.vault, by: { x: 5, y: 0 } })],
  ])('of a Trove cut off because %s', (_, cut) => {
    const g = stocked();
    cut(g);
    expect(g.view().warnings).toEqual(UNREACHABLE);
    g.run('trove.update', { id: g.view().trove.id, state: 'carried' });
    expect(g.view().warnings).toEqual([]);
  });

  test('of a Trove whose room is deleted', () => {
    const g = stocked();
    g.run('room.remove', { id: g.vault });
    expect(g.view().warnings).toEqual(['The Trove is in no room.']);
  });

  test('of a Trove on a picture only where walls shut it off', () => {
    const g = blankMap();
    g.send('map.setPicture', { picture: { width: 300, height: 30, bytes: png() } });
    for (const x of [0, 10, 20]) g.room(x, 0, 3, 3);
    expect(stocked(g).view().warnings).toEqual([]);
    g.put('wall', 15, 1.5, { angle: 90, length: 3 });
    expect(g.view().warnings).toEqual(UNREACHABLE);
    g.door(15, 1);
    expect(g.view().warnings).toEqual([]);
  });

  test('of a Holding below the party’s level, until it is raised', () => {
    const g = stocked();
    g.enter('Ada', { ways: { steel: 3 } });
    expect(g.view().warnings).toEqual(['This Holding is below the party’s level of 3.']);
    g.run('holding.update', { id: g.holdingId, level: 3 });
    expect(g.view().warnings).toEqual([]);
  });
});
