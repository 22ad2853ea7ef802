import { z } from 'zod';
import type { Migration, StoredRow, Upgrade } from '../upgrade';

const objectIn = (text: unknown) =>
  z.record(z.string(), z.unknown()).parse(JSON.parse(z.string().parse(text)));

/** Format 1 did not keep the maximum of the time, so its summaries give only the Hits. */
function upgradeSummary(row: StoredRow): StoredRow {
  if (row.summary === null) return {};
  const summary = objectIn(row.summary);
  const characters = z
    .array(z.looseObject({}))
    .parse(summary.characters)
    .map((character) => ({ ...character, unhurt: false }));
  return { summary: JSON.stringify({ ...summary, characters }) };
}

const CHARACTERS = `
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  player TEXT NOT NULL,
  hireling INTEGER NOT NULL,
  standing TEXT NOT NULL CHECK (standing IN ('active', 'benched', 'left behind', 'retired')),
  dead INTEGER NOT NULL,
  mourned INTEGER NOT NULL,
  physique INTEGER NOT NULL,
  craft INTEGER NOT NULL,
  spirit INTEGER NOT NULL,
  hits INTEGER NOT NULL,
  maxHits INTEGER NOT NULL,
  mana INTEGER NOT NULL,
  fcOverride INTEGER,
  manaOverride INTEGER,
  lettersOwed INTEGER NOT NULL,
  spellsOwed INTEGER NOT NULL,
  style TEXT NOT NULL,
  techniques TEXT NOT NULL,
  notes TEXT NOT NULL,
  portrait TEXT REFERENCES pictures`;

/** Format 1 kept hiding only in fights, so a monster is as hidden as it was in its latest. */
function hiddenMonsters({ db }: Upgrade): Set<unknown> {
  const latest = db.sqlite.prepare(
    `SELECT monsterId FROM combatants
     WHERE id IN (SELECT max(id) FROM combatants GROUP BY monsterId)
     AND iif(json_valid(state), state ->> 'hidden', 0)`,
  );
  return new Set(latest.pluck().all());
}

export const upgradeFights: Migration = (upgrade) => {
  upgrade.rewrite('characters', { rebuildAs: CHARACTERS });
  upgrade.rewrite('fights', { row: upgradeSummary });
  const hidden = hiddenMonsters(upgrade);
  upgrade.rewrite('monsters', {
    add: ['hidden INTEGER NOT NULL DEFAULT 0', 'surrendered INTEGER NOT NULL DEFAULT 0'],
    row: ({ id }) => ({ hidden: Number(hidden.has(id)) }),
  });
};
