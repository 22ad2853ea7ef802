import type { Commands } from '#play/context';
import {
  addWays,
  gridOf,
  keepWays,
  loadRegion,
  saveHexes,
  setHexesKnown,
  setPlaceKnown,
} from '#records/region';
import { hexNoteRows, wayRows } from '#records/region-rows';
import { refuse } from '#shared/refusal';
import { type Grid, type Hex, isOnGrid, neighboursOf, runThrough } from '#shared/region/hexes';
import { cutWays, type Region, terrainAt, terrainRows } from '#shared/region/model';
import type { Terrain } from '#shared/region/terms';
import type { Database } from '#store/database';

function gridWith(db: Database, hexes: Hex[]): Grid {
  const grid = gridOf(db);
  if (!hexes.every((hex) => isOnGrid(grid, hex))) refuse('That hex is not in the region.');
  return grid;
}

function paint(db: Database, region: Region, hexes: Set<Hex>, terrain: Terrain | null): void {
  saveHexes(
    db,
    terrainRows(gridOf(db), (hex) => (hexes.has(hex) ? terrain : terrainAt(region, hex))),
  );
  if (!terrain) keepWays(db, (hex) => !hexes.has(hex));
}

export const drawingCommands: Commands<`region.${'paint' | 'fill' | `${'add' | 'name'}Way` | 'eraseWays' | 'note' | `reveal${'' | 'Place'}`}`> =
  {
    'region.paint'({ db }, { hexes, terrain }) {
      gridWith(db, hexes);
      paint(db, loadRegion(db), new Set(hexes), terrain);
    },

    'region.fill'({ db }, { hex, terrain }) {
      const [grid, region] = [gridWith(db, [hex]), loadRegion(db)];
      const joined = new Set([hex]);
      for (const each of joined)
        for (const next of neighboursOf(grid, each))
          if (terrainAt(region, next) === terrainAt(region, hex)) joined.add(next);
      paint(db, region, joined, terrain);
    },

    'region.addWay'(ctx, { kind, hexes }) {
      const { db } = ctx;
      const [grid, region] = [gridWith(db, hexes), loadRegion(db)];
      const way = { kind, name: '', hexes: runThrough(grid, hexes) };
      const [first, ...others] = cutWays([way], (hex) => terrainAt(region, hex) !== null);
      if (!first) refuse(`A ${kind} runs from one hex to another.`);
      ctx.label = `new ${kind}`;
      // One that begins where another ends carries it on, so that it bends smoothly and keeps its name.
      const earlier = wayRows
        .all(db)
        .findLast((old) => old.kind === kind && old.hexes.at(-1) === first.hexes[0]);
      if (earlier)
        wayRows.update(db, earlier.id, { hexes: [...earlier.hexes, ...first.hexes.slice(1)] });
      addWays(db, earlier ? others : [first, ...others]);
    },

    'region.nameWay': ({ db }, { id, name }) => wayRows.update(db, id, { name }),

    'region.eraseWays'({ db }, { hexes, kind }) {
      const erased = new Set(hexes);
      keepWays(db, (hex, way) => !erased.has(hex) || (kind !== null && way.kind !== kind));
    },

    'region.note'({ db }, { hex, ...change }) {
      gridWith(db, [hex]);
      const id =
        hexNoteRows.findWith(db, { hex })?.id ??
        hexNoteRows.insert(db, { hex, name: '', notes: '' });
      hexNoteRows.update(db, id, change);
      const { name, notes } = hexNoteRows.get(db, id);
      if (!name && !notes) hexNoteRows.remove(db, id);
    },

    'region.reveal'(ctx, { hexes, known }) {
      ctx.label = known ? 'revealing hexes' : 'hiding hexes';
      setHexesKnown(ctx.db, hexes, known);
    },

    'region.revealPlace': ({ db }, { id, known }) => setPlaceKnown(db, id, known),
  };
