import { expect, test } from 'vitest';
import { bout, near } from './bouts';

const contest = (fingers) => bout('finger-game', 'contest', { fingers });

test('equal numbers win for the weaker side, others for the stronger, and a gap of 2 by an extra degree', () => {
  const it = contest('3');
  expect(it.round([2], [1]).log[0]).toBe('Thief wins');
  expect(it.round([3], [1]).log[0]).toBe('Guard wins');
  expect(it.round([3], [0]).log[0]).toBe('Guard wins, with an extra degree');
  expect(it.view().cards.map(({ facts }) => facts[0][1])).toEqual(['1', '2']);
});

test('the weaker side wins 1 time in n', () => {
  expect(contest('2').odds()).toEqual(near(1 / 2, 1 / 2, 0));
  expect(contest('3').odds()).toEqual(near(1 / 3, 4 / 9, 2 / 9));
  expect(contest('4').odds()).toEqual(near(1 / 4, 6 / 16, 6 / 16));
});
