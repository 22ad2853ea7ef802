import { expect, test } from 'vitest';
import figures from '../figures/dice.json';
import { cli } from '../support/cli';

const odds = async (...words) => JSON.parse((await cli('odds', ...words, '--json')).output);

test.each(figures)('$expression matches its figure', async ({ expression, mean, chances }) => {
  const result = await odds(expression);
  expect(Math.abs(result.mean - mean)).toBeLessThan(1e-6);
  for (const [value, chance] of Object.entries(chances))
    expect(Math.abs((result.chances[value] ?? 0) - chance)).toBeLessThan(1e-6);
});

test('an expression may be several words, or begin with a minus', async () => {
  expect((await odds('2d6', '+', '1')).mean).toBeCloseTo(8);
  expect((await odds('-1+d2')).chances).toEqual({ 0: 0.5, 1: 0.5 });
});

test('without --json it is a table', async () => {
  expect((await cli('odds', 'd2')).output).toBe('       1  50.00%\n       2  50.00%\nMean 1.5');
});

test.each([
  [['odds', '3d'], 'Say how many sides the dice have, as in 3d6.'],
  [['odds', '1000d1000'], '1000d1000 has too many results to work out exactly.'],
  [['odds', 'd6', '--jsn'], 'There is no option --jsn.'],
  [['constructor'], expect.stringContaining('Give one of these verbs: odds, duel')],
])('%j gets a sentence and no output', async (args, error) => {
  expect(await cli(...args)).toEqual({ error });
});
