// Makes a whole campaign of the rows that were saved.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import type { Database } from '#store/database';
import { trackedTables } from '#store/history';
import { quoted } from '#store/names';
import { campaignRow, diceRow, FIRST_STATE } from '../campaign';
import { storeRules } from '../house-rules';
import { BLANK_MAP, mapRows } from '../maps';
import type { Damage } from './damage';
import { type Recover, rowIn } from './from-backup';
import { attempt } from './salvage';

const links = z.array(
  z.object({ column: z.string(), parent: z.string(), onDelete: z.string(), key: z.string() }),
);

/** Each column that refers to a row of another table. */
const linksOf = (db: Database) =>
  trackedTables(db).flatMap((table) =>
    links
      .parse(
        db.all(
          `SELECT "from" AS column, "table" AS parent, on_delete AS onDelete,
             iif("table" = 'pictures', 'hash', 'id') AS key
           FROM pragma_foreign_key_list(?)`,
          table,
        ),
      )
      .map((link) => ({ table, ...link })),
  );
type Link = ReturnType<typeof linksOf>[number];

const references = z.array(z.object({ id: z.int(), target: z.union([z.string(), z.number()]) }));

function danglingRows(db: Database, { table, column, parent, key }: Link) {
  const name = quoted(column);
  return references.parse(
    db.all(`SELECT id, ${name} AS target FROM ${quoted(table)}
            WHERE ${name} NOT NULL AND ${name} NOT IN (SELECT ${key} FROM ${quoted(parent)})`),
  );
}

/** Does what deleting its parent would have, except that a lost character's gear is the party's. */
function detach(
  db: Database,
  { table, column, parent, onDelete }: Link,
  id: number,
  damage: Damage,
) {
  const row = rowIn(db, table, id);
  const unlink = `UPDATE ${quoted(table)} SET ${quoted(column)} = NULL WHERE id = ?`;
  const standsAlone = onDelete !== 'CASCADE' || table === 'gear';
  if (standsAlone && attempt(() => db.run(unlink, id))) {
    if (parent === 'pictures') damage.unpictured.push({ table, id, row });
    return;
  }
  db.run(`DELETE FROM ${quoted(table)} WHERE id = ?`, id);
  damage.note(table, id, row);
}

/** Returns the rows and pictures that were referred to and are gone for good. */
export function mendReferences(db: Database, recover: Recover, damage: Damage) {
  const gone: { table: string; id: string | number }[] = [];
  const every = linksOf(db);
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const link of every) {
      const { table, parent } = link;
      for (const { id, target } of danglingRows(db, link)) {
        isSettled = false;
        if (typeof target === 'number') {
          if (rowIn(db, parent, target)) continue;
          // A row from the backup must not bring back a parent that has been deleted since.
          if (!damage.wasRecovered(table, id) && recover(parent, target)) continue;
          // It may be the reference itself that is damaged.
          const isParentLost = damage.isLost(parent, target);
          if (!isParentLost && recover(table, id)) continue;
        }
        gone.push({ table: parent, id: target });
        detach(db, link, id, damage);
      }
    }
  }
  return gone;
}

/** No key guards a picture that stands in a text. */
export function findMissingPictures(db: Database, damage: Damage): void {
  const held = new Set(db.texts('SELECT hash FROM pictures'));
  for (const table of trackedTables(db)) {
    const rows = db.sqlite.prepare<[], { id: number }>(`SELECT * FROM ${quoted(table)}`);
    for (const row of rows.iterate()) {
      const hashes = JSON.stringify(row).match(/(?<=\(picture:)[\da-f]{64}/g) ?? [];
      if (hashes.some((hash) => !held.has(hash)))
        damage.unpictured.push({ table, id: row.id, row });
    }
  }
}

/** The rows without which a campaign cannot be opened. */
export function supplyEssentials(db: Database, name: string, recover: Recover): void {
  if (!rowIn(db, 'campaign', 1) && !recover('campaign', 1)) {
    const night = db.number('SELECT max(id + (endedAt NOT NULL)) FROM nights') || 1;
    const minute = db.number('SELECT max(minute) FROM log') || FIRST_STATE.minute;
    const scene = db.number('SELECT max(letterScene) FROM tasks') + 1;
    campaignRow.insert(db, { ...FIRST_STATE, name, night, minute, scene });
  }
  if (!rowIn(db, 'dice', 1) && !recover('dice', 1))
    diceRow.insert(db, { seed: randomUUID(), counter: 0 });

  const own = db.number('SELECT min(id) FROM houseRules WHERE fightId IS NULL');
  if (own) db.run('DELETE FROM houseRules WHERE fightId IS NULL AND id > ?', own);
  else storeRules(db, null, HOUSE_DEFAULTS);

  const unmapped = 'SELECT id FROM holdings WHERE id NOT IN (SELECT id FROM maps)';
  for (const id of db.numbers(unmapped))
    if (!recover('maps', id)) mapRows.insert(db, BLANK_MAP, ['id', id]);
}

/** Undo reaches back to the nearest step that is damaged, or that needs something which is gone. */
export function shortenUndo(
  db: Database,
  gone: { table: string; id: string | number }[],
  damage: Damage,
) {
  const every = linksOf(db);
  const stepsWhere = (table: string, value: string, ids: unknown[]) =>
    db.numbers(
      `SELECT stepId FROM changes
         WHERE tableName = ? AND ${value} IN (SELECT value FROM json_each(?))`,
      table,
      JSON.stringify(ids),
    );
  const needy = [...Map.groupBy([...gone, ...damage.lost], ({ table }) => table)].flatMap(
    ([parent, rows]) => {
      const ids = rows.map(({ id }) => id);
      const referring = every
        .filter((link) => link.parent === parent)
        .flatMap(({ table, column }) =>
          stepsWhere(table, `iif(json_valid(image), image ->> '${column}', NULL)`, ids),
        );
      return [...stepsWhere(parent, 'rowId', ids), ...referring];
    },
  );
  const firstUndone = db.number('SELECT min(id) FROM history WHERE undone') || Infinity;
  const bad = [...damage.steps, ...needy];
  const [from, to] = [
    bad.reduce((latest, id) => (id < firstUndone ? Math.max(latest, id) : latest), 0),
    bad.reduce((first, id) => (id >= firstUndone ? Math.min(first, id) : first), Infinity),
  ];
  db.run('DELETE FROM history WHERE id <= ? OR id >= ?', from, to);
  db.run('DELETE FROM changes WHERE stepId NOT IN (SELECT id FROM history)');
  return bad.length > 0;
}
