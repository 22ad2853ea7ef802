// What stands on the ground: pins, the party, its route and names. They keep their size in pixels.
import { type Box, distance, type Point } from '../map/squares';
import { SECRET } from '../markup';
import type { Pin, RegionChart } from './chart';
import { centreOfHex, everyHex, hexNumber } from './hexes';
import { boxAt, overlap, Room, widthOf } from './labels';
import { terrainAt } from './model';
import { circle, type Lettering, ONCE, polyline, type Stamp } from './stamps';
import type { PinKind } from './terms';

type Token = PinKind | 'party' | 'ghost' | 'trove';

const PIN_COLOURS: Record<Token, string> = {
  town: '#5a4630',
  holding: '#a63a26',
  plundered: '#47762f',
  place: '#6f6650',
  party: '#2a69a3',
  ghost: '#5d6f80',
  trove: '#a06c00',
};
const OUTLINE = '#2a2317';
const WHITE = '#fffaf0';
const LONGEST_LABEL = 32;
const SMALLEST_NUMBERED = 22;
/** In pixels, around the chart's extent. Labels may reach this far. */
export const MARGIN = 16;
/** How far in from the edge of the hexes they are sure to leave no paper showing. */
export const RAGGED = 0.6;
/** In pixels. */
const WIDE = 500;

/** In tenths of a pin's radius. */
const EMBLEMS: Partial<Record<Token, [x: number, y: number][]>> = {
  town: [
    [-3.5, 4],
    [-3.5, -1],
    [0, -4.5],
    [3.5, -1],
    [3.5, 4],
    [-3.5, 4],
  ],
  plundered: [
    [-4, 0.5],
    [-1.2, 3.5],
    [4, -3.5],
  ],
  trove: [
    [-5, -1.5],
    [-2.5, -4],
    [2.5, -4],
    [5, -1.5],
    [0, 5],
    [-5, -1.5],
    [5, -1.5],
  ],
  place: [
    [0, -3],
    [3, 0],
    [0, 3],
    [-3, 0],
    [0, -3],
  ],
};

/** In pixels. */
export const pinRadius = (scale: number): number => Math.min(11, 5 + scale * 0.2);

/** Where each is drawn: those that stand on one spot are set side by side, so that each can be seen. */
export function spread(points: Point[], scale: number): Point[] {
  const step = (2 * pinRadius(scale) + 1) / scale;
  const counts = new Map<string, number>();
  return points.map(({ x, y }) => {
    const spot = `${Math.round(x * 20)} ${Math.round(y * 20)}`;
    const before = counts.get(spot) ?? 0;
    counts.set(spot, before + 1);
    return { x: x + Math.ceil(before / 2) * (before % 2 ? step : -step), y };
  });
}

function labelsOf(
  chart: RegionChart,
  pins: Pin[],
  tokens: (Point | null | undefined)[],
  scale: number,
) {
  const { extent, grid, names, ways } = chart;
  const [pixel, radius] = [1 / scale, pinRadius(scale) / scale];
  // A wide map of hexes opens with its ragged sides out of sight, so names keep clear of those.
  const beside = grid && extent.width * scale > WIDE ? -RAGGED : MARGIN * pixel;
  const [width, height] = [extent.width + 2 * beside, extent.height + 2 * MARGIN * pixel];
  const bounds = { x: extent.x - beside, y: extent.y - MARGIN * pixel, width, height };
  const room = new Room(80 * pixel, bounds);
  for (const at of [...pins.map((pin) => pin.at), ...tokens])
    if (at) room.take(boxAt(at, 2 * radius, 2 * radius));

  function label(name: string, near: Point, colour: string, italic: boolean): Lettering[] {
    const letters = [...name.replaceAll(SECRET, '')];
    const text =
      letters.length > LONGEST_LABEL
        ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…`
        : letters.join('');
    const size = (italic ? 13 : 15) * Math.max(0.85, Math.min(1, scale / 40)) * pixel;
    const width = widthOf(text) * size;
    const at = text && room.find(near, radius + pixel, width + 0.3 * size, 1.25 * size, italic);
    return at ? [{ text, at, size, width, colour, halo: true, italic }] : [];
  }
  const townsFirst = pins.toSorted((a, b) => Number(b.kind === 'town') - Number(a.kind === 'town'));
  const written = [
    ...townsFirst.flatMap(({ name, at }) => label(name, at, OUTLINE, false)),
    ...names.flatMap(({ name, at }) => label(name, at, '#4a3e2c', true)),
    ...ways.flatMap(({ kind, name, hexes }) => {
      const middle = hexes[Math.floor(hexes.length / 2)];
      if (!grid || middle === undefined) return [];
      return label(name, centreOfHex(grid, middle), kind === 'river' ? '#2f5a6b' : '#4a3e2c', true);
    }),
  ];
  const numbers = numbersOf(chart, scale).filter(({ at, width, size }) =>
    room.isFree(boxAt(at, width, size)),
  );
  return [...written, ...numbers];
}

function numbersOf({ grid, numbered, terrain }: RegionChart, scale: number): Lettering[] {
  if (!grid || !numbered || scale < SMALLEST_NUMBERED) return [];
  const size = Math.min(0.22, 10 / scale);
  return everyHex(grid)
    .filter((hex) => terrainAt({ terrain }, hex))
    .map((hex) => {
      const [{ x, y }, text] = [centreOfHex(grid, hex), hexNumber(hex)];
      const at = { x, y: y - 0.37 };
      return {
        text,
        at,
        size,
        width: widthOf(text) * size,
        colour: '#5f5440',
        halo: false,
        italic: false,
      };
    });
}

export interface Marks {
  /** Back to front. */
  layers: (Stamp | Lettering)[];
  /** Those of the layers that are names. One that finds no room is left off until the map is closer. */
  labels: Lettering[];
}

/** `scale` is in pixels to a hex. Pins and names that lie well outside any `view` are left out. */
export function marksOf(chart: RegionChart, scale: number, view?: Box): Marks {
  const [pixel, radius] = [1 / scale, pinRadius(scale) / scale];
  const spots = spread(
    chart.pins.map(({ at }) => at),
    scale,
  );
  const pins = chart.pins.map((pin, i) => ({ ...pin, at: spots[i] ?? pin.at }));
  const { party: stands, route = [] } = chart;
  // At a place, the party's token leans on the pin and leaves it to be seen.
  const isAtPin = stands && pins.some(({ at }) => distance(at, stands) < radius);
  const party = isAtPin ? { x: stands.x - 1.2 * radius, y: stands.y - 1.2 * radius } : stands;
  const troves = (chart.troves ?? []).map((at) =>
    [...pins.map((pin) => pin.at), stands].some((other) => other && distance(other, at) < radius)
      ? { x: at.x + 1.3 * radius, y: at.y - 1.1 * radius }
      : at,
  );

  function token(kind: Token, at: Point, text: string): Marks['layers'] {
    const disc = { d: circle(0, 0, radius), fill: PIN_COLOURS[kind], stroke: OUTLINE };
    const emblem = EMBLEMS[kind];
    const d = polyline(
      emblem?.map(([x, y]) => ({ x: (x * radius) / 10, y: (y * radius) / 10 })) ?? [],
    );
    const size = 1.25 * radius;
    return [
      { ...disc, at: [at], width: 1.3 * pixel },
      emblem
        ? { d, at: [at], stroke: WHITE, width: 1.5 * pixel }
        : {
            text,
            at,
            size,
            width: widthOf(text) * size,
            colour: WHITE,
            halo: false,
            italic: false,
          },
    ];
  }
  // A route is dotted from its end, so that the dots stay put as the party goes along it.
  const dotted = { stroke: '#b07800', width: 3.6 * pixel, dashes: [0, 7.5 * pixel] };
  const reach = 4 * MARGIN * pixel;
  const isInView = (at: Point, width = 0) =>
    !view || overlap(view, boxAt(at, width + reach, reach));
  const labels = labelsOf(chart, pins, [party, chart.ghost, ...troves], scale).filter(
    ({ at, width }) => isInView(at, width),
  );
  const layers = [
    ...(route.length > 1 ? [{ d: polyline(route.toReversed()), at: ONCE, ...dotted }] : []),
    ...pins.flatMap(({ kind, at, level }) =>
      isInView(at) ? token(kind, at, `${level ?? ''}`) : [],
    ),
    ...troves.flatMap((at) => token('trove', at, '')),
    ...(chart.ghost ? token('ghost', chart.ghost, '?') : []),
    ...(party ? token('party', party, 'P') : []),
    ...labels,
  ];
  return { layers, labels };
}
