import type { Style } from '#shared/map/terms';
import { roomCalled } from '#shared/map/terms';
import type { Dice } from '../dice/dice';
import { drawFrom, type Tables } from '../tables/rolling';
import type { Holding, Room } from './holding';

export const BLANK_ROOM = { ...roomCalled(), shape: null, readAloud: '', notes: '' };

/** Rooms number themselves, taking the lowest key that is free. */
export function freeKey(rooms: { key: number }[]): number {
  const taken = new Set(rooms.map(({ key }) => key));
  let key = 1;
  while (taken.has(key)) key++;
  return key;
}

export function addRooms(holding: Holding, count: number): Room[] {
  return Array.from({ length: count }, () => {
    const room = { ...BLANK_ROOM, id: holding.nextRoomId++, key: freeKey(holding.rooms) };
    holding.rooms.push(room);
    return room;
  });
}

/**
 * Gives the chosen rooms a name and something to read aloud, unlike any other room here if it can.
 * A row of the style's table is written "Name: what to read aloud".
 */
export function furnish(
  dice: Dice,
  tables: Tables,
  holding: { style: Style | null; rooms: Room[] },
  chosen: Room[],
  wantedName?: string,
): void {
  const table = tables(`rooms-${holding.style ?? 'crypt'}`);
  const taken = holding.rooms.map(({ name }) => `${name}:`);
  const unused = table.rows.filter(({ text }) => !taken.some((name) => text.startsWith(name)));
  const wanted = unused.filter(({ text }) => wantedName && text.startsWith(`${wantedName}:`));
  const rows = [wanted, unused].find((some) => some.length > 0) ?? table.rows;
  const drawn = drawFrom(dice, { ...table, rows }, chosen.length);
  for (const [i, room] of chosen.entries()) {
    const [name = '', ...description] = drawn[i]?.split(':') ?? [];
    room.name = name;
    room.unnamed = false;
    room.readAloud = description.join(':').trim();
  }
}

/** Stocking would name and describe it. */
export const isBare = ({ unnamed, readAloud }: Room): boolean => unnamed && !readAloud;
