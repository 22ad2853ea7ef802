import { storeRules } from '#records/house-rules';
import { bestiaryRows, conditionKinds, grimoire, monsterRow } from '#records/library/entries';
import { insertTable } from '#records/library/tables';
import { STARTER_BESTIARY } from '#resources/bestiary';
import { STARTER_CONDITIONS } from '#resources/conditions';
import { TABLES_FOR_PLAY } from '#resources/play-tables';
import { STARTER_SPELLS } from '#resources/spells';
import { STARTER_TABLES } from '#resources/tables';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { TABLE_ROLES } from '#shared/library-sections';
import type { Database } from '#store/database';

/** Each campaign gets its own copy, so that editing one changes no other. */
export function stockLibrary(db: Database): void {
  storeRules(db, null, HOUSE_DEFAULTS);
  for (const condition of STARTER_CONDITIONS) conditionKinds.insert(db, condition);
  for (const spell of STARTER_SPELLS) grimoire.insert(db, spell);
  for (const entry of STARTER_BESTIARY) bestiaryRows.insert(db, monsterRow(entry));
  for (const role of TABLE_ROLES) insertTable(db, STARTER_TABLES[role], role);
  for (const table of TABLES_FOR_PLAY) insertTable(db, table, null);
}
