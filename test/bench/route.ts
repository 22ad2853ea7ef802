import { createNoise2D } from 'simplex-noise';
import { saveLand } from '#records/region';
import { seededThrower } from '#rules/dice/seeded';
import { centreOfHex, hexOf } from '#shared/region/hexes';
import { terrainRows } from '#shared/region/model';
import { newCampaign } from '../support/campaign';
import { median, ms, report, timed } from './report';

const FRAME = 1000 / 60;
const TRIES = 15;
const GRID = { layout: 'odd-q', columns: 100, rows: 100 };
const LAND = ['marsh', 'forest', 'plain', 'farmland', 'hills', 'deep forest', 'mountains'];

/** The whole query, as a click asks it: loading the region, the search, and the days with their weather. */
export async function benchRoute() {
  const { campaign, run, enter } = newCampaign('bench');
  const die = seededThrower('bench');
  const noise = createNoise2D(() => (die(1000) - 1) / 1000);
  const terrain = terrainRows(GRID, (hex) => {
    const { x, y } = centreOfHex(GRID, hex);
    return LAND[Math.floor(((noise(x / 8, y / 8) + 1) / 2) * LAND.length)];
  });
  campaign.history.record(null, () => {
    saveLand(campaign.db, { name: 'Bench', grid: GRID, terrain, ways: [], notes: [] });
    return { label: 'land', request: null };
  });
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed']) enter(name, { gear: '10 rations' });
  run('region.addWay', { kind: 'road', hexes: [hexOf(0, 50), hexOf(99, 50)] });
  run('travel.place', { to: { at: centreOfHex(GRID, 0) } });
  const plan = () => run('travel.plan', { to: { at: centreOfHex(GRID, hexOf(99, 99)) } });

  const times = [];
  while (times.length < TRIES) times.push(await timed(plan));
  const [time, hexes] = [median(times), plan().route.length];
  report(
    `A route of ${hexes} hexes, from corner to corner of 100×100`,
    `${ms(time)} (the first ${ms(times[0])}), ${(time / FRAME).toFixed(2)} × a frame (1 allowed)`,
    hexes >= 100 && time < FRAME,
  );
}
