// The number of a square or a hex means nothing outside the app, so each is given as a point.
import { cornerOf } from '#shared/map/squares';
import { centreOfHex } from '#shared/region/hexes';
import type { Content } from './content';

function regionJson({ name, chart }: NonNullable<Content['region']>) {
  const { grid } = chart;
  const ways = chart.ways.map(({ hexes, ...way }) => ({
    ...way,
    points: grid ? hexes.map((hex) => centreOfHex(grid, hex)) : [],
  }));
  return { name, ...chart, ways };
}

export const pageJson = (content: Content) => ({
  ...content,
  region: content.region && regionJson(content.region),
  maps: content.maps.map(({ drawing, ...map }) => ({
    ...map,
    drawing: {
      ...drawing,
      built: drawing.built.map(cornerOf),
      cave: drawing.cave.map(cornerOf),
      water: drawing.water.map(cornerOf),
    },
  })),
});
