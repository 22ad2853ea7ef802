import { expect, test } from 'vitest';
import { distance } from '#shared/map/squares';
import {
  boxOfGrid,
  centreOfHex,
  everyHex,
  hexAt,
  lineOfHexes,
  neighboursOf,
  stepsBetween,
} from '#shared/region/hexes';
import { marksOf, pinRadius } from '#shared/region/marks';
import { terrainRows } from '#shared/region/model';
import { regionSvg } from '#shared/region/svg';
import { LAYOUTS } from '#shared/region/terms';

test.each(LAYOUTS)('in the %s layout, points, neighbours and lines agree', (layout) => {
  const grid = { layout, columns: 6, rows: 5 };
  const hexes = everyHex(grid);
  for (const hex of hexes) {
    const centre = centreOfHex(grid, hex);
    expect(hexAt(grid, centre)).toBe(hex);
    const touching = hexes.filter(
      (other) => Math.abs(distance(centre, centreOfHex(grid, other)) - 1) < 0.01,
    );
    expect(neighboursOf(grid, hex).toSorted()).toEqual(touching.toSorted());
    const left = lineOfHexes(grid, 1, hex).map((step) => stepsBetween(grid, step, hex));
    expect(left).toEqual(
      Array.from({ length: stepsBetween(grid, 1, hex) + 1 }, (_, i) => i).reverse(),
    );
  }
});

function crowded(names) {
  const grid = { layout: 'odd-q', columns: 10, rows: 8 };
  const at = (i) => centreOfHex(grid, everyHex(grid)[(i * 7) % 80]);
  return {
    extent: boxOfGrid(grid),
    grid,
    terrain: terrainRows(grid, () => 'forest'),
    ways: [],
    names: names.map((name, i) => ({ name, at: at(i + 3) })),
    pins: names.map((name, i) => ({ name, at: at(i), kind: 'town', level: null })),
    party: null,
    numbered: true,
  };
}

const NAMES = Array.from({ length: 40 }, (_, i) => `Wym${'bleton '.repeat(i % 6)}${i}`);

test.each([20, 40, 60, 200])('at %i pixels a hex, no label overlaps another or a pin', (scale) => {
  const chart = crowded(NAMES);
  const { labels } = marksOf(chart, scale);
  const side = (2 * pinRadius(scale)) / scale;
  const pins = chart.pins.map(({ at }) => ({ at, width: side, size: side }));
  const clashes = labels.filter((a) =>
    [...labels, ...pins].some(
      (b) =>
        a !== b &&
        Math.abs(a.at.x - b.at.x) < (a.width + b.width) / 2 &&
        Math.abs(a.at.y - b.at.y) < (a.size + b.size) / 2,
    ),
  );
  expect(labels.length).toBeGreaterThan(0);
  expect(clashes).toEqual([]);
});

test('labels that found no room come back when the map is closer', () => {
  const shown = (scale) => marksOf({ ...crowded(NAMES), numbered: false }, scale).labels.length;
  expect(shown(30)).toBeLessThan(80);
  expect(shown(240)).toBe(80);
});

test('a name stays text in the SVG', () => {
  const svg = regionSvg(crowded(['<b>&"Inn"']), '"><i>');
  expect(svg).toContain('>&#60;b&#62;&#38;&#34;Inn&#34;</text>');
  expect(svg).not.toMatch(/<[bi]>/);
});
