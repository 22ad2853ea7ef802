import { expect, test } from 'vitest';
import { inTown } from './town';

const RENT = { characterId: null, reason: 'Rent', thalers: 10, income: false, everyDays: 7 };

test('rent is paid by the clock, and what cannot be found is the party’s debt', () => {
  const g = inTown([8, 8]);
  g.run('recurring.save', RENT);
  g.wait(6);
  expect(g.purses(null, g.ada, g.bo)).toEqual([0, 8, 8]);
  g.wait(8);
  expect(g.purses(null, g.ada, g.bo)).toEqual([-4, 0, 0]);
  expect(g.log()).toContain('Rent: 10 thalers from the party');
});

test('income that falls due with a wage is there to pay it', () => {
  const g = inTown([0, 0]);
  const porter = g.employ('Porter', { wage: 4 });
  g.run('recurring.save', { ...RENT, reason: 'The mill', income: true });
  g.wait(7);
  expect(g.purses(null, porter)).toEqual([6, 4]);
});

test('an entry can begin at once, and keeps its day when its amount is changed', () => {
  const g = inTown();
  const entry = { ...RENT, characterId: g.ada, thalers: 2 };
  g.run('recurring.save', { ...entry, inDays: 0 });
  g.run('clock.pass', { minutes: 90 });
  const [{ id, due }] = g.run('recurring.list');
  g.run('recurring.save', { ...entry, id, thalers: 3, inDays: due.inDays });
  expect(g.run('recurring.list')[0].due).toEqual(due);
  g.wait(7);
  g.run('recurring.remove', { id });
  g.wait(7);
  expect(g.purses(g.ada)).toEqual([15]);
});

test('years that pass at once are paid in full, in a few entries', () => {
  const g = inTown();
  g.run('recurring.save', { ...RENT, thalers: 1, income: true, everyDays: 1 });
  g.run('clock.set', { day: 3001, time: '08:00' });
  expect(g.purses(null)).toEqual([3000]);
  expect(g.rows('ledger').filter(({ characterId }) => characterId === null)).toHaveLength(13);
});

test('the dead pay no rent, and a deleted character’s passes to the party', () => {
  const g = inTown();
  g.run('recurring.save', { ...RENT, characterId: g.ada });
  g.run('character.update', { characterId: g.ada, status: 'dead' });
  g.wait(7);
  expect(g.purses(g.ada)).toEqual([20]);
  g.run('character.remove', { characterId: g.ada });
  g.wait(7);
  expect(g.purses(null)).toEqual([10]);
});

test.each([
  [{ thalers: 0 }, 'thalers'],
  [{ everyDays: 0 }, 'everyDays'],
  [{ inDays: -1 }, 'inDays'],
  [{ reason: ' ' }, 'reason'],
])('%j is refused at its field', (change, field) => {
  expect(inTown().refused('recurring.save', { ...RENT, ...change }).field).toBe(field);
});
