import { describe, expect, test } from 'vitest';
import { onTheRoad } from './road';

/** Ada has borne the Trove of the Barrow as far as the third hex. */
function laden() {
  const game = onTheRoad(['ppppppp']);
  const holdingId = game.run('holding.create', { name: 'Barrow', level: 1 });
  const [{ id: placeId }] = game.rows('places');
  game.run('region.revealPlace', { id: placeId, known: true });
  const [{ id }] = game.rows('troves');
  game.run('trove.take', { id, bearerIds: [game.party[0]] });
  game.run('travel.place', { to: game.hex(2) });
  return { ...game, id, holdingId, lying: () => game.run('region.view').troves };
}

describe('a Trove on the road', () => {
  test('lies where its last bearer falls, and not in its Holding', () => {
    const game = laden();
    game.run('character.update', { characterId: game.party[0], hits: 0 });
    expect(game.lying()).toEqual([{ id: game.id, name: 'Barrow', at: game.point(2) }]);
    const { trove, rooms } = game.run('holding.view', { id: game.holdingId });
    expect(trove).toMatchObject({ droppedIn: 'the region', roomId: null });
    expect(rooms.filter(({ hasTrove }) => hasTrove)).toEqual([]);
  });

  test('halts a party that comes by, which can take it up again', () => {
    const game = laden();
    game.run('trove.drop', { id: game.id });
    game.run('travel.place', { to: game.hex(1) });
    expect(game.view().trovesHere).toEqual([]);
    expect(game.journey(game.hex(6), 6).halt).toBe('found');
    expect(game.view()).toMatchObject({ at: game.point(2), trovesHere: [game.id] });
    game.run('trove.take', { id: game.id });
    expect([game.view().troveId, game.lying()]).toEqual([game.id, []]);
  });

  test('outlasts its Holding', () => {
    const game = laden();
    game.run('trove.drop', { id: game.id });
    game.run('holding.remove', { id: game.holdingId });
    expect(game.lying()).toHaveLength(1);
  });
});
