import type { Commands, Queries, Under } from '#play/context';
import type { QueryName } from '#shared/contract/index';
import { browsingQueries } from './browsing';
import { conditionCommands, conditionQueries } from './conditions';
import { editingCommands } from './editing';
import { exportQueries } from './exporting';
import { intoPlayCommands, intoPlayQueries } from './into-play';
import { tableCommands } from './table-commands';
import { tableQueries } from './table-queries';
import { wordQueries } from './words';

export const queries: Queries<Under<'library', QueryName>> = {
  ...browsingQueries,
  ...conditionQueries,
  ...wordQueries,
  ...tableQueries,
  ...intoPlayQueries,
  ...exportQueries,
};

export const commands: Commands<Under<'library' | 'table'>> = {
  ...editingCommands,
  ...conditionCommands,
  ...tableCommands,
  ...intoPlayCommands,
};
