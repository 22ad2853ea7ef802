import type { Commands, Queries } from '#play/context';
import { regionView } from '#play/region-view';
import { wayRows } from '#records/region-rows';
import type { regionCommands, regionQueries } from '#shared/contract/region';
import { drawingCommands } from './drawing';
import { layoutCommands } from './layout';

export const queries: Queries<keyof typeof regionQueries> = {
  'region.view': ({ db }) => regionView(db),
  'region.waysAt': ({ db }, { hex }) =>
    wayRows.all(db).flatMap(({ hexes, ...way }) => (hexes.includes(hex) ? way : [])),
};

export const commands: Commands<keyof typeof regionCommands> = {
  ...layoutCommands,
  ...drawingCommands,
};
