import { z } from 'zod';
import { LAYOUTS, MOST_HEXES, TERRAINS, WAY_KINDS } from '#shared/region/terms';
import { json, Table } from '#store/table';

const [int, text] = [z.int(), z.string()];
const side = int.min(1).max(MOST_HEXES);

export const regionRow = new Table(
  'region',
  'region',
  z.object({
    id: int,
    name: text,
    miles: z.number().positive(),
    soleTerrain: z.enum(TERRAINS),
    grid: json(z.object({ layout: z.enum(LAYOUTS), columns: side, rows: side })).nullable(),
    pictureX: z.number(),
    pictureY: z.number(),
    pictureWidth: z.number().positive(),
  }),
);

export const hexRows = new Table(
  'hexRows',
  'row of hexes',
  z.object({ id: int, terrain: text, known: text }),
);

export const hexNoteRows = new Table(
  'hexNotes',
  'hex',
  z.object({ id: int, hex: int, name: text, notes: text }),
);

export const wayRows = new Table(
  'hexWays',
  'river or road',
  z.object({ id: int, kind: z.enum(WAY_KINDS), name: text, hexes: json(z.array(int)) }),
);

export const knownPlaceRows = new Table('knownPlaces', 'place', z.object({ id: int }));

export const REGION_TABLES = [regionRow, hexRows, hexNoteRows, wayRows, knownPlaceRows];
