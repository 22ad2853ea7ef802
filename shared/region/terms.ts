import { GOINGS } from '../travel-terms';

export const [, ...TERRAINS] = GOINGS;
export type Terrain = (typeof TERRAINS)[number];

/** As they are stored, so they never change. */
export const TERRAIN_LETTERS: Record<Terrain, string> = {
  plain: 'p',
  farmland: 'a',
  hills: 'h',
  forest: 'f',
  desert: 'd',
  'deep forest': 'F',
  marsh: 's',
  mountains: 'm',
  water: 'w',
};
export const OFF_THE_MAP = '.';

/** Which columns (q, flat-topped) sit lower, or which rows (r, pointed) sit to the right, counting from 0. */
export const LAYOUTS = ['odd-q', 'even-q', 'odd-r', 'even-r'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const WAY_KINDS = ['river', 'road'] as const;
export type WayKind = (typeof WAY_KINDS)[number];

/** Along each side of a region. */
export const MOST_HEXES = 300;

export const PIN_KINDS = ['town', 'holding', 'plundered', 'place'] as const;
export type PinKind = (typeof PIN_KINDS)[number];
