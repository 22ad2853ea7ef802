import type { Commands, Under } from '#play/context';
import { addRow, ensureTable, removeRow } from '#play/library/rows';
import { holdingRows, holdingsCallingTables } from '#records/holdings';
import { numberedTable, renumber } from '#records/library/numbering';
import {
  callingRows,
  randomTables,
  rollable,
  sizeOf,
  storedRowsOf,
  storeTable,
  type TableInfo,
  tableRows,
  textColumns,
} from '#records/library/tables';
import { STARTER_TABLES } from '#resources/tables';
import { byGm } from '#rules/dice/dice';
import { checkNameIsFree } from '#rules/library/names';
import { coverageOf } from '#rules/tables/coverage';
import { evenlyNumbered } from '#rules/tables/numbering';
import { rollOn } from '#rules/tables/rolling';
import { canBeCalled, redirect } from '#rules/tables/text';
import { tableRow } from '#shared/domain/random-table';
import { TABLE_USES } from '#shared/library-sections';
import { inField, refuse } from '#shared/refusal';
import { sameName } from '#shared/words';
import type { Database } from '#store/database';

/** Calls follow the table to its new name, in other tables and among Holdings' wanderers. */
function rename(db: Database, { id, name: old }: TableInfo, name: string): void {
  checkNameIsFree('table', { id, name }, randomTables.all(db));
  randomTables.update(db, id, { name });
  const follow = (text: string) =>
    redirect(text, (called) => {
      if (!sameName(called, old)) return undefined;
      const why = 'This table is called by name, so its name cannot be a roll or hold [[ or ]].';
      return canBeCalled(name) ? name : refuse(why, 'name');
    });
  for (const row of callingRows(db)) {
    const text = follow(row.text);
    if (text !== row.text)
      tableRows.update(db, row.id, textColumns(randomTables.get(db, row.tableId), text));
  }
  for (const holding of holdingsCallingTables(db))
    holdingRows.update(db, holding.id, { wanderers: follow(holding.wanderers) });
}

export const tableCommands: Commands<Under<'table'>> = {
  'table.roll'(ctx, { id }) {
    const table = randomTables.get(ctx.db, id);
    const { name } = table;
    const result = rollOn(ctx.dice, rollable(ctx.db, table), byGm(name));
    ctx.label = `roll on ${name}`;
    ctx.log({ type: 'tableRolled', table: { subject: { type: 'table', id }, name }, ...result });
    return result.text;
  },

  'table.update'({ db }, { id, name, die }) {
    const table = randomTables.get(db, id);
    if (name) rename(db, table, name);
    if (die) inField('die', () => coverageOf(die, []));
    randomTables.update(db, id, { die });
  },

  'table.addRows'({ db }, { id, text: typed }) {
    const lines = typed.split(/[\r\n]+/).filter((line) => line.trim());
    if (lines.length === 0) refuse('Type the row’s result first.', 'text');
    for (const line of lines) {
      const { data: text, error } = tableRow.shape.text.safeParse(line);
      if (!text) refuse(error?.issues[0]?.message ?? 'That row cannot be read.', 'text');
      addRow(db, randomTables.get(db, id), text);
    }
  },

  'table.updateRow'({ db }, { id, ...patch }) {
    const row = tableRows.get(db, id);
    const { low = row.low, high = row.high, text = row.text } = patch;
    if (low > high) refuse('A row’s range runs from low to high.', 'low');
    tableRows.update(db, id, {
      low,
      high,
      ...textColumns(randomTables.get(db, row.tableId), text),
    });
  },

  'table.removeRow': ({ db }, { id }) => removeRow(db, id),

  'table.evenOut': ({ db }, { id }) => renumber(db, id, evenlyNumbered(numberedTable(db, id))),

  // The table that had the role stays in the library as an ordinary one.
  'table.appoint'({ db }, { id, role }) {
    const table = randomTables.get(db, id);
    if (table.role) refuse(`The rules already use “${table.name}” for ${TABLE_USES[table.role]}.`);
    if (sizeOf(db, id) === 0) refuse('Add a row first.');
    for (const next of [
      { ...ensureTable(db, role), role: null },
      { ...table, role },
    ]) {
      randomTables.update(db, next.id, next);
      for (const row of storedRowsOf(db, next.id))
        tableRows.update(db, row.id, textColumns(next, row.text));
    }
  },

  'table.reset'({ db }, { id }) {
    const { role, name } = randomTables.get(db, id);
    storeTable(db, id, role ? STARTER_TABLES[role] : refuse(`“${name}” has no house default.`));
  },
};
