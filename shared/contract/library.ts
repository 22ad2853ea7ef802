import { z } from 'zod';
import type { SpellText } from '../domain/creature';
import { id, required } from '../domain/fields';
import { type HouseRules, houseRules, type RuleName } from '../domain/house-rules';
import { type RandomTable, tableRow } from '../domain/random-table';
import { command, nothing, query, returns } from './define';

export interface HouseRulesView {
  rules: HouseRules;
  /** What a reset restores: the house defaults, or for a fight the campaign's rules. */
  defaults: HouseRules;
  changed: RuleName[];
}

export interface TableView extends RandomTable {
  id: number;
  changed: boolean;
}

/** Null is the campaign; a fight keeps rules of its own. */
const scope = z.object({ fightId: id.nullable().default(null) });

export const libraryQueries = {
  'rules.view': query(scope, returns<HouseRulesView>()),
  'library.tables': query(nothing, returns<TableView[]>()),
  'library.spells': query(nothing, returns<(SpellText & { summary: string })[]>()),
  'library.bestiary': query(
    nothing,
    returns<
      {
        id: number;
        name: string;
        plural: string;
        level: number;
        detail: string;
        abilities: string;
      }[]
    >(),
  ),
};

export const libraryCommands = {
  'rules.set': command('house rule change', houseRules.partial().extend(scope.shape)),
  'rules.reset': command('house rule reset', scope.extend({ names: z.array(houseRules.keyof()) })),
  'table.update': command(
    'table change',
    z.object({
      id,
      die: required('The die'),
      rows: z.array(tableRow).min(1, 'A table needs at least one row.').max(50_000),
    }),
  ),
  'table.reset': command('table reset', z.object({ id })),
};
