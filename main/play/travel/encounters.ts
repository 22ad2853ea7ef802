// An encounter is a prepared fight with a meeting before it, so it is forecast and fought as any other.
import { activeCharacters } from '#records/characters';
import { fightRows } from '#records/fights';
import { rollable } from '#records/library/tables';
import { encounterAhead, encounterRows } from '#records/meetings';
import { insertMonsters, membersOfGroup } from '#records/residents';
import { lookupsFor } from '#records/whole-holding';
import { byGm } from '#rules/dice/dice';
import { monstersNamedIn, monstersOfLine, readOut } from '#rules/expeditions/wanderers';
import { partyLevel } from '#rules/growth/plunder';
import { rollOn } from '#rules/tables/rolling';
import type { TableRole } from '#shared/library-sections';
import type { Going } from '#shared/travel-terms';
import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import { editFight } from '../fights/editing';
import { enlistAll, nameAfterFoes, sideFor } from '../fights/joining';
import { prepareFight } from '../fights/preparing';
import { ensureStarter } from '../library/rows';

const TABLES: Record<Going, TableRole> = {
  road: 'encounters-road',
  plain: 'encounters-open',
  farmland: 'encounters-open',
  hills: 'encounters-hills',
  forest: 'encounters-forest',
  desert: 'encounters-desert',
  'deep forest': 'encounters-forest',
  marsh: 'encounters-marsh',
  mountains: 'encounters-mountains',
  water: 'encounters-water',
};

function tableOf(db: Database, role: TableRole) {
  const table = ensureStarter(db, role);
  return { ...rollable(db, table), id: table.id };
}

export function leaveEncounter(ctx: CommandContext): void {
  const encounter = encounterAhead(ctx.db);
  if (!encounter) return;
  ctx.log({ type: 'encounterLeft', foes: fightRows.get(ctx.db, encounter.id).name });
  fightRows.remove(ctx.db, encounter.id);
}

/** Returns the table's words if they bring no monsters, since no panel will then show them. */
export function rollEncounter(ctx: CommandContext, going: Going): string | null {
  const { db, scene, now: minute } = ctx;
  const table = tableOf(db, TABLES[going]);
  const rolled = rollOn(ctx.dice, table, byGm(table.name));
  const source = { subject: { type: 'table', id: table.id }, name: table.name } as const;
  const text = readOut(rolled.written, rolled.text);
  ctx.log({ type: 'tableRolled', table: source, ...rolled, text });

  const line = monstersNamedIn(rolled.text);
  const wanted = line && { text: line, level: partyLevel(activeCharacters(db)), roomId: null };
  const lookups = lookupsFor(db, { holdingId: null, fightId: null });
  const monsters = wanted && monstersOfLine(ctx, wanted, lookups);
  if (!monsters) return text;
  const foes = membersOfGroup(db, insertMonsters(db, null, monsters));
  const id = prepareFight(ctx, { name: null, holdingId: null, roomId: null });
  const row = { scene, minute, surprised: null, feet: null, talking: false, text };
  encounterRows.insert(db, row, ['id', id]);
  editFight(ctx, id, (stored, play) =>
    nameAfterFoes(ctx, stored, enlistAll(stored, play, foes, sideFor(stored, null))),
  );
  return null;
}
