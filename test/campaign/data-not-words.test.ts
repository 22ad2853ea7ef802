import { expect, test } from 'vitest';
import { barrow } from '../maps/drafting';
import { newCampaign } from '../support/campaign';
import { copyOfFixture, runSql, snapshotOf } from '../support/safety';

test('a Holding takes with it only a place that was made for it, whatever the two are called', () => {
  const { run, rows } = newCampaign();
  run('place.add', { name: 'Barrow' });
  const [own, renamed, placed, kept] = [
    { name: 'Barrow' },
    { name: 'Crypt' },
    { name: 'Tower', place: 'Hill' },
    { name: 'Cave' },
  ].map((given) => run('holding.create', { level: 1, ...given }));
  run('holding.update', { id: renamed, name: 'Tomb' });
  run('place.rename', { id: rows('places').at(-1).id, name: 'Cliffs' });
  for (const id of [own, renamed, placed, kept]) run('holding.remove', { id });
  expect(rows('places').map(({ name }) => name)).toEqual(['Barrow', 'Hill', 'Cliffs']);
});

test('stocking keeps a name that the GM gave, even that of an unnamed room', () => {
  const { run, rows } = newCampaign();
  const holdingId = run('holding.create', { name: 'Barrow', level: 1, stock: false });
  const [id] = [0, 9].map((x) =>
    run('map.addRoom', { holdingId, shape: { kind: 'rect', x, y: 0, width: 3, height: 3 } }),
  );
  run('room.update', { id, name: 'Unnamed room' });
  run('holding.stock', { id: holdingId });
  expect(rows('rooms').map(({ name }) => name === 'Unnamed room')).toEqual([true, false]);
});

test('the tables offered first for wanderers are those that bring monsters, under any name', () => {
  const { run, rows } = newCampaign();
  const { id } = rows('randomTables').find(({ name }) => name === 'Wanderers, Tier 1');
  run('table.update', { id, name: 'The marsh' });
  const suited = run('holdings.wandererTables');
  expect(rows('randomTables').flatMap((t) => (suited.includes(t.id) ? t.name : []))).toEqual([
    'The marsh',
    'Wanderers, Tier 2',
    'Wanderers, Tier 3',
    'Wanderers, Tier 4',
  ]);
});

test('a month is told each day on which a reminder falls, and none before its first', () => {
  const { run } = newCampaign();
  run('reminder.save', { text: 'Market', day: 10, everyDays: 7 });
  run('reminder.save', { text: 'Duel', day: 17 });
  expect(run('reminder.onDays', { first: 1, days: 23 })).toEqual([
    { day: 10, text: 'Market' },
    { day: 17, text: 'Market' },
    { day: 17, text: 'Duel' },
  ]);
});

test('a typed roll gives its sum once, with the faces alone beneath', () => {
  const { run, withDice } = newCampaign();
  withDice('dice.roll', { expression: '3d6*10' }, [4, 5, 5]);
  const [{ text, working }] = run('log.recent', { limit: 1 }).entries;
  expect([text, working]).toMatchObject([
    ['3d6*10 comes to ', { text: '140' }],
    [[{ form: 'dice' }]],
  ]);
});

test('a room and a picture beyond what the forms allow today can still be read', () => {
  const { run, campaign, holdingId, hall } = barrow();
  const shape = { kind: 'rect', x: 0, y: 0, width: 501, height: 1 };
  const placement = { pixelsPerSquare: 2, offsetX: 6000, offsetY: 0, width: 9, height: 9 };
  campaign.db.run('UPDATE rooms SET shape = ? WHERE id = ?', JSON.stringify(shape), hall);
  campaign.db.run('UPDATE maps SET placement = ?', JSON.stringify(placement));
  expect(run('map.view', { holdingId }).rooms).toContainEqual(expect.objectContaining({ shape }));
});

test('an upgrade records what format 1 knew only by a name', () => {
  const path = copyOfFixture('format-1.trove');
  runSql(
    path,
    `UPDATE rooms SET name = iif(id = 2, 'Unnamed room', 'Hall');
     UPDATE places SET name = 'Place ' || id;
     UPDATE places SET name = (SELECT name FROM holdings WHERE placeId = 1) WHERE id = 1`,
  );
  const { rooms, places } = snapshotOf(path);
  const idsOf = (rows, fact) => rows.filter((row) => row[fact]).map(({ id }) => id);
  expect([idsOf(rooms, 'unnamed'), idsOf(places, 'implied')]).toEqual([[2], [1]]);
});
