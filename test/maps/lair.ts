import { lines } from '#resources/conditions';
import { tracker } from '../support/campaign';
import { blankMap, membersOf } from './drafting';

/** West to east, with plain doors: a hall with the threshold, a den of 120 ft, and a vault of 30. Ada and Bo stand in the den. */
export function lair(foes = '2 orcs, 6 hits', sheets = {}) {
  const g = blankMap();
  const [hall, den, vault] = [g.room(0, 0, 3, 3), g.room(3, 0, 12, 3), g.room(15, 0, 3, 3)];
  g.put('threshold', 0.5, 1.5);
  const doors = [g.door(3, 1), g.door(15, 1)];
  const [ada, bo] = ['Ada', 'Bo'].map((name) => g.enter(name, sheets[name]));
  const house = (id, text) => g.run('room.addResidents', { id, text });
  const walk = (roomId) => g.run('explore.enter', { roomId });
  house(den, foes);
  walk(hall);
  walk(den);
  return {
    ...g,
    ...{ hall, den, vault, doors, ada, bo, house, walk },
    teach: (characterId, text) =>
      g.run('character.update', { characterId, abilities: lines(text) }),
    meet: (...rolls) => g.withDice('meeting.roll', { roomId: den }, ...rolls),
    meeting: (id = den) => g.roomView(id).meeting,
    fight: (roomId = den) => tracker(g, g.run('fight.fromRoom', { roomId })),
    residents: (id) => membersOf(g.roomView(id).residents),
    partyRoom: () => g.map().party && g.map().roomAtHand,
  };
}
