import { describe, expect, test } from 'vitest';
import figures from '../../figures/dice-pool.json';
import { bout, near, tablesOf } from './bouts';

const fight = (...fighters) => bout('dice-pool', 'fight', {}, ...fighters);
const split = (attack, defence, more) => ({
  dice: attack + defence,
  split: 'fixed',
  attack,
  ...more,
});

test('an attack hits with more successes than the defence, a 6 adds a die, and both blows land together', () => {
  const it = fight(split(1, 1), split(2, 1, { hp: 3 }));
  it.round([6, 4, 5, 4, 1, 3, 1, 6, 1]);
  expect(it.rolled).toEqual(['1d6!>=4', '1d6!>=4', '2d6!>=4', '1d6!>=4', 'd6!', 'd6!']);
  expect(it.view().verdict).toBe('Draw');
});

test('equal successes miss, and Abs takes damage down to 0 at most', () => {
  expect(fight(split(1, 0), split(0, 1)).round([4, 5]).left()).toEqual([9, 9]);
  const armoured = { dice: 1, armour: 4, split: 'fixed', attack: 0 };
  expect(fight(split(1, 0), armoured).round([4, 1, 1, 1, 1, 1, 1]).left()).toEqual([9, 9]);
});

test('defence is divided among several attackers, and only one of them is struck', () => {
  const it = fight(split(1, 3), split(1, 0), split(1, 0));
  it.round([4, 4, 4, 1, 4, 1, 3, 2], [1]);
  expect(it.rolled).toEqual(['1d6!>=4', '1d6!>=4', '2d6!>=4', '1d6!>=4', '1d6!>=4', 'd6!', 'd6!']);
  expect(it.left()).toEqual([5, 9, 4]);
});

test('a fighter who is asked splits the pool afresh each round, by default in half', () => {
  const it = fight({ dice: 3, split: 'ask' }, split(0, 1));
  expect(it.round([1, 1, 1], [0]).log[0]).toBe('Champion attacks with 2, defends with 1');
  expect(it.round([1, 1, 1, 1], [3]).log[0]).toBe('Champion attacks with 3, defends with 0');
});

describe('gear', () => {
  const summary = (rules, gear) => bout('dice-pool', 'fight', rules, gear).view().cards[0].summary;

  test('by the standard rules adds dice', () => {
    expect(summary({}, { armour: 2, helmet: true, shield: true })).toBe(
      '13 dice · d6! + 2 · Abs 3',
    );
  });

  test.each([
    [{ dexterity: 4, dodge: 1, suit: 'partialLeather' }, '5 + 3 dice · d6! + 2 · Abs 1'],
    [{ suit: 'fullMetal', shield: true }, '5 + 1 dice · d6! + 2 · Abs 3'],
    [{ weapon: 'twoHanded' }, '5 + 1 dice · d6! + 3 · Abs 0'],
    [{ weapon: 'twoHanded', style: 'versatile' }, '5 + 2 dice · d6! + 2 · Abs 0'],
    [{ style: 'twoForDamage' }, '5 + 2 dice · d6! + 3 · Abs 0'],
    [{ style: 'twoForDefence' }, '5 + 3 dice · d6! + 2 · Abs 0'],
  ])('by the house rules, %j gives %s', (gear, expected) => {
    expect(summary({ agileDefence: true }, gear)).toBe(expected);
  });

  test('by the house rules lends no defence die to the attack', () => {
    const [card] = bout(
      'dice-pool',
      'fight',
      { agileDefence: true },
      { split: 'fixed', attack: 7 },
    ).view().cards;
    expect(card.tags).toEqual(['5 attack, 2 defend']);
  });
});

test('outside combat a helper adds half their dice', () => {
  const task = bout('dice-pool', 'task', { needed: 1 }, { dice: 1 }, { dice: 5 });
  expect(task.odds()).toEqual(near(7 / 8, 1 / 8));
  expect(task.round([1, 2, 4]).log[0]).toBe('Champion succeeds');
});

test('a bout’s odds match the figure worked out apart from this code', () => {
  expect(fight({ armour: 2 }).odds()).toEqual(near(...Object.values(figures[1].expect)));
});

test('the tables show every published figure beside the exact one', () => {
  const shown = Object.values(tablesOf('dice-pool'))
    .flat()
    .map(([, published, ours]) => [published, ours]);
  expect(shown).toEqual(
    figures.map(({ published, expect: exact }) => [
      Object.values(published).join(' / '),
      Object.keys(published)
        .map((end) => (exact[end] * 100).toFixed(1))
        .join(' / '),
    ]),
  );
});
