import { describe, expect, test } from 'vitest';
import { lair } from './lair';
import { threeRooms } from './parties';

const roomOf = (g) => g.map().party && g.map().roomAtHand;
const onward = (g) => g.send('explore.front', { characterId: null, roomId: null }).onward;
const goOn = (g) => g.send('explore.goOn', { goal: onward(g).goal });

/** The party has slipped past the orcs of the den, and holds the Trove in the vault. */
function beyondTheOrcs(reaction = [1, 2]) {
  const g = lair();
  g.meet(6, 6, [1, 1], reaction);
  g.run('holding.rollTrove', { id: g.holdingId });
  g.walk(g.vault);
  g.run('trove.take', { id: g.view().trove.id });
  return g;
}

describe('a walk', () => {
  test('ends among the foes who hold the way out, and can be taken up again', () => {
    const g = beyondTheOrcs();
    goOn(g);
    expect([roomOf(g), g.meeting().likely]).toEqual([g.den, 'meet']);
    expect(onward(g).where).toBe('out');
    goOn(g);
    expect(g.map().party).toBe(null);
  });

  test('passes those who are civil', () => {
    const g = beyondTheOrcs([5, 5]);
    goOn(g);
    expect(g.map().party).toBe(null);
  });

  test('passes anyone while meetings are off, or when the token is put down by hand', () => {
    const g = beyondTheOrcs();
    g.send('explore.moveParty', { to: { x: 1.5, y: 1.5 } });
    expect(roomOf(g)).toBe(g.hall);
    g.run('rules.set', { fightId: null, meetings: false });
    g.walk(g.vault);
    expect(roomOf(g)).toBe(g.vault);
  });

  test('goes round foes by a longer way', () => {
    const g = beyondTheOrcs();
    g.paint('floor', 1, 3, 1, 2);
    g.paint('floor', 16, 3, 1, 2);
    g.paint('floor', 1, 4, 16, 1);
    g.walk(g.hall);
    expect(roomOf(g)).toBe(g.hall);
  });

  test('to a door ends among foes, and the door is not tried', () => {
    const g = beyondTheOrcs();
    const id = g.door(0, 1, 'locked');
    g.run('door.try', { id, how: 'listen', characterId: null });
    expect([roomOf(g), g.log().at(-1)]).toEqual([g.den, expect.stringContaining('enters room 2')]);
  });

  test('ends where another group waits, which rejoins', () => {
    const g = threeRooms();
    g.walk(g.crypt);
    g.split(g.ada);
    g.walk(g.vault);
    g.walk(g.hall);
    expect([roomOf(g), g.hand()]).toEqual([g.crypt, ['Ada', 'Bo', 'Cy']]);
  });
});

describe('the likely step, once a scout has died among foes,', () => {
  /** The others wait in the hall, and the orc's crypt lies between them and the vault. */
  function bereft() {
    const g = threeRooms();
    g.run('room.addResidents', { id: g.crypt, text: 'orc' });
    g.split(g.cy);
    g.walk(g.crypt);
    g.change(g.cy, { status: 'dead' });
    return g;
  }

  function wayRound(g, door) {
    g.paint('floor', 1, 3, 1, 2);
    g.paint('floor', 13, 3, 1, 2);
    g.paint('floor', 1, 4, 13, 1);
    return g.door(6, 4, door);
  }

  test('is to a locked door that leads round them', () => {
    const g = bereft();
    const id = wayRound(g, 'locked');
    expect(onward(g).where).toBe('to room 3');
    goOn(g);
    expect(g.send('explore.front', { characterId: null, roomId: null }).door.id).toBe(id);
  });

  test('says that it leads past them, if the party knows no other way', () => {
    const g = bereft();
    expect(onward(g).where).toBe('to room 3, past foes');
    wayRound(g, 'secret');
    expect(onward(g).where).toBe('to room 3, past foes');
  });
});

test('the likely step is to fetch a dropped Trove, unless foes are with it', () => {
  const g = threeRooms();
  g.run('trove.take', { id: g.troveId });
  g.run('trove.drop', { id: g.troveId });
  g.walk(g.crypt);
  expect(onward(g).where).toBe('to room 1');
  g.run('room.addResidents', { id: g.hall, text: 'orc' });
  expect(onward(g).where).toBe('to room 3');
});

test('a room’s exits say that a door has been opened, near or far', () => {
  const g = threeRooms();
  const doors = [g.door(3, 1, 'locked'), g.door(9, 1, 'portcullis')];
  const exits = () => g.roomView(g.crypt).exits.map(({ way, rooms }) => [way, rooms[0].past]);
  expect(exits()).toEqual([
    ['East, portcullis', null],
    ['West, open', 'locked door'],
  ]);
  for (const id of doors) g.run('door.open', { id, withKey: false });
  expect(exits()).toEqual([
    ['East, raised portcullis', null],
    ['West, open', null],
  ]);
  expect(g.exits(g.hall)).toEqual([['East, opened door', g.crypt]]);
});
