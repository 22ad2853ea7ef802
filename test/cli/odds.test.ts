import { expect, test } from 'vitest';
import { run } from '../../main/cli/run';
import figures from '../figures/dice.json';

const odds = (...words) => JSON.parse(run(['odds', ...words, '--json']).output);

test.each(figures)('$expression matches its figure', ({ expression, mean, chances }) => {
  const result = odds(expression);
  expect(Math.abs(result.mean - mean)).toBeLessThan(1e-6);
  for (const [value, chance] of Object.entries(chances))
    expect(Math.abs((result.chances[value] ?? 0) - chance)).toBeLessThan(1e-6);
});

test('an expression may be several words, or begin with a minus', () => {
  expect(odds('2d6', '+', '1').mean).toBeCloseTo(8);
  expect(odds('-1+d2').chances).toEqual({ 0: 0.5, 1: 0.5 });
});

test('without --json it is a table', () => {
  expect(run(['odds', 'd2']).output).toBe('       1  50.00%\n       2  50.00%\nMean 1.5');
});

test.each([
  [['odds', '3d'], 'Say how many sides the dice have, as in 3d6.'],
  [['odds', '1000d1000'], '1000d1000 has too many results to work out exactly.'],
  [['odds', 'd6', '--jsn'], 'There is no option --jsn.'],
  [['constructor'], 'Give one of these verbs: odds, duel.'],
])('%j gets a sentence and no output', (args, error) => {
  expect(run(args)).toEqual({ error });
});
