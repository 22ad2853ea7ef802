import { describe, expect, test } from 'vitest';
import { at, barrow, blankMap, png } from './drafting';

const trapsMet = (map) => map.send('explore.front').traps.map(({ text }) => text);

function inTheHall() {
  const g = barrow();
  g.run('explore.enter', { roomId: g.hall });
  const change = (id, patch) => g.run('map.updateFeature', { id, ...patch });
  const below = blankMap(g, { name: 'Below' });
  below.room(0, 0, 3, 3);
  return {
    ...g,
    change,
    below,
    enter: (roomId) => g.run('explore.enter', { roomId }),
    stoppedBy: () => g.send('explore.front').door?.id,
  };
}

test.each(['locked', 'stuck', 'barred', 'portcullis', 'secret'])(
  'a door (%s) ends every kind of move, with nothing seen behind it, until the GM opens it',
  (door) => {
    const g = inTheHall();
    g.change(g.plain, { door });
    const featureId = g.put('stairs', 7.5, 0.5, { linkId: g.below.holdingId });
    const { revealed, party } = g.map();
    for (const [name, input] of [
      ['explore.follow', { featureId }],
      ['explore.moveParty', { holdingId: g.holdingId, to: { x: 4, y: 1 } }],
      ['explore.enter', { roomId: g.crypt }],
    ]) {
      expect([g.run(name, input), g.stoppedBy()]).toEqual([g.holdingId, g.plain]);
      const before = door === 'secret' ? party : { x: 2.5, y: 1.5 };
      expect(g.map()).toMatchObject({ revealed, party: before });
    }

    g.run('door.open', { id: g.plain });
    expect(g.map().roomAtHand).toBe(g.crypt);
    expect(g.seen().built).toContain(at(4, 1));
    expect(g.seen().marks).toContainEqual(expect.objectContaining({ kind: 'door', door }));
    g.enter(g.hall);
    expect(g.stoppedBy()).toBeUndefined();
  },
);

test('knowing that a door is locked does not open it, and an opened one can be locked again', () => {
  const g = inTheHall();
  g.change(g.plain, { door: 'locked', known: true });
  g.enter(g.crypt);
  expect(g.stoppedBy()).toBe(g.plain);
  g.change(g.plain, { opened: true });
  g.enter(g.crypt);
  g.change(g.plain, { opened: false });
  g.enter(g.hall);
  expect([g.stoppedBy(), g.map().party.x, g.map().roomAtHand]).toEqual([g.plain, 3.5, g.crypt]);
});

test('a known lock that is changed into a secret door has not been found', () => {
  const g = inTheHall();
  g.change(g.plain, { door: 'locked', known: true });
  g.change(g.plain, { door: 'secret' });
  expect(g.seen().marks.map(({ kind }) => kind)).toEqual(['threshold']);
});

test('the party takes a way round a locked door, but not through a room that it has not seen', () => {
  const g = inTheHall();
  g.change(g.plain, { door: 'locked' });
  for (const x of [1, 7]) g.paint('floor', x, 3, 1, 2);
  g.room(0, 5, 9, 2);
  g.enter(g.crypt);
  expect(g.stoppedBy()).toBe(g.plain);
  g.reveal(4, 5);
  g.enter(g.crypt);
  expect(g.seen().built).not.toContain(at(4, 1));
});

test('a locked door to another Holding stops the party', () => {
  const g = inTheHall();
  const featureId = g.door(0, 0, 'locked', { linkId: g.below.holdingId });
  g.run('explore.follow', { featureId });
  expect([g.stoppedBy(), g.below.map().party]).toEqual([featureId, null]);
  expect(g.run('door.open', { id: featureId })).toBe(g.below.holdingId);
  expect(g.below.map().party).not.toBeNull();
});

test('on a picture with no passages drawn, a room whose only door is locked stops the party', () => {
  const g = blankMap();
  g.send('map.setPicture', { picture: { width: 900, height: 600, bytes: png() } });
  const [hall, cell] = [g.room(0, 0, 3, 3), g.room(6, 0, 3, 3)];
  g.door(6, 1, 'locked');
  g.run('explore.enter', { roomId: hall });
  expect(g.refused('explore.enter', { roomId: cell }).canOverrule).toBe(true);
});

describe('the party meets the traps', () => {
  test('on the way to the stairs, and where they arrive', () => {
    const g = inTheHall();
    g.put('trap', 4.5, 1.5, { text: 'Pit' });
    g.below.put('trap', 2.5, 2.5, { text: 'Net' });
    const featureId = g.put('stairs', 7.5, 0.5, { linkId: g.below.holdingId });
    g.run('explore.follow', { featureId });
    expect(trapsMet(g)).toEqual(['Pit']);
    g.send('explore.goOn');
    expect(trapsMet(g.below)).toEqual(['Net']);
  });

  test('that it steps on within a room, or in a room that it only crosses', () => {
    const g = inTheHall();
    g.change(g.secret, { known: true });
    g.put('trap', 2.5, 0.5, { text: 'Pit' });
    g.put('trap', 8.5, 1.5, { text: 'Net' });
    g.send('explore.moveParty', { to: { x: 2, y: 0 } });
    expect(trapsMet(g)).toEqual(['Pit']);
    g.send('explore.goOn');
    g.enter(g.vault);
    expect([trapsMet(g), g.map().roomAtHand]).toEqual([['Net'], g.crypt]);
  });
});

test('nothing done in another Holding takes the players’ screen there, but the party’s going', () => {
  const g = inTheHall();
  const before = g.campaign.showing();
  g.below.send('explore.turn');
  g.below.reveal(1, 1);
  g.below.send('explore.reveal', { squares: [at(1, 1)], shown: false });
  expect(g.campaign.showing()).toEqual({ ...before, time: '08:10' });
  g.below.send('explore.moveParty', { to: { x: 0, y: 0 } });
  expect(g.campaign.showing().map.party).toEqual({ x: 0.5, y: 0.5 });
});

test('only those who are present burn torches', () => {
  const g = barrow();
  const [away] = [g.enter('Ada', { gear: '5 torches' }), g.enter('Bo', { gear: '1 torch' })];
  g.run('night.start', { absentIds: [away] });
  g.run('explore.lightTorch');
  g.run('clock.pass', { minutes: 90 });
  expect(g.log().filter((line) => line.includes('torch'))).toEqual([
    'Bo lights a torch',
    'The last torch goes out',
  ]);
  expect(g.refused('explore.lightTorch').canOverrule).toBe(true);
});

test('a Trove that the party is carrying outlives its Holding', () => {
  const g = barrow();
  g.run('holding.rollTrove', { id: g.holdingId });
  const { id } = g.view().trove;
  g.run('trove.update', { id, state: 'carried' });
  g.run('holding.remove', { id: g.holdingId });
  g.run('plunder.bring', { troveIds: [id], paper: null, characterIds: [], split: false });
  expect(g.run('plunder.history')).toMatchObject([{ id }]);
});
