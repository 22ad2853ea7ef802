import type { QueryContext } from '#play/context';
import { believedRegion } from '#play/travel/position';
import { placeRows } from '#records/holdings';
import { regionSettings } from '#records/region';
import { openWords } from '#shared/markup';
import { boxAround, namesOf, type RegionChart } from '#shared/region/chart';
import { centreOfHex, everyHex, type Hex } from '#shared/region/hexes';
import { cutWays, isKnown, terrainAt, terrainRows } from '#shared/region/model';

const MARGIN = 1;

/** The hexes and places that the players know, or null if they know none. */
export function playersChart({ db }: QueryContext): RegionChart | null {
  const { region, party } = believedRegion(db);
  const { grid, miles } = region;
  const knows = (hex: Hex) => isKnown(region, hex) && terrainAt(region, hex) !== null;
  const pins = region.places
    .filter(({ known, name }) => known && openWords(name) !== '')
    .map(({ id, name, at }) => ({
      name,
      at,
      kind: placeRows.get(db, id).town ? ('town' as const) : ('place' as const),
      level: null,
    }));
  const centres = grid
    ? everyHex(grid)
        .filter(knows)
        .map((hex) => centreOfHex(grid, hex))
    : [];
  const points = [...centres, ...pins.map(({ at }) => at), ...(party ? [party] : [])];
  if (points.length === 0) return null;
  return {
    extent: boxAround(points, MARGIN),
    miles,
    grid,
    terrain: grid ? terrainRows(grid, (hex) => (knows(hex) ? terrainAt(region, hex) : null)) : [],
    ways: cutWays(region.ways, knows),
    names: namesOf({ grid, notes: region.notes.filter(({ hex }) => knows(hex)) }),
    pins,
    party,
  };
}

export const regionPrintOf = (ctx: QueryContext) => ({
  title: regionSettings(ctx.db).name,
  chart: playersChart(ctx),
});
