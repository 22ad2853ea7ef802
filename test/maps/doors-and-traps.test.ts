import { describe, expect, test } from 'vitest';
import { at, barrow, blankMap, png } from './drafting';

const OVERRULE = { overrule: true };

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
    enter: (roomId, options) => g.run('explore.enter', { roomId }, options)?.warning ?? null,
  };
}

test.each([
  ['locked', 'A locked door stops the party.'],
  ['stuck', 'A stuck door stops the party.'],
  ['portcullis', 'A portcullis stops the party.'],
  ['secret', 'A secret door that has not been found stops the party.'],
])(
  'a door (%s) stops every kind of move, until the GM lets the party through once',
  (door, sentence) => {
    const g = inTheHall();
    g.change(g.plain, { door });
    const featureId = g.put('stairs', 7.5, 0.5, { linkId: g.below.holdingId });
    for (const [name, input] of [
      ['explore.enter', { roomId: g.crypt }],
      ['explore.moveParty', { holdingId: g.holdingId, to: { x: 4, y: 1 } }],
      ['explore.follow', { featureId }],
    ])
      expect(g.refused(name, input)).toMatchObject({ sentence, canOverrule: true });

    g.enter(g.crypt, OVERRULE);
    expect(g.log()).toContain('The GM overrules the rules');
    expect(g.seen().built).toContain(at(4, 1));
    expect(g.seen().marks).toContainEqual(expect.objectContaining({ kind: 'door', door }));
    g.enter(g.hall);
  },
);

test('knowing that a door is locked does not open it, and an opened one can be locked again', () => {
  const g = inTheHall();
  g.change(g.plain, { door: 'locked', known: true });
  g.refused('explore.enter', { roomId: g.crypt });
  g.change(g.plain, { opened: true });
  g.enter(g.crypt);
  g.change(g.plain, { opened: false });
  g.refused('explore.enter', { roomId: g.hall });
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
  g.refused('explore.enter', { roomId: g.crypt });
  g.reveal(4, 5);
  g.enter(g.crypt);
  expect(g.seen().built).not.toContain(at(4, 1));
});

test('a locked door to another Holding stops the party', () => {
  const g = inTheHall();
  const featureId = g.door(0, 0, 'locked', { linkId: g.below.holdingId });
  expect(g.refused('explore.follow', { featureId }).sentence).toBe(
    'A locked door stops the party.',
  );
  g.run('explore.follow', { featureId }, OVERRULE);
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
    expect(g.run('explore.follow', { featureId }).warning).toBe(
      'The party meets a trap (Pit) and a trap (Net).',
    );
  });

  test('that it steps on within a room, or in a room that it only crosses', () => {
    const g = inTheHall();
    g.change(g.secret, { known: true });
    g.put('trap', 2.5, 0.5, { text: 'Pit' });
    g.put('trap', 8.5, 1.5, { text: 'Net' });
    expect(g.send('explore.moveParty', { to: { x: 2, y: 0 } }).warning).toBe(
      'The party meets a trap (Pit).',
    );
    expect(g.enter(g.vault)).toBe('The party meets a trap (Net).');
  });
});

test('nothing done in another Holding takes the players’ screen there, but the party’s going', () => {
  const g = inTheHall();
  const before = g.campaign.showing();
  g.below.send('explore.turn');
  g.below.reveal(1, 1);
  g.below.send('explore.reveal', { squares: [at(1, 1)], shown: false });
  expect(g.campaign.showing()).toEqual(before);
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
