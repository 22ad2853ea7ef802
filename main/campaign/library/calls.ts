import { isDeepStrictEqual } from 'node:util';
import { STARTER_TABLES } from '#resources/tables';
import { describeSpell } from '#rules/characters/effects';
import { describeBlock } from '#rules/characters/monsters';
import { parse } from '#rules/dice/notation';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { spreadOf } from '#rules/odds/spread';
import { say, strong, told } from '#rules/telling';
import type { QueryName } from '#shared/contract/index';
import type { HouseRules } from '#shared/domain/house-rules';
import { inField, refuse } from '#shared/refusal';
import { RULE_NOTES, ruleValue } from '#shared/rule-notes';
import { adoptRules } from '../combat/fight-commands';
import type { CommandContext, Commands, Queries, QueryContext, Under } from '../context';
import { bestiaryOf, grimoire } from './content';
import { differences, rulesOf, storeRules } from './house-rules';
import { randomTables, rowsOf, storeTable } from './tables';

const defaultsFor = (ctx: QueryContext, fightId: number | null): HouseRules =>
  fightId === null ? HOUSE_DEFAULTS : ctx.rules;

function changeRules(
  ctx: CommandContext,
  fightId: number | null,
  patch: Partial<HouseRules>,
): void {
  const before = rulesOf(ctx.db, fightId);
  const after = { ...before, ...patch };
  const tenths = inField('coinShareDice', () => spreadOf(after.coinShareDice));
  if (!tenths || tenths.keys().some((share) => share < 0 || share > 10))
    refuse('These dice are tenths, so they must give from 0 to 10.', 'coinShareDice');
  for (const [i, row] of after.woundTable.entries()) {
    if (row.days) inField(`woundTable.${i}.days`, () => parse(row.days));
    if (after.woundTable.findIndex(({ from }) => from === row.from) < i) {
      refuse(`Two wounds begin at ${row.from}.`, `woundTable.${i}.from`);
    }
  }
  const changed = differences(before, after);
  if (changed.length === 0) return;

  const scope = fightId === null ? 'House rule' : 'For this fight';
  for (const name of changed) {
    ctx.log(
      told('ruling', say`${scope}: ${RULE_NOTES[name].label}, ${strong(ruleValue(name, after))}`),
    );
  }
  if (fightId === null) storeRules(ctx.db, null, after);
  else adoptRules(ctx, fightId, after);
}

export const libraryQueries: Queries<Under<'rules' | 'library', QueryName>> = {
  'rules.view'(ctx, { fightId }) {
    const [rules, defaults] = [rulesOf(ctx.db, fightId), defaultsFor(ctx, fightId)];
    return { rules, defaults, changed: differences(rules, defaults) };
  },

  'library.tables': ({ db }) =>
    randomTables.all(db).map(({ id, role, name, die }) => {
      const table = { name, die, rows: rowsOf(db, id) };
      return {
        ...table,
        id,
        changed: role !== null && !isDeepStrictEqual(table, STARTER_TABLES[role]),
      };
    }),

  'library.spells': ({ db }) =>
    grimoire.all(db, 'ORDER BY level, id').map((spell) => ({
      ...spell,
      summary: describeSpell(spell),
    })),

  'library.bestiary': ({ db, rules }) =>
    bestiaryOf(db).map((entry) => {
      const { id, name, plural, level, abilities } = entry;
      return { id, name, plural, level, abilities, detail: describeBlock(rules, entry) };
    }),
};

export const libraryCommands: Commands<Under<'rules' | 'table'>> = {
  'rules.set': (ctx, { fightId, ...patch }) => changeRules(ctx, fightId, patch),

  'rules.reset'(ctx, { fightId, names }) {
    const defaults = defaultsFor(ctx, fightId);
    changeRules(ctx, fightId, Object.fromEntries(names.map((name) => [name, defaults[name]])));
  },

  'table.update'({ db }, { id, die, rows }) {
    inField('die', () => parse(die));
    const backwards = rows.findIndex((row) => row.low > row.high);
    if (backwards >= 0) refuse('A row’s range runs from low to high.', `rows.${backwards}.low`);
    storeTable(db, id, { die, rows });
  },

  'table.reset'({ db }, { id }) {
    const { role, name } = randomTables.get(db, id);
    storeTable(db, id, role ? STARTER_TABLES[role] : refuse(`“${name}” has no house default.`));
  },
};
