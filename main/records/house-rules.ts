import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type HouseRules, houseRules, type RuleName } from '#shared/domain/house-rules';
import type { Database } from '#store/database';
import { sparseJson, Table } from '#store/table';
import { USUAL_RULES } from './usual-rules';

export const ruleRows = new Table(
  'houseRules',
  'set of rules',
  z.object({
    id: z.int(),
    fightId: z.int().nullable(),
    rules: sparseJson(houseRules, USUAL_RULES),
  }),
  { rules: USUAL_RULES },
);

const rowOf = (db: Database, fightId: number | null) =>
  ruleRows.first(db, 'WHERE fightId IS ?', fightId);

/** A fight follows the campaign's rules until it has a copy of its own. */
export function rulesOf(db: Database, fightId: number | null): HouseRules {
  return (rowOf(db, fightId) ?? rowOf(db, null) ?? ruleRows.refuseMissing()).rules;
}

const RULE_NAMES = houseRules.keyof().options;

export const differences = (a: HouseRules, b: HouseRules): RuleName[] =>
  RULE_NAMES.filter((name) => !isDeepStrictEqual(a[name], b[name]));

export function storeRules(db: Database, fightId: number | null, rules: HouseRules): void {
  const row = rowOf(db, fightId);
  if (row) ruleRows.update(db, row.id, { rules });
  else ruleRows.insert(db, { fightId, rules });
}
