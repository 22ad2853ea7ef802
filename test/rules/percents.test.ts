import { expect, test } from 'vitest';
import { percents } from '#shared/words';

test.each([
  [[0.926, 0.066, 0.008], '93% 6% 1%'],
  [[0.334, 0.333, 0.333], '33% 34% 33%'],
  [[0.997, 0, 0.003], '>99% 0% <1%'],
  [[0.506, 0.007, 0.487], '51% <1% 49%'],
  [[0, 1, 0], '0% 100% 0%'],
])('the shares %j are shown as %s, which come to the whole', (chances, shown) => {
  expect(percents(chances).join(' ')).toBe(shown);
});
