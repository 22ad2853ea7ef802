import type { Style } from '#shared/map/terms';
import { type Hex, hexOf } from '#shared/region/hexes';
import type { Land, Way } from '#shared/region/model';

export const HOME = 'Eel Weir';

export const MARCHES: Land = {
  name: 'The Eel Marches',
  grid: { layout: 'odd-q', columns: 18, rows: 11 },
  terrain: [
    'mmmhhffFFffpppswww',
    'mmhhhfFFFfppasswww',
    'mmhhpffFffppasswww',
    'mhhpppfffppassswww',
    'hhhppppfppaassswww',
    'hfpapppppaaaasswww',
    'ffpaappppppasswwsw',
    'fFfapphhppssswwwww',
    'FFfpphhhhpsssswwww',
    'FFffphhmhhswsswwww',
    'fFfphhmmmhpssswwww',
  ],
  ways: [],
  notes: [
    { hex: hexOf(9, 1), name: 'Hartwood', notes: 'The deer here do not run from anyone.' },
    { hex: hexOf(16, 2), name: 'The Wash', notes: 'Mud at low water, for a mile out.' },
  ],
};

const through = (...spots: [column: number, row: number][]): Hex[] =>
  spots.map((spot) => hexOf(...spot));

/** Each by its bends. */
export const WAYS: Omit<Way, 'name'>[] = [
  {
    kind: 'river',
    hexes: through([1, 1], [3, 2], [4, 3], [6, 4], [8, 4], [10, 5], [11, 4], [13, 5], [15, 5]),
  },
  { kind: 'river', hexes: through([7, 8], [9, 8], [11, 9]) },
  { kind: 'road', hexes: through([0, 5], [2, 6], [4, 6], [6, 6], [9, 6], [12, 5]) },
  { kind: 'road', hexes: through([12, 5], [12, 3], [13, 2], [13, 0]) },
];

interface WrittenPlace {
  hex: Hex;
  town?: boolean;
  /** The players have it on their map from the start. */
  known?: boolean;
  notes?: string;
  /** One that is mapped when first opened. */
  holding?: { name: string; level: number; style: Style; main: string };
}

export const PLACES: Record<string, WrittenPlace> = {
  'Eel Weir Abbey': { hex: hexOf(13, 5), known: true },
  'The Causeway': { hex: hexOf(13, 2), known: true },
  'Gull Bank': { hex: hexOf(16, 6) },
  [HOME]: {
    hex: hexOf(12, 5),
    town: true,
    known: true,
    notes:
      'Two hundred houses on stilts, and one smell. The party rents a loft from [[Gammer Quill]], over the smokehouse.',
  },
  'Wyrm Mere': { hex: hexOf(11, 8) },
  'Market Sedge': {
    hex: hexOf(4, 6),
    town: true,
    known: true,
    notes: 'The last dry town before the marshes. [[The Salt Guild]] owns the scales.',
  },
  'Hart’s Barrow': {
    hex: hexOf(7, 2),
    holding: { name: 'The Antlered Tomb', level: 4, style: 'crypt', main: 'Barrow wight' },
  },
  'Giant’s Stair': {
    hex: hexOf(7, 9),
    holding: { name: 'The Reeve’s Hall', level: 6, style: 'stronghold', main: 'Hill giant' },
  },
  'The Cold Forge': {
    hex: hexOf(1, 1),
    holding: { name: 'The Last Shift', level: 7, style: 'cave', main: 'Clockwork halberdier' },
  },
};
