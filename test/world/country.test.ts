import { expect, test } from 'vitest';
import { generateCountry } from '#rules/world/country';
import { faultsOf } from './survey';

const countries = Array.from({ length: 20 }, (_, i) => generateCountry(`${i + 1}`, 24, 16));

test('in twenty countries rivers run downhill, levels rise outwards, and no place is stranded', () => {
  expect(countries.map(faultsOf)).toEqual(countries.map(() => []));
});

test('a seed always gives the same country, and each seed its own', () => {
  expect(generateCountry('1', 24, 16)).toEqual(countries[0]);
  expect(new Set(countries.map(({ terrain }) => terrain.join())).size).toBe(20);
});

test('the survey notices a place on an island and a river that runs backwards', () => {
  const [country] = countries;
  const ways = country.ways.map((way) => ({ ...way, hexes: way.hexes.toReversed() }));
  expect(faultsOf({ ...country, ways })).toContain('a river runs uphill');
  const terrain = country.terrain.map((row) => row.replace(/[^a]/g, 'w'));
  expect(faultsOf({ ...country, terrain })).toContain('a place is stranded');
});
