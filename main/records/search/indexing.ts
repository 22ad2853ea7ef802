import { createHash } from 'node:crypto';
import type { Statement } from 'better-sqlite3';
import type { Database } from '#store/database';
import { linkWord, linkWordsIn, type Target } from './link-words';
import { Renames } from './renames';
import { documents, hasChanged, KINDS, type Kind, SOURCES, selectionOf, textOf } from './sources';
import { wordsIn } from './words';

/** Raise this when the same rows would give other words, so that every index is made again. */
const WORDING = 2;
const BATCH = 2000;

/** An entry's rowid is its range times this, plus the id of its row. */
export const RANGE_SIZE = 2 ** 40;

/** Each kind has a range for all its words, and above all of those, one for names alone. */
export const rangeOf = (kind: Kind, part: 'all' | 'name'): number =>
  KINDS.indexOf(kind) + (part === 'name' ? KINDS.length : 0);

function triggersFor(kind: Kind): string[] {
  const source = SOURCES[kind];
  const { table, owner } = source;
  const note = (id: string, from = '') =>
    `INSERT INTO stale SELECT '${kind}', ${id} ${from || 'WHERE true'} ON CONFLICT DO NOTHING;`;
  const trigger = (event: string, on: string, when: string, body: string) =>
    `CREATE TEMP TRIGGER search_${kind}_${on}_${event} AFTER ${event} ON main.${on}
     WHEN ${when} BEGIN ${body} END;`;
  const triggers = [
    trigger('INSERT', table, 'true', note('NEW.id')),
    trigger('UPDATE', table, hasChanged(source), note('OLD.id') + note('NEW.id')),
    trigger('DELETE', table, 'true', note('OLD.id')),
  ];
  if (!owner) return triggers;
  const owned = note('id', `FROM ${table} WHERE ${owner[1]} = NEW.id`);
  return [...triggers, trigger('UPDATE', owner[0], 'OLD.name <> NEW.name', owned)];
}

/**
 * Triggers note the rows whose words have changed, whether by a command or by undo, and
 * `catchUp` indexes them just before the same transaction commits.
 */
export class SearchIndex {
  private readonly db: Database;
  // Apart from the connection's own statements, which would announce these tables as changed.
  private readonly stale: Statement<[number], { kind: Kind; ids: string }>;
  private readonly clear: Statement<[Kind, string]>;
  private readonly remove: Statement<[bigint]>;
  private readonly markStale: Statement<[Kind, number]>;
  private readonly renames: Renames;
  private readonly add: Statement<[bigint, string]>;

  constructor(db: Database) {
    this.db = db;
    const { sqlite } = db;
    sqlite.exec('CREATE TEMP TABLE stale (kind, id, PRIMARY KEY (kind, id)) WITHOUT ROWID');
    sqlite.exec(KINDS.flatMap(triggersFor).join('\n'));
    this.stale = sqlite.prepare(
      'SELECT kind, json_group_array(id) AS ids FROM (SELECT * FROM stale LIMIT ?) GROUP BY kind',
    );
    this.clear = sqlite.prepare(
      'DELETE FROM stale WHERE kind = ? AND id IN (SELECT value FROM json_each(?))',
    );
    this.remove = sqlite.prepare('DELETE FROM search WHERE rowid = ?');
    this.add = sqlite.prepare('INSERT INTO search (rowid, words) VALUES (?, ?)');
    this.markStale = sqlite.prepare('INSERT INTO stale VALUES (?, ?) ON CONFLICT DO NOTHING');
    this.renames = new Renames(db);

    const recipe = JSON.stringify([WORDING, SOURCES, Object.values(SOURCES).map(selectionOf)]);
    const digest = createHash('sha256').update(recipe).digest('hex');
    if (db.number('SELECT 1 FROM searchRecipe WHERE digest = ?', digest)) return;
    db.transaction(() => {
      this.rebuild();
      db.run('DELETE FROM searchRecipe');
      db.run('INSERT INTO searchRecipe VALUES (?)', digest);
    });
  }

  private rebuild(): void {
    const { sqlite } = this.db;
    sqlite.exec("INSERT INTO search (search) VALUES ('delete-all')");
    for (const kind of KINDS)
      sqlite.exec(`INSERT INTO stale SELECT '${kind}', id FROM ${SOURCES[kind].table}`);
    this.catchUp();
    sqlite.exec("INSERT INTO search (search) VALUES ('optimize')");
  }

  private index(kind: Kind, ids: string): void {
    const source = SOURCES[kind];
    const found = documents.parse(this.db.all(selectionOf(source), ids));
    const byId = new Map(found.map((document) => [document.id, document]));
    const stale: number[] = JSON.parse(ids);
    // FTS5 writes to the file whenever a rowid is lower than the last, so they go in order.
    for (const part of source.name ? (['all', 'name'] as const) : (['all'] as const)) {
      for (const id of stale) {
        const rowid = BigInt(rangeOf(kind, part) * RANGE_SIZE + id);
        this.remove.run(rowid);
        const document = byId.get(id);
        if (!document) continue;
        const { name, owner } = document;
        const text = part === 'name' ? name : `${name} ${owner} ${textOf(this.db, kind, document)}`;
        const links = part === 'all' && source.hasLinks ? linkWordsIn(document.text) : [];
        this.add.run(rowid, [...wordsIn(text), ...links].join(' '));
      }
    }
    this.clear.run(kind, ids);
  }

  catchUp(): void {
    for (const rowid of this.renames.takeLinkers()) {
      const kind = KINDS[Math.floor(rowid / RANGE_SIZE)];
      if (kind) this.markStale.run(kind, rowid % RANGE_SIZE);
    }
    for (let batch = this.stale.all(BATCH); batch.length > 0; batch = this.stale.all(BATCH))
      for (const { kind, ids } of batch) this.index(kind, ids);
  }
}

const AT_A_TIME = 50;

/** The rowids of the newest entries that match, from `bottom` up to but not including `top`. */
export const newestBetween = (
  db: Database,
  match: string,
  bottom: number,
  top: number,
  limit: number,
) =>
  db.numbers(
    `SELECT rowid FROM search
     WHERE search MATCH ? AND rowid >= CAST(? AS INTEGER) AND rowid < CAST(? AS INTEGER)
     ORDER BY rowid DESC LIMIT ${limit}`,
    match,
    bottom,
    top,
  );

/** The rows that this transaction has changed, of which the index knows nothing yet. */
export const unindexed = (db: Database, kind: Kind): number[] =>
  db.numbers('SELECT id FROM stale WHERE kind = ?', kind);

/** The indexed rows that may link to one of the targets, newest first, read only when asked for. */
export function* linkingTo(db: Database, kind: Kind, targets: Target[]): Generator<number> {
  const match = targets.map((target) => `"${linkWord(target)}"`).join(' OR ');
  const bottom = rangeOf(kind, 'all') * RANGE_SIZE;
  for (let top = bottom + RANGE_SIZE; ; ) {
    const rows = newestBetween(db, match, bottom, top, AT_A_TIME);
    for (const id of rows) {
      yield id - bottom;
      top = id;
    }
    if (rows.length < AT_A_TIME) return;
  }
}
