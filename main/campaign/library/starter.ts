import { STARTER_BESTIARY } from '#resources/bestiary';
import { STARTER_SPELLS } from '#resources/spells';
import { STARTER_TABLES } from '#resources/tables';
import { TABLE_ROLES } from '#shared/domain/random-table';
import type { Database } from '#store/database';
import { bestiaryRows, grimoire, randomTables, storeTable } from './content';

/** Each campaign gets its own copy, so that editing one changes no other. */
export function stockLibrary(db: Database): void {
  for (const spell of STARTER_SPELLS) grimoire.insert(db, spell);
  for (const { leader, haunt, ...block } of STARTER_BESTIARY)
    bestiaryRows.insert(db, { leader, haunt, block });
  for (const role of TABLE_ROLES) {
    const table = STARTER_TABLES[role];
    storeTable(db, randomTables.insert(db, { ...table, role }), table);
  }
}
