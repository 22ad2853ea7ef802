import { expect, test } from 'vitest';
import { hexOf } from '#shared/region/hexes';
import { TERRAIN_LETTERS } from '#shared/region/terms';
import { onTheRoad } from '../travel/road';

const row = (length) => TERRAIN_LETTERS.forest.repeat(length);

test('the screen shows the known region on the road, and the market in a town', () => {
  const g = onTheRoad([row(8), row(8)]);
  const town = g.place('Eelham', [2], { town: true });
  g.place('The secret shrine', [1], { known: false });
  const road = g.campaign.showing();
  expect(road).toMatchObject({ kind: 'region', chart: { party: g.point(0) } });
  expect(road.chart.pins.map(({ name }) => name)).toEqual(['Eelham']);
  g.run('region.paint', { hexes: [hexOf(7, 0)], terrain: 'marsh' });
  expect(g.campaign.showing()).toEqual(road);

  g.run('travel.place', { to: town });
  expect(g.campaign.showing()).toMatchObject({ kind: 'town', place: 'Eelham' });
  expect(g.campaign.showing().wares).not.toHaveLength(0);
  g.run('screen.set', { show: 'region' });
  expect(g.campaign.showing()).toMatchObject({ kind: 'region', place: 'Eelham' });
});

test('it shows only rumours that have been heard, and the same whether or not they are true', () => {
  const told = (isTrue) => {
    const g = onTheRoad([row(3)]);
    const id = g.run('rumour.save', { id: null, text: 'The well sings %%it is a harpy%%', isTrue });
    g.run('rumour.save', { id: null, text: 'The duke is dead' });
    g.run('rumour.setHeard', { id, heard: true });
    return g.campaign.showing();
  };
  expect(told(true).rumours.map(({ text }) => text)).toEqual(['The well sings']);
  expect(told(false)).toEqual(told(true));
});
