import { describe, expect, test } from 'vitest';
import { duelOdds } from '#rules/lab/duels';
import FIGURES from '../../figures/abilities.json';

describe('a duel with abilities', () => {
  test.each(FIGURES.map((one) => [JSON.stringify(one.duel), one]))('%s', (_, one) => {
    const odds = duelOdds(one.duel);
    for (const ending of ['win', 'draw', 'loss'])
      expect(Math.abs(odds[ending] - one.expect[ending]), ending).toBeLessThan(1e-6);
  });
});
