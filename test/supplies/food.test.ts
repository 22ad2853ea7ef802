import { expect, test } from 'vitest';
import { threeRooms } from '../maps/parties';
import { newCampaign } from '../support/campaign';
import { withStores } from './stores';

function party(...sheets) {
  const g = withStores(newCampaign());
  const ids = sheets.map((sheet, at) => g.enter(['Ada', 'Bo'][at], sheet));
  return {
    ...g,
    ids,
    hits: () => ids.map((id) => g.sheetOf(id).hits),
    pass: (days, spent = 'travel') => g.run('clock.days', { days, spent }),
  };
}

test('each day of travel uses a ration a person, and those who have none eat a companion’s', () => {
  const g = party({ gear: '9 rations' }, { gear: '1 ration' });
  expect(g.stocks()).toContain('food for 5 days');
  expect(g.run('clock.preview', { days: 7, spent: 'travel' }).food).toEqual({
    rations: 10,
    hungryDays: 2,
  });
  g.pass(3);
  expect(g.left('ration')).toEqual([4, 0]);
  expect(g.log()).toContain('The party eats 6 rations');
});

test('nothing is eaten in town, where a campaign begins and downtime is spent', () => {
  const g = party({ gear: '5 rations' });
  g.run('clock.rest');
  g.pass(1);
  g.run('clock.rest');
  expect(g.left('ration')).toEqual([3]);
  g.pass(30, 'downtime');
  g.run('clock.rest');
  expect(g.left('ration')).toEqual([3]);
  g.run('supplies.setInTown', { inTown: false });
  g.run('clock.set', { day: 90, time: '08:00' });
  expect(g.left('ration')).toEqual([3]);
  for (let n = 0; n < 4; n++) g.run('clock.shortRest');
  expect(g.left('ration')).toEqual([2]);
});

test('a Holding is no town, and a Trove that is safe is in one', () => {
  const g = withStores(threeRooms({ Ada: { gear: '9 rations' } }));
  g.run('clock.rest');
  expect(g.left('ration')).toEqual([6]);
  const haul = { troveIds: [g.troveId], paper: null, characterIds: [g.ada], split: true };
  g.run('plunder.bring', haul, { overrule: true });
  g.run('clock.rest');
  expect(g.left('ration')).toEqual([6]);
});

test('only days with food heal, and each after the third without costs a Hit, but never the last', () => {
  const g = party({ gear: '2 rations', hits: 2 });
  g.pass(5);
  expect([g.hits(), g.tags()]).toEqual([[4], [['Unfed 3 days']]]);
  expect(g.run('party.roster').characters[0].hunger).toMatchObject([{ text: 'Unfed 3 days' }]);
  g.run('clock.rest');
  expect(g.hits()).toEqual([3]);
  g.pass(20);
  expect(g.hits()).toEqual([1]);
  g.pass(1, 'downtime');
  expect([g.hits(), g.tags()]).toEqual([[2], [[]]]);
});

test('when there is too little for all, the hungriest eats', () => {
  const g = party({ gear: '1 ration' }, {});
  g.pass(1);
  expect(g.tags()).toEqual([[], ['Unfed 1 day']]);
  g.run('gear.add', { characterId: g.ids[0], text: 'ration' });
  g.pass(1);
  expect(g.tags()).toEqual([['Unfed 1 day'], []]);
});

test('the party’s own goods are eaten too, through the ledger, and undo brings them back', () => {
  const g = party({});
  g.run('gear.add', { characterId: null, text: '10 rations' });
  const before = g.snapshot();
  g.pass(4);
  expect(g.rows('ledger').at(-1)).toMatchObject({ quantity: -4, reason: 'Eaten' });
  g.run('history.undo');
  expect(g.snapshot()).toEqual(before);
});

test('food that is dropped in flight is a ration', () => {
  const g = withStores(threeRooms({ Ada: { gear: '9 rations' } }));
  g.run('room.addResidents', { id: g.crypt, text: 'wolf' });
  g.walk(g.crypt);
  const { fightId, view } = g.fightIn(g.crypt);
  const flight = { fightId, sideId: view().sides[0].id, chased: true, dropped: 'food' };
  g.run('fight.withdraw', flight, { overrule: true });
  expect(g.left('ration')).toEqual([8]);
});

test('a party with no ration has none to drop, unless the GM says so', () => {
  const g = threeRooms();
  g.run('room.addResidents', { id: g.crypt, text: 'wolf' });
  g.walk(g.crypt);
  const { fightId, view } = g.fightIn(g.crypt);
  const flight = { fightId, sideId: view().sides[0].id, chased: true, dropped: 'food' };
  expect(g.call('fight.withdraw', flight).sentence).toBe('Nobody has a ration to drop.');
  expect(g.call('fight.withdraw', flight, { overrule: true }).kind).toBe('done');
});

test('a group does not eat what another group carries', () => {
  const g = withStores(threeRooms({ Ada: { gear: '9 rations' } }));
  g.split(g.cy);
  g.walk(g.crypt);
  g.run('clock.rest');
  expect([g.left('ration'), g.tags()]).toEqual([[7], [['Unfed 1 day']]]);
});
