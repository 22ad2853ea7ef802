// A text is indexed with the names that its links have today, so a rename makes it stale too.
import type { Statement } from 'better-sqlite3';
import type { Subject } from '#shared/subject';
import type { Database } from '#store/database';
import { linkWord } from './link-words';

/** The column that names each kind of subject. A game night is named by its id. */
const NAMES: Record<Exclude<Subject['type'], 'night'>, [table: string, column: string]> = {
  character: ['characters', 'name'],
  note: ['notes', 'title'],
  holding: ['holdings', 'name'],
  place: ['places', 'name'],
  room: ['rooms', 'name'],
  bestiary: ['bestiary', 'name'],
  monster: ['monsters', 'number'],
  spell: ['grimoire', 'name'],
  item: ['tableRows', 'name'],
  table: ['randomTables', 'name'],
  fight: ['fights', 'name'],
  handout: ['handouts', 'name'],
};

const AT_A_TIME = 200;

const trigger = (event: string, table: string, when: string, select: string) =>
  `CREATE TEMP TRIGGER rename_${table}_${event} AFTER ${event} ON main.${table} WHEN ${when}
   BEGIN INSERT INTO renamed ${select}; END;`;

/** A link to what is deleted goes back to its stored name, and undo brings today's again. */
const TRIGGERS = [
  ...Object.entries(NAMES).flatMap(([type, [table, column]]) => [
    trigger('INSERT', table, 'true', `SELECT '${type}', NEW.id`),
    trigger('UPDATE', table, `OLD.${column} IS NOT NEW.${column}`, `SELECT '${type}', NEW.id`),
    trigger('DELETE', table, 'true', `SELECT '${type}', OLD.id`),
  ]),
  trigger(
    'UPDATE',
    'monsterGroups',
    'OLD.block <> NEW.block',
    "SELECT 'monster', id FROM monsters WHERE groupId = NEW.id",
  ),
];

export class Renames {
  private readonly list: Statement<[], Subject>;
  private readonly clear: Statement<[]>;
  private readonly linkers: Statement<[string], { rowid: number }>;

  constructor({ sqlite }: Database) {
    sqlite.exec(`CREATE TEMP TABLE renamed (type, id); ${TRIGGERS.join('\n')}`);
    this.list = sqlite.prepare('SELECT DISTINCT type, id FROM renamed');
    this.clear = sqlite.prepare('DELETE FROM renamed');
    this.linkers = sqlite.prepare('SELECT rowid FROM search WHERE search MATCH ?');
  }

  /** The index's entries that link to whatever has been renamed since this was last asked. */
  takeLinkers(): number[] {
    const words = this.list.all().map((subject) => `"${linkWord({ name: '', subject })}"`);
    if (words.length > 0) this.clear.run();
    const batches = Map.groupBy(words, (_, at) => Math.floor(at / AT_A_TIME));
    return [...batches.values()].flatMap((batch) =>
      this.linkers.all(batch.join(' OR ')).map(({ rowid }) => rowid),
    );
  }
}
