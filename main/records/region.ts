import { isDeepStrictEqual } from 'node:util';
import { shapeOf } from '#formats/maps/picture-size';
import type { Box } from '#shared/map/squares';
import { refuse } from '#shared/refusal';
import {
  boxOfGrid,
  columnOf,
  covering,
  type Grid,
  type Hex,
  isOnGrid,
  rowOf,
  tooManyHexes,
} from '#shared/region/hexes';
import {
  cutWays,
  type Land,
  nearestHex,
  pinAt,
  pinOnHex,
  pointOfPin,
  type Region,
  type RegionPlace,
  resized,
  type Way,
} from '#shared/region/model';
import { MOST_HEXES } from '#shared/region/terms';
import type { Database } from '#store/database';
import { readPicture } from '#store/pictures';
import type { Patch } from '#store/table';
import { campaignRow } from './campaign';
import { placeRows } from './holdings';
import { journeyOf, journeyRow } from './journey';
import { hexNoteRows, hexRows, knownPlaceRows, regionRow, wayRows } from './region-rows';

type Settings = Omit<ReturnType<typeof regionRow.get>, 'id'>;

/** What having no row means, so it never changes. */
const UNSET: Settings = {
  name: '',
  miles: 6,
  soleTerrain: 'plain',
  grid: null,
  pictureX: 0,
  pictureY: 0,
  pictureWidth: 12,
};
const PAPER_SHAPE = 1.04;

export const regionSettings = (db: Database): Settings => regionRow.find(db, 1) ?? UNSET;

export function updateRegion(db: Database, change: Patch<Settings>): void {
  if (!regionRow.find(db, 1)) regionRow.insert(db, UNSET);
  regionRow.update(db, 1, change);
}

/** By hash, since reading a large picture for each query would be slow. */
const shapes = new Map<string, number>();

function shapeOfPicture(db: Database, hash: string): number {
  const bytes = shapes.has(hash) ? undefined : readPicture(db, hash)?.bytes;
  if (bytes) shapes.set(hash, shapeOf(bytes) ?? PAPER_SHAPE);
  return shapes.get(hash) ?? PAPER_SHAPE;
}

/** The part of a region that is quick to load. */
export function loadSheet(db: Database): Pick<Region, 'grid' | 'picture' | 'sheet'> {
  const { grid, pictureX: x, pictureY: y, pictureWidth: width } = regionSettings(db);
  const picture = campaignRow.get(db, 1).regionPicture;
  const height = width * (picture ? shapeOfPicture(db, picture) : PAPER_SHAPE);
  const sheet: Box = grid && !picture ? boxOfGrid(grid) : { x, y, width, height };
  return { grid, picture, sheet };
}

export function regionPlaces(db: Database): RegionPlace[] {
  const { grid, sheet } = loadSheet(db);
  const known = new Set(knownPlaceRows.all(db).map(({ id }) => id));
  return placeRows.all(db).map(({ id, name, x, y }) => {
    const at = pointOfPin(sheet, { x, y });
    return { id, name, at, hex: grid && nearestHex(grid, at), known: known.has(id) };
  });
}

export function loadRegion(db: Database): Region {
  const { name, miles, soleTerrain } = regionSettings(db);
  const rows = hexRows.all(db);
  return {
    name,
    miles,
    soleTerrain,
    ...loadSheet(db),
    terrain: rows.map(({ terrain }) => terrain),
    known: rows.map(({ known }) => known),
    ways: wayRows.all(db).map(({ id: _, ...way }) => way),
    notes: hexNoteRows.all(db).map(({ id: _, ...note }) => note),
    places: regionPlaces(db),
  };
}

export const gridOf = (db: Database): Grid =>
  regionSettings(db).grid ?? refuse('The region has no hexes yet.');

/** Writes only the rows that differ. Where `known` is left out, it stays as it is. */
export function saveHexes(db: Database, terrain: string[], known?: string[]): void {
  const stored = hexRows.all(db);
  terrain.forEach((letters, i) => {
    const old = stored[i];
    const flags = (known?.[i] ?? old?.known ?? '').slice(0, letters.length);
    const row = { id: i + 1, terrain: letters, known: flags.padEnd(letters.length, '0') };
    if (!old) hexRows.insert(db, row, ['id', row.id]);
    else if (!isDeepStrictEqual(old, row)) hexRows.update(db, row.id, row);
  });
  for (const { id } of stored.slice(terrain.length)) hexRows.remove(db, id);
}

export function addWays(db: Database, ways: Way[]): void {
  for (const way of ways) wayRows.insert(db, way);
}

/** Takes ways out of the hexes that are not kept, and leaves alone those that lose nothing. */
export function keepWays(db: Database, keeps: (hex: Hex, way: Way) => boolean): void {
  for (const way of wayRows.all(db)) {
    if (way.hexes.every((hex) => keeps(hex, way))) continue;
    wayRows.remove(db, way.id);
    addWays(
      db,
      cutWays([way], (hex) => keeps(hex, way)),
    );
  }
}

/** Replaces the hexes and any picture. The players know none of the new, and pins keep their shares. */
export function saveLand(db: Database, { name, grid, terrain, ways, notes }: Land): void {
  updateRegion(db, { name, grid });
  campaignRow.update(db, 1, { regionPicture: null });
  saveHexes(
    db,
    terrain,
    terrain.map(() => ''),
  );
  keepWays(db, () => false);
  addWays(db, ways);
  for (const { id } of hexNoteRows.all(db)) hexNoteRows.remove(db, id);
  for (const note of notes) hexNoteRows.insert(db, note);
  // What a lost party saw, and the way that it was going, were of the old land.
  if (journeyOf(db))
    journeyRow.update(db, 1, { astray: null, goal: null, goalPlaceId: null, headway: 0 });
}

/** What `placeRows` keeps as `x` and `y` for a place in this hex. */
export const pinOn = (db: Database, hex: Hex) => pinOnHex(loadSheet(db).sheet, gridOf(db), hex);

/** The players learn or lose the terrain, rivers, roads and names of these hexes, but not their places. */
export function setHexesKnown(db: Database, hexes: Hex[], known: boolean): void {
  const grid = gridOf(db);
  const byRow = Map.groupBy(
    hexes.filter((hex) => isOnGrid(grid, hex)),
    rowOf,
  );
  for (const [i, row] of hexRows.all(db).entries()) {
    const flags = [...row.known];
    for (const hex of byRow.get(i) ?? []) flags[columnOf(hex)] = known ? '1' : '0';
    if (flags.join('') !== row.known) hexRows.update(db, row.id, { known: flags.join('') });
  }
}

export function setPlaceKnown(db: Database, id: number, known: boolean): void {
  if (!known) knownPlaceRows.remove(db, id);
  else if (!knownPlaceRows.find(db, id))
    knownPlaceRows.insert(db, {}, ['id', placeRows.get(db, id).id]);
}

/** Pins stay in their hexes through a change to the sheet that they are shares of. */
export function keepingPins(db: Database, change: () => void): void {
  const before = loadSheet(db).sheet;
  change();
  const { sheet } = loadSheet(db);
  if (isDeepStrictEqual(before, sheet)) return;
  for (const { id, x, y } of placeRows.all(db))
    placeRows.update(db, id, pinAt(sheet, pointOfPin(before, { x, y })));
}

/** Lays the picture under the whole width of the hexes. */
export function fitPicture(db: Database, grid: Grid): void {
  const { x, y, width } = boxOfGrid(grid);
  updateRegion(db, { pictureX: x, pictureY: y, pictureWidth: width });
}

/** Adds hexes, to the right and below, until they cover the picture. */
export function coverPicture(db: Database, least: Grid): void {
  const region = loadRegion(db);
  const grid = covering(least, region.sheet);
  if (Math.max(grid.columns, grid.rows) > MOST_HEXES) refuse(tooManyHexes(grid));
  updateRegion(db, { grid });
  saveHexes(db, resized(region, grid));
}
