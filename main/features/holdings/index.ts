import type { Queries } from '#play/context';
import { holdingView } from '#play/holding-view';
import { randomTables, storedRowsOf } from '#records/library/tables';
import { loadMap, mapRows } from '#records/maps';
import { suitsWanderers } from '#rules/expeditions/wanderers';
import { roomAtHand } from '#rules/holdings/ways';
import { Plan } from '#shared/map/plan';
import { atlasCommands, atlasQueries } from './atlas';
import { mapCommands } from './drawing';
import { editingCommands } from './editing';
import { printedKey } from './printed-key';
import { residentCommands } from './residents';
import { stockingCommands } from './stocking';

const ROWS_TO_JUDGE_BY = 20;

export const queries: Queries<
  keyof typeof atlasQueries | 'holdings.wandererTables' | 'holding.view' | 'map.view' | 'map.key'
> = {
  ...atlasQueries,
  'holdings.wandererTables': ({ db }) =>
    randomTables
      .all(db)
      .filter(({ id, role }) => !role && suitsWanderers(storedRowsOf(db, id, ROWS_TO_JUDGE_BY)))
      .map(({ id }) => id),
  'holding.view': (ctx, { id }) => holdingView(ctx, id),
  'map.view'({ db, rules }, { holdingId }) {
    const map = loadMap(db, holdingId);
    return {
      ...map,
      seed: mapRows.get(db, holdingId).seed,
      feetPerSquare: rules.feetPerSquare,
      roomAtHand: roomAtHand(map, new Plan(map)) ?? null,
    };
  },
  'map.key': (ctx, { holdingId }) => printedKey(ctx, holdingId),
};

export const commands = {
  ...atlasCommands,
  ...editingCommands,
  ...stockingCommands,
  ...mapCommands,
  ...residentCommands,
};
