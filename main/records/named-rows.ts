import type { Database } from '#store/database';

const NAMED_BY = {
  accomplishments: 'text',
  characters: 'name',
  gear: 'name',
  holdings: 'name',
  notes: 'title',
  places: 'name',
  randomTables: 'name',
  rooms: 'name',
  rumours: 'text',
  tableRows: 'name',
  troves: 'name',
};
export type NamedTable = keyof typeof NAMED_BY;

export const newestNamed = (db: Database, table: NamedTable, name: string): number =>
  db.number(`SELECT max(id) FROM ${table} WHERE ${NAMED_BY[table]} = ?`, name);
