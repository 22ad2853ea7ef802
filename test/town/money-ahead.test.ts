import { expect, test } from 'vitest';
import { inTown } from './town';

const RENT = { characterId: null, reason: 'Rent', thalers: 10, income: false, everyDays: 5 };
const said = (dues) => dues.map(({ name, text }) => `${name}: ${text}`);
const open = (g) => said(g.run('journal.prep').money);

test('What is open lists the week’s wages and recurring entries, the soonest first', () => {
  const g = inTown();
  g.employ('Porter', { wage: 4, employerId: g.ada });
  g.employ('Guide', { share: 50 });
  g.run('recurring.save', RENT);
  g.run('recurring.save', {
    ...RENT,
    reason: 'Eels',
    characterId: g.bo,
    income: true,
    everyDays: 3,
  });
  g.run('recurring.save', { ...RENT, reason: 'Tithe', everyDays: 8 });
  expect(open(g)).toEqual([
    'Eels: Bo gets 10 thalers twice, from Day 4',
    'Rent: The party pays 10 thalers on Day 6',
    'Porter’s wage: Ada pays 4 thalers on Day 8',
  ]);
  g.run('character.update', { characterId: g.bo, status: 'dead' });
  expect(open(g)).toHaveLength(2);
});

test('back wages and debts are open until they are paid', () => {
  const g = inTown([0, 0]);
  const id = g.employ('Porter', { owed: 3 });
  g.run('recurring.save', { ...RENT, everyDays: 30, inDays: 0 });
  expect(open(g)).toEqual([
    'Porter: Is owed 3 thalers, and may leave',
    'The party: Is 10 thalers in debt',
  ]);
  g.give(null, 13);
  g.run('hirelings.pay', { id });
  expect(open(g)).toEqual([]);
});

test('what is foretold for some days is what they then cost', () => {
  const g = inTown([50, 0]);
  g.employ('Porter', { wage: 4 });
  g.run('recurring.save', RENT);
  expect(said(g.run('clock.preview', { days: 14, spent: 'downtime' }).money)).toEqual([
    'Rent: The party pays 10 thalers twice, from Day 6',
    'Porter’s wage: The party pays 4 thalers twice, from Day 8',
  ]);
  g.wait(14);
  expect(g.purses(g.ada)).toEqual([50 - 20 - 8]);
});

test('the ledger can leave out what moved no thalers, and its balances stay the same', () => {
  const g = inTown();
  g.buy('Rope', g.ada);
  g.run('market.topUp', { placeId: g.placeId });
  const lines = (thalersOnly) =>
    g.run('treasury.ledger', { holder: 'everyone', limit: 99, thalersOnly }).lines;
  expect(lines(true).length).toBeLessThan(lines(false).length);
  expect(lines(true)).toEqual(lines(false).filter(({ thalers }) => thalers !== 0));
});
