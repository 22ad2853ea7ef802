import { expect, test } from 'vitest';
import { generateCountry } from '#rules/world/country';
import { faultsOf } from './survey';

test.each([
  [12, 12, 600],
  [16, 12, 600],
  [24, 16, 600],
  [36, 24, 100],
  [12, 100, 40],
  [100, 12, 40],
  [100, 100, 6],
])('countries of %i by %i hexes are sound, for %i seeds', (columns, rows, seeds) => {
  const faults = Array.from({ length: seeds }, (_, seed) =>
    faultsOf(generateCountry(`${seed}`, columns, rows)).map((fault) => `${seed}: ${fault}`),
  );
  expect(faults.flat()).toEqual([]);
});
