import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Feed } from '#features/players/feed';
import { isUnfound, lineOf } from '#shared/map/features';
import { Plan } from '#shared/map/plan';
import { squaresOf } from '#shared/map/shapes';
import { boundsOf, centreOf } from '#shared/map/squares';
import { STYLES } from '#shared/terms';
import { newCampaign } from '../support/campaign';
import { at, barrow, blankMap, block, rect } from './drafting';

/** What a window that was open all along is sent, and what a new one would be. */
function watch({ campaign }) {
  const feed = new Feed();
  const next = (from) => from.next(campaign.showing(), () => undefined);
  const first = next(feed);
  expect(first.kind).toBe('map');
  return {
    news: () => next(feed),
    expectNoChange(what) {
      expect(next(new Feed()), what).toEqual(first);
      expect(next(feed), what).toBeNull();
    },
  };
}

/** A generated Holding, explored as far as some of its rooms. */
function explored(style, seed, visits) {
  const g = blankMap(newCampaign(), { stock: true, level: 10, style, seed: `${seed}` });
  const { rooms } = g.map();
  for (const visit of visits) {
    const [square] = squaresOf(rooms[visit % (rooms.length - 1)].shape);
    g.run(
      'explore.moveParty',
      { holdingId: g.holdingId, to: centreOf(square) },
      { overrule: true },
    );
  }
  return g;
}

const nth = (list, n) => list[n % list.length];
const around = (square) => {
  const { x, y } = centreOf(square);
  return block(x - 1.5, y - 1.5, 3, 3);
};

/** Rooms with no square in or beside what has been seen. */
function outOfSight(g) {
  const { rooms, revealed } = g.map();
  const near = new Set(revealed.flatMap(around));
  return rooms.filter(({ shape }) => shape && !squaresOf(shape).some((s) => near.has(s)));
}

const inUnseenRoom = (change) => (g, n) => {
  const room = nth(outOfSight(g), n);
  if (room) change(g, room, n);
  return room !== undefined;
};

const SECRETS = {
  'adding an unseen room': (g, n) =>
    g.room(-150 + (n % 40), -150, 3, 4, nth(['rect', 'ellipse'], n)),
  'moving an unseen room': inUnseenRoom((g, { id, shape }, n) =>
    g.run('map.moveRoom', { id, by: { x: 0, y: 150 + (n % 40) - boundsOf(squaresOf(shape)).y } }),
  ),
  'renaming an unseen room': inUnseenRoom((g, { id }, n) =>
    g.run('room.update', { id, name: `Lair ${n}` }),
  ),
  'deleting an unseen room': inUnseenRoom((g, { id }) => g.run('room.remove', { id })),
  'rekeying an unseen room': inUnseenRoom((g, { id }, n) =>
    g.run('room.update', { id, key: 1 + (n % 9) }),
  ),
  'furnishing an unseen room': inUnseenRoom((g, { shape }, n) => {
    const { x, y } = centreOf(nth(squaresOf(shape), n));
    g.put(nth(['stairs', 'pillar'], n), x, y);
    g.paint('water', x - 0.5, y - 0.5, 1, 1);
  }),
  'cutting a secret door in a seen wall, with a passage behind it'(g, n) {
    const map = g.map();
    const { floor } = new Plan(map);
    const spots = map.revealed.map(centreOf).filter(({ x, y }) => {
      const isBare = map.features.every((item) => Math.hypot(item.x - x, item.y - y) > 1.2);
      return isBare && block(x + 0.5, y - 1.5, 3, 3).every((square) => !floor.has(square));
    });
    if (spots.length === 0) return false;
    const { x, y } = nth(spots, n);
    g.door(x + 0.5, y - 0.5, 'secret');
    g.paint(nth(['floor', 'cave'], n), x + 0.5, y - 0.5, 2, 1);
  },
  'exchanging a secret door for a wall'(g, n) {
    const doors = g.map().features.filter(isUnfound);
    if (doors.length === 0) return false;
    const { id, x, y, angle, length } = nth(doors, n);
    g.run('map.removeFeature', { id });
    g.put('wall', x, y, { angle, length });
  },
  'writing private notes'(g, n) {
    g.run('room.update', { id: nth(g.map().rooms, n).id, notes: `Ambush ${n}` });
    g.run('holding.update', { id: g.holdingId, notes: `Curse ${n}`, wanderers: '2 ghouls' });
  },
  'setting a trap or label in a seen room'(g, n) {
    const { x, y } = centreOf(nth(g.map().revealed, n));
    g.put(nth(['trap', 'label'], n), x, y, { text: `Pit ${n}` });
  },
  'moving and changing the Trove': (g, n) =>
    g.run('trove.update', { id: g.view().trove.id, roomId: nth(g.map().rooms, n).id, coin: n }),
  'rerolling the Trove': (g) => g.run('holding.rollTrove', { id: g.holdingId }),
  'rerolling the residents': (g) => g.run('holding.rollResidents', { id: g.holdingId }),
};

test('no run of secret changes to a map alters what the players’ window receives', () => {
  const made = new Set();
  const change = fc.tuple(fc.constantFrom(...Object.keys(SECRETS)), fc.nat(9999));
  const property = fc.property(
    fc.constantFrom(...STYLES),
    fc.nat(),
    fc.array(fc.nat(20), { minLength: 1, maxLength: 4 }),
    fc.array(fc.noBias(change), { minLength: 4, maxLength: 10 }),
    (style, seed, visits, changes) => {
      const g = explored(style, seed, visits);
      const screen = watch(g);
      for (const [name, n] of changes) {
        if (SECRETS[name](g, n) !== false) made.add(name);
        screen.expectNoChange(name);
      }
      g.campaign.close();
    },
  );
  fc.assert(property, { seed: 4, numRuns: 60, endOnFailure: true });
  expect(made).toEqual(new Set(Object.keys(SECRETS)));
});

test('a secret door with both its sides seen is the same as a wall', () => {
  const g = barrow();
  for (const x of [6, 9]) g.reveal(x, 1);
  const screen = watch(g);
  const line = lineOf(g.map().features.find(({ id }) => id === g.secret));
  expect(g.seen().walls).toContainEqual(line);
  g.run('map.removeFeature', { id: g.secret });
  screen.expectNoChange();
});

test.each([
  ['rect', 'plain'],
  ['rect', 'arch'],
  ['ellipse', 'plain'],
  ['ellipse', 'secret'],
])('a seen %s with a door (%s) does not tell whether a room is drawn behind it', (kind, door) => {
  const g = blankMap();
  g.room(0, 0, 5, 5, kind);
  g.door(5, 2, door);
  g.reveal(2, 2);
  const screen = watch(g);
  g.room(5, 0, 4, 5);
  screen.expectNoChange();
});

test.each([
  ['deleted', (g) => g.run('room.remove', { id: g.vault })],
  ['redrawn', (g) => g.send('map.addRoom', { roomId: g.vault, shape: rect(20, 20, 2, 2) })],
  ['erased', (g) => g.send('map.erase', { squares: block(9, 0, 3, 3) })],
  ['moved', (g) => g.run('map.moveRoom', { id: g.vault, by: { x: 0, y: 10 } })],
])('a room drawn where a seen one was %s starts unseen', (_, remove) => {
  const g = barrow();
  g.reveal(0, 0);
  g.reveal(10, 1);
  remove(g);
  const screen = watch(g);
  g.room(10, 0, 2, 3);
  screen.expectNoChange();
});

describe('the players’ window does hear of', () => {
  const know = (g, id) => g.run('map.updateFeature', { id, known: true });
  test.each([
    ['a revealed room', (g) => g.reveal(0, 0)],
    ['a hidden square', (g) => g.send('explore.reveal', { squares: [at(7, 1)], shown: false })],
    ['the party moving', (g) => g.send('explore.moveParty', { to: { x: 7, y: 1 } })],
    ['a found secret door', (g) => know(g, g.secret)],
    ['a found trap', (g) => know(g, g.put('trap', 7.5, 1.5))],
    ['a label meant for them', (g) => know(g, g.put('label', 7.5, 1.5, { text: 'Well' }))],
    ['a plain door in a seen wall', (g) => g.door(6, 0)],
    ['a passage with no door', (g) => g.paint('floor', 7, 3, 1, 2)],
    ['a pillar in a seen room', (g) => g.put('pillar', 7, 1)],
    ['water in a seen room', (g) => g.paint('water', 7, 1, 1, 1)],
    ['a seen room moving', (g) => g.run('map.moveRoom', { id: g.crypt, by: { x: 0, y: 9 } })],
  ])('%s', (_, change) => {
    const g = barrow();
    g.reveal(7, 1);
    const screen = watch(g);
    change(g);
    expect(screen.news()).toMatchObject({ kind: 'map' });
  });
});

test('a found trap shows without the GM’s words for it', () => {
  const g = barrow();
  g.reveal(7, 1);
  g.put('trap', 7.5, 1.5, { text: 'Save or die', known: true });
  expect(g.seen().marks).toMatchObject([{ kind: 'trap', text: '' }]);
});
