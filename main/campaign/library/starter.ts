import { STARTER_BESTIARY } from '#resources/bestiary';
import { STARTER_SPELLS } from '#resources/spells';
import { STARTER_TABLES } from '#resources/tables';
import { TABLE_ROLES } from '#shared/domain/random-table';
import type { Database } from '#store/database';
import { bestiaryRows, grimoire, monsterRow } from './content';
import { insertTable } from './tables';

/** Each campaign gets its own copy, so that editing one changes no other. */
export function stockLibrary(db: Database): void {
  for (const spell of STARTER_SPELLS) grimoire.insert(db, spell);
  for (const entry of STARTER_BESTIARY) bestiaryRows.insert(db, monsterRow(entry));
  for (const role of TABLE_ROLES) insertTable(db, STARTER_TABLES[role], role);
}
