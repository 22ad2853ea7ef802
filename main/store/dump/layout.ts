import { createHash, type Hash } from 'node:crypto';
import type { Database } from '../database';
import { columnsIn } from '../names';

/** Pictures have a section of their own. The search index is rebuilt rather than carried. */
const LEFT_OUT = /^(history|changes|packs|pictures|searchRecipe|sqlite_.*)$/;

export interface Layout {
  table: string;
  columns: string[];
  keys: string[];
}

const TABLES = `
  SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' ORDER BY name`;

/** Read from the file's own schema, so that it holds for every format version. */
export function layoutOf(db: Database): Layout[] {
  return db
    .texts(TABLES)
    .filter((table) => !LEFT_OUT.test(table))
    .map((table) => ({
      table,
      columns: columnsIn(db, table),
      keys: db.texts('SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk', table),
    }));
}

/** Covers values, not their spelling, so that spacing, escapes and the order of keys are free. */
export class Checksum {
  private readonly parts = new Map<string, Hash>();

  add(part: string, values: unknown[]): void {
    const hash = this.parts.get(part) ?? createHash('sha256');
    this.parts.set(part, hash.update(`${JSON.stringify(values)}\n`));
  }

  /** Can be asked for only once. */
  finish(): string {
    const lines = [...this.parts].map(([part, hash]) => `${part} ${hash.digest('hex')}\n`);
    return createHash('sha256').update(lines.sort().join('')).digest('hex');
  }
}
