import { circle, polyline, REGION_INK } from './stamps';
import type { Terrain } from './terms';

type Spots = [x: number, y: number][];

/** A sign is drawn around a hex's centre, back to front. */
type Sign = { d: string; fill?: string; stroke: string }[];

const each = (spots: Spots, draw: (x: number, y: number) => string): string =>
  spots.map(([x, y]) => draw(x, y)).join('');

const trees = (fill: string, ...rows: Spots[]): Sign =>
  rows.flatMap((spots) => [
    { d: each(spots, (x, y) => `M${x} ${y}v.19`), stroke: REGION_INK },
    { d: each(spots, (x, y) => circle(x, y, 0.085)), fill, stroke: REGION_INK },
  ]);

const lines = (stroke: string, shape: string, ...spots: Spots): Sign => [
  { d: each(spots, (x, y) => `M${x} ${y}${shape}`), stroke },
];

const peak = (x: number, foot: number, half: number, height: number): string =>
  polyline([
    { x: x - half, y: foot },
    { x, y: foot - height },
    { x: x + half, y: foot },
  ]);

export const LOOKS: Record<Terrain, { colour: string; sign: Sign }> = {
  plain: { colour: '#efe5c8', sign: [] },
  farmland: {
    colour: '#ecdfae',
    sign: lines('#85754c', 'l.11-.16', [-0.18, 0.08], [-0.06, 0.08], [0.06, 0.08]),
  },
  hills: {
    colour: '#e2d2a4',
    sign: lines(REGION_INK, 'q.16-.26.32 0', [-0.29, 0], [-0.03, 0.15]),
  },
  forest: {
    colour: '#ced5a2',
    sign: trees(
      '#a9b983',
      [
        [-0.18, -0.08],
        [0.17, -0.15],
      ],
      [[0, 0.09]],
    ),
  },
  desert: {
    colour: '#f1d9a7',
    sign: lines('#9a7b45', 'q.12-.12.22-.03t.1.03m.06 0h.01', [-0.3, -0.06], [-0.12, 0.16]),
  },
  'deep forest': {
    colour: '#b4c48e',
    sign: trees(
      '#8ea36c',
      [[0, -0.25]],
      [
        [-0.19, -0.1],
        [0.19, -0.13],
      ],
      [[0, 0.03]],
      [
        [-0.21, 0.14],
        [0.22, 0.11],
      ],
    ),
  },
  marsh: {
    colour: '#c8d0b4',
    sign: lines(
      '#4d4a33',
      'h.22m-.11 0v-.11m-.04.11l-.05-.08m.13.08l.05-.08',
      [-0.27, -0.04],
      [0.05, 0.05],
      [-0.15, 0.23],
    ),
  },
  mountains: {
    colour: '#d3c9b4',
    sign: [
      {
        d: `${peak(-0.1, 0.2, 0.22, 0.42)}M-.1-.22l.03.2M.03.03L.16-.12L.32.2`,
        stroke: REGION_INK,
      },
    ],
  },
  water: { colour: '#b2c8c8', sign: lines('#5f8794', 'q.08-.09.16 0t.16 0', [-0.16, 0]) },
};

const SHADE = [0x4a, 0x3e, 0x2c];
const DEPTH = 0.25;

/** The colour of what the players have not seen. */
export const shaded = (colour: string): string =>
  `#${SHADE.map((shade, i) => {
    const own = Number.parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16);
    return Math.round(own + (shade - own) * DEPTH)
      .toString(16)
      .padStart(2, '0');
  }).join('')}`;
