import { expect, test } from 'vitest';
import { DAY } from '#shared/clock';
import { inTown } from './town';

function withFood() {
  const g = inTown();
  g.buy('7 rations', 'party');
  return {
    ...g,
    barrow: g.run('place.add', { name: 'Barrow' }),
    put: (placeId) => g.run('travel.place', { to: { placeId } }),
    /** The rations left after one more night. */
    night() {
      g.run('clock.rest');
      return g.rows('gear').find(({ supply }) => supply === 'ration').quantity;
    },
  };
}

test('once the party is on the region, its place says whether it eats', () => {
  const g = withFood();
  g.put(g.placeId);
  expect(g.night()).toBe(7);
  g.put(g.barrow);
  expect(g.night()).toBe(5);
  g.refused('supplies.setInTown', { inTown: true });
  g.run('town.set', { id: g.barrow, town: true });
  expect(g.night()).toBe(5);
});

test('neither downtime nor a Trove paid out makes a town of the wilds', () => {
  const g = withFood();
  g.put(g.barrow);
  g.wait(3);
  expect(g.night()).toBe(5);
  const paper = { name: 'Crypt', level: 1, value: 10 };
  g.run('plunder.bring', { troveIds: [], paper, characterIds: [], split: false });
  expect(g.night()).toBe(3);
});

test('a party eats in a Holding under a town, and not once it has come out', () => {
  const g = withFood();
  const holdingId = g.run('holding.create', { name: 'Drains', level: 1, place: 'Fenmouth' });
  const isFed = () => g.run('supplies.view').counted.inTown;
  g.put(g.placeId);
  g.run('explore.enter', { roomId: g.rows('rooms')[0].id }, { overrule: true });
  expect(isFed()).toBe(false);
  g.run('explore.leave', { holdingId });
  expect(isFed()).toBe(true);
});

test('a page lists its visits, the latest first', () => {
  const g = withFood();
  const start = g.rows('campaign')[0].minute;
  g.put(g.placeId);
  g.wait(2);
  g.put(g.barrow);
  expect(g.run('town.latest')).toBe(g.placeId);
  g.run('town.set', { id: g.barrow, town: true });
  expect(g.run('town.latest')).toBe(g.barrow);
  expect(g.run('town.page', { id: g.placeId }).party).toBe('elsewhere');
  g.put(g.placeId);
  expect(g.run('town.page', { id: g.placeId })).toMatchObject({
    party: 'here',
    visits: [
      { arrivedAt: start + 2 * DAY, leftAt: null },
      { arrivedAt: start, leftAt: start + 2 * DAY },
    ],
  });
});

test('a place with notes outlasts the Holding that it was made for, and its links lead back', () => {
  const g = inTown();
  const id = g.run('holding.create', { name: 'Hulk', level: 1, stock: false });
  const page = { type: 'place', id: g.rows('holdings')[0].placeId };
  g.run('text.write', { page, text: '[[Ada]] was born here.' });
  g.run('holding.remove', { id });
  const { links } = g.run('links.back', { subject: { type: 'character', id: g.ada }, limit: 9 });
  expect(links).toMatchObject([{ subject: page, context: 'Ada was born here.' }]);
});

test('a place’s people are listed with the first line of their notes', () => {
  const { run, placeId } = inTown();
  const id = run('note.create', { title: 'Garrat' });
  run('note.update', { id, placeId });
  run('text.write', {
    page: { type: 'note', id },
    text: 'Digs **graves** for [[Ada]]. %%And robs them.%%\n\nOwes much.',
  });
  expect(run('people.at', { placeId })).toMatchObject([{ about: 'Digs graves for Ada.' }]);
});
