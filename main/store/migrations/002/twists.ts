import { withSecretTwists } from '#shared/format-1/twists';
import type { StoredRow, Upgrade } from '../upgrade';

/** Wherever an item can have been copied to. */
const COLUMNS = {
  tableRows: ['text'],
  troves: ['special', 'goods'],
  gear: ['name', 'notes'],
  ledger: ['goods'],
};

export function markTwists(upgrade: Upgrade): void {
  for (const [table, columns] of Object.entries(COLUMNS)) {
    const row = (old: StoredRow) =>
      Object.fromEntries(columns.map((column) => [column, withSecretTwists(String(old[column]))]));
    upgrade.rewrite(table, { row });
  }
}
