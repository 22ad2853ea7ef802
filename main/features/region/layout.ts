import type { CommandContext, Commands } from '#play/context';
import {
  coverPicture,
  fitPicture,
  gridOf,
  keepingPins,
  keepWays,
  loadRegion,
  loadSheet,
  regionSettings,
  saveHexes,
  updateRegion,
} from '#records/region';
import { hexNoteRows } from '#records/region-rows';
import { refuse } from '#shared/refusal';
import { type Grid, type Hex, isOnGrid } from '#shared/region/hexes';
import { resized } from '#shared/region/model';
import { count, listOf } from '#shared/words';
import type { Database } from '#store/database';

function keepHexes(db: Database, keeps: (hex: Hex) => boolean): void {
  keepWays(db, keeps);
  for (const { id, hex } of hexNoteRows.all(db)) if (!keeps(hex)) hexNoteRows.remove(db, id);
}

function resize(ctx: CommandContext, grid: Grid): void {
  const { db } = ctx;
  const region = loadRegion(db);
  const isLost = ({ hex }: { hex: Hex | null }) => hex !== null && !isOnGrid(grid, hex);
  const [places, notes] = [region.places.filter(isLost), region.notes.filter(isLost)];
  if (places.length > 0)
    refuse(`${listOf(places.map(({ name }) => name))} would be off the map. Move the pin first.`);
  if (notes.length > 0)
    ctx.gate(`That would delete the name or notes of ${count(notes.length, 'hex', 'hexes')}.`);
  keepingPins(db, () => updateRegion(db, { grid }));
  saveHexes(db, resized(region, grid));
  keepHexes(db, (hex) => isOnGrid(grid, hex));
}

export const layoutCommands: Commands<`region.${'update' | `${'lay' | 'remove'}Hexes` | 'alignPicture'}`> =
  {
    'region.update'({ db }, { milesAcross, ...change }) {
      updateRegion(db, change);
      const { grid, miles } = regionSettings(db);
      if (milesAcross === undefined) return;
      if (grid) refuse('With hexes, the size of a hex sets the scale.', 'milesAcross');
      updateRegion(db, { pictureWidth: milesAcross / miles });
    },

    'region.layHexes'(ctx, grid) {
      const { db } = ctx;
      const region = loadRegion(db);
      if (region.grid && region.grid.layout !== grid.layout)
        refuse('Hexes cannot be turned once they are laid. Remove them first.');
      if (region.grid) resize(ctx, grid);
      else if (region.picture) {
        fitPicture(db, grid);
        coverPicture(db, { ...grid, rows: 1 });
      } else {
        updateRegion(db, { grid });
        saveHexes(db, resized(region, grid));
      }
    },

    'region.removeHexes'({ db }) {
      gridOf(db);
      // The scale stays as it was.
      updateRegion(db, { grid: null, pictureWidth: loadSheet(db).sheet.width });
      saveHexes(db, []);
      keepHexes(db, () => false);
    },

    'region.alignPicture'({ db }, { x, y, width }) {
      if (!loadSheet(db).picture) refuse('The region has no picture.');
      updateRegion(db, { pictureX: x, pictureY: y, pictureWidth: width });
      coverPicture(db, gridOf(db));
    },
  };
