import { z } from 'zod';
import type { Library } from '#rules/characters/creation';
import { effect, UNSAVED } from '#shared/domain/creature';
import { type BestiaryEntry, statBlock } from '#shared/domain/monster';
import { type RandomTable, TABLE_ROLES, type TableRow } from '#shared/domain/random-table';
import { STYLES } from '#shared/map/terms';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import { json, Table } from '#store/table';

export const spellColumns = {
  id: z.int(),
  name: z.string(),
  level: z.int().nullable(),
  rounds: z.int(),
  text: z.string(),
  effect: json(effect),
};

export const grimoire = new Table('grimoire', 'spell', z.object(spellColumns));

export const bestiaryRows = new Table(
  'bestiary',
  'monster',
  z.object({
    id: z.int(),
    leader: z.string(),
    haunt: z.enum(STYLES).nullable(),
    block: json(statBlock),
  }),
);

export const randomTables = new Table(
  'randomTables',
  'table',
  z.object({
    id: z.int(),
    role: z.enum(TABLE_ROLES).nullable(),
    name: z.string(),
    die: z.string(),
  }),
);

const tableRows = new Table(
  'tableRows',
  'row',
  z.object({ id: z.int(), low: z.int(), high: z.int(), text: z.string() }),
);

export const bestiaryOf = (db: Database): (BestiaryEntry & { id: number })[] =>
  bestiaryRows.all(db).map(({ block, ...entry }) => ({ ...block, ...entry }));

export const rowsOf = (db: Database, tableId: number): TableRow[] =>
  tableRows.of(db, ['tableId', tableId]).map(({ low, high, text }) => ({ low, high, text }));

export function storeTable(
  db: Database,
  id: number,
  { die, rows }: Omit<RandomTable, 'name'>,
): void {
  randomTables.update(db, id, { die });
  const stored = tableRows.of(db, ['tableId', id]);
  tableRows.sync(
    db,
    ['tableId', id],
    rows.map((row, i) => ({ ...row, id: stored[i]?.id ?? UNSAVED })),
  );
}

export function libraryOf(db: Database): Library {
  return {
    spells: grimoire.all(db),
    tables(role) {
      const table =
        randomTables.first(db, 'WHERE role = ?', role) ??
        refuse(`The table for ${role} is missing.`);
      return { ...table, rows: rowsOf(db, table.id) };
    },
  };
}
