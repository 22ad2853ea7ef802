import { z } from 'zod';
import { line, name, prose, whole } from '../domain/fields';
import { isOnGrid } from '../region/hexes';
import { LAYOUTS, MOST_HEXES, OFF_THE_MAP, TERRAIN_LETTERS, WAY_KINDS } from '../region/terms';

const MOST_PLACES = 2000;

export const regionGrid = z.object({
  layout: z.enum(LAYOUTS),
  columns: whole('The number of hexes across', 1, MOST_HEXES),
  rows: whole('The number of hexes down', 1, MOST_HEXES),
});
export const hexName = line('The name', 80);

const hex = z.int();
const LETTERS = new RegExp(`^[${Object.values(TERRAIN_LETTERS).join('')}${OFF_THE_MAP}]+$`);

/** A region as another program's file gives it. */
export const foundRegion = z
  .object({
    kind: z.literal('region'),
    name,
    grid: regionGrid,
    terrain: z.array(z.string().regex(LETTERS)),
    ways: z.array(z.object({ kind: z.enum(WAY_KINDS), name: hexName, hexes: z.array(hex).min(2) })),
    notes: z.array(z.object({ hex, name: hexName, notes: prose })),
    places: z
      .array(z.object({ hex, name, notes: prose, town: z.boolean(), hasHolding: z.boolean() }))
      .max(MOST_PLACES, 'A region can bring at most 2,000 places.'),
  })
  .refine(
    ({ grid, terrain, ways, notes, places }) =>
      terrain.length === grid.rows &&
      terrain.every((row) => row.length === grid.columns) &&
      [...ways.flatMap(({ hexes }) => hexes), ...[...notes, ...places].map((one) => one.hex)].every(
        (one) => isOnGrid(grid, one),
      ),
    'Part of the region lies outside its hexes.',
  );
export type FoundRegion = z.infer<typeof foundRegion>;

export const factsOfRegion = ({ grid, terrain, places }: FoundRegion) => ({
  hexes: terrain.join('').replaceAll(OFF_THE_MAP, '').length,
  places: places.length,
  width: grid.columns,
  height: grid.rows,
});
