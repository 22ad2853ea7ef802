import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { type HouseRules, houseRules, type RuleName } from '#shared/domain/house-rules';
import type { Database } from '#store/database';
import { json, Table } from '#store/table';

const rows = new Table(
  'houseRules',
  'set of rules',
  z.object({ id: z.int(), fightId: z.int().nullable(), changed: json(houseRules.partial()) }),
);

const rowOf = (db: Database, fightId: number | null) =>
  rows.first(db, 'WHERE fightId IS ?', fightId);

/** A fight follows the campaign's rules until it has a copy of its own. */
export function rulesOf(db: Database, fightId: number | null): HouseRules {
  const row = rowOf(db, fightId) ?? rowOf(db, null);
  return { ...HOUSE_DEFAULTS, ...row?.changed };
}

const RULE_NAMES = houseRules.keyof().options;

export const differences = (a: HouseRules, b: HouseRules): RuleName[] =>
  RULE_NAMES.filter((name) => !isDeepStrictEqual(a[name], b[name]));

export function storeRules(db: Database, fightId: number | null, rules: HouseRules): void {
  const changed = Object.fromEntries(
    differences(rules, HOUSE_DEFAULTS).map((name) => [name, rules[name]]),
  );
  const row = rowOf(db, fightId);
  if (row) rows.update(db, row.id, { changed });
  else rows.insert(db, { fightId, changed });
}
