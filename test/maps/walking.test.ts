import { describe, expect, test } from 'vitest';
import { inOrder } from '#shared/map/squares';
import { newCampaign } from '../support/campaign';
import { barrow, blankMap, block } from './drafting';

/** Returns the trap that it meets, if any. */
function walkTo(g, x, y) {
  g.send('explore.moveParty', { to: { x, y } });
  return g.send('explore.front').traps[0]?.text ?? null;
}

test('the party sees the passage it walks between two rooms', () => {
  const g = barrow();
  walkTo(g, 1, 1);
  walkTo(g, 7, 1);
  expect(g.seen().built).toEqual(
    inOrder([...block(0, 0, 3, 3), ...block(3, 1, 3, 1), ...block(6, 0, 3, 3)]),
  );
});

test('a party that is sent beyond an unseen room has seen nothing on the way', () => {
  const g = barrow();
  g.run('map.updateFeature', { id: g.secret, door: 'plain' });
  walkTo(g, 1, 1);
  walkTo(g, 10, 1);
  expect(g.seen().built).toEqual(inOrder([...block(0, 0, 3, 3), ...block(9, 0, 3, 3)]));
});

test.each(['locked', 'stuck', 'barred'])(
  'a %s door looks plain until the players know better',
  (door) => {
    const g = barrow();
    g.run('map.updateFeature', { id: g.plain, door });
    walkTo(g, 1, 1);
    const shown = () => g.seen().marks.find(({ kind }) => kind === 'door').door;
    expect(shown()).toBe('plain');
    g.run('map.updateFeature', { id: g.plain, known: true });
    expect(shown()).toBe(door);
  },
);

test('an exit says when it leads to the threshold', () => {
  const g = blankMap();
  const room = g.room(0, 0, 3, 3);
  g.paint('floor', -3, 1, 3, 1);
  g.paint('floor', 3, 1, 2, 1);
  g.put('threshold', -2.5, 1.5);
  expect(g.roomView(room).exits).toMatchObject([
    { way: 'East, open', leadsOut: false },
    { way: 'West, open', leadsOut: true },
  ]);
});

test('a way to another Holding is still an exit after the map is rolled again', () => {
  const g = barrow();
  const { holdingId: linkId } = blankMap(g, { name: 'Below' });
  g.run('map.updateFeature', { id: g.plain, linkId });
  g.run('holding.rollMap', { id: g.holdingId, style: 'cave', seed: 'again' });
  const exits = g.view().rooms.flatMap((room) => room.exits);
  expect(exits.filter(({ holding }) => holding)).toMatchObject([
    { way: 'Stairs', holding: { name: 'Below' } },
  ]);
});

test('a stronghold is entered by its gatehouse, and has a great hall', () => {
  const { run } = newCampaign();
  const names = run('holding.view', {
    id: run('holding.create', { level: 2, style: 'stronghold' }),
  }).rooms.map(({ name }) => name);
  expect([names[0], names.includes('Great hall'), new Set(names).size]).toEqual([
    'Gatehouse',
    true,
    names.length,
  ]);
});

test('wanderers rolled as d4-4 still bring one', () => {
  const g = barrow();
  g.run('holding.update', { id: g.holdingId, wanderers: 'd4-4 rats' });
  g.run('rules.set', { wanderingTurns: 1, wanderingChance: 6 });
  expect(g.roomView(g.send('explore.turn')).living).toBe(1);
});

test('the GM is warned of a trap on the way, until the players know of it', () => {
  const g = barrow();
  const trap = g.put('trap', 4.5, 1.5, { text: 'Pit' });
  expect(walkTo(g, 1, 1)).toBe(null);
  expect(walkTo(g, 7, 1)).toBe('Pit');
  g.send('explore.goOn');
  expect(walkTo(g, 1, 1)).toBe('Pit');
  g.run('map.updateFeature', { id: trap, known: true });
  expect(walkTo(g, 7, 1)).toBe(null);
});

test('an open exit tells of a secret door further along the passage', () => {
  const g = barrow();
  g.door(5, 1, 'secret');
  expect(g.roomView(g.crypt).exits.at(-1)).toMatchObject({
    way: 'West, open',
    rooms: [{ id: g.hall, past: 'secret door' }],
  });
});

test('the whole map for players leaves out what lies behind a secret door, even once seen', () => {
  const g = barrow();
  g.reveal(10, 1);
  expect(g.send('map.forPlayers', { whole: true }).map.drawing.built).toEqual(
    inOrder([...block(0, 0, 3, 3), ...block(3, 1, 3, 1), ...block(6, 0, 3, 3)]),
  );
});

test('the party follows stairs to another Holding, arrives at the way back, and the screen goes along', () => {
  const g = barrow();
  const below = blankMap(g, { name: 'Below' });
  below.room(0, 0, 2, 2);
  below.room(5, 5, 2, 2);
  below.put('stairs', 5.5, 5.5, { linkId: g.holdingId });
  g.run('explore.follow', { featureId: g.put('stairs', 7.5, 1.5, { linkId: below.holdingId }) });
  expect(below.map().party).toEqual({ x: 5.5, y: 5.5 });
  expect(g.seen().built).toEqual(block(5, 5, 2, 2));
});

test('a deleted room takes its pillars with it, and leaves the door of a passage that remains', () => {
  const g = barrow();
  g.put('pillar', 1, 1);
  g.run('room.remove', { id: g.hall });
  expect(g.map().features.map(({ id }) => id)).toEqual([g.plain, g.secret]);
});

describe('the party is on one map at a time', () => {
  function inTheBarrow() {
    const g = barrow();
    const below = blankMap(g, { name: 'Below' });
    below.room(0, 0, 2, 2);
    walkTo(g, 1, 1);
    const whereabouts = () =>
      g
        .run('holdings.atlas')
        .places.flatMap(({ holdings }) => holdings.filter(({ hasParty }) => hasParty))
        .map(({ name }) => name);
    expect(whereabouts()).toEqual(['Barrow']);
    return { g, below, whereabouts };
  }

  test('entering another Holding takes it off the last, and undo brings it back', () => {
    const { g, below, whereabouts } = inTheBarrow();
    walkTo(below, 1, 1);
    expect(whereabouts()).toEqual(['Below']);
    g.run('history.undo');
    expect(whereabouts()).toEqual(['Barrow']);
  });

  test('so does following stairs', () => {
    const { g, below, whereabouts } = inTheBarrow();
    g.run('explore.follow', { featureId: g.put('stairs', 7.5, 1.5, { linkId: below.holdingId }) });
    expect(whereabouts()).not.toContain('Barrow');
  });

  test('revealing part of another Holding does not move it', () => {
    const { below, whereabouts } = inTheBarrow();
    below.send('explore.reveal', { squares: block(0, 0, 1, 1), shown: true });
    expect(whereabouts()).toEqual(['Barrow']);
  });

  test('it can leave, once, and what it saw stays revealed', () => {
    const { g } = inTheBarrow();
    const { revealed } = g.map();
    g.send('explore.leave');
    expect(g.map()).toMatchObject({ party: null, revealed });
    expect(g.refused('explore.leave', { holdingId: g.holdingId }).sentence).toBe(
      'The party is not in Barrow.',
    );
  });

  test('it has left the Holding whose Trove is safe, and no other', () => {
    const { g, below, whereabouts } = inTheBarrow();
    const plunder = ({ holdingId: id }) => {
      g.run('holding.rollTrove', { id });
      const troveIds = [g.run('holding.view', { id }).trove.id];
      g.run('plunder.bring', { troveIds, paper: null, characterIds: [], split: false });
    };
    plunder(below);
    expect(whereabouts()).toEqual(['Barrow']);
    plunder(g);
    expect(whereabouts()).toEqual([]);
  });
});
