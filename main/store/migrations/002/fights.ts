import { z } from 'zod';
import { jsonIn, type Migration, type StoredRow, type Upgrade } from '../upgrade';

const objectIn = (text: unknown) => z.record(z.string(), z.unknown()).parse(jsonIn(text));

/** Format 1 did not keep the maximum of the time, so its summaries give only the Hits. */
function upgradeSummary(row: StoredRow): StoredRow {
  if (row.summary === null) return {};
  const summary = objectIn(row.summary);
  const characters = z
    .array(z.looseObject({}))
    .parse(summary.characters)
    .map((character) => ({ ...character, unhurt: false }));
  return { summary: JSON.stringify({ type: 'plainText', ...summary, characters }) };
}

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
  upgrade.rewrite('fights', {
    add: ['unnamed INTEGER NOT NULL DEFAULT 0'],
    row: (row) => ({ ...upgradeSummary(row), unnamed: Number(row.name === 'New fight') }),
  });
  upgrade.db.sqlite.exec(
    `UPDATE preferences SET value = json_insert(value, '$.usesItems', json('false'))
     WHERE key = 'forecast' AND json_valid(value)`,
  );
  const hidden = hiddenMonsters(upgrade);
  upgrade.rewrite('monsters', {
    add: [
      'hidden INTEGER NOT NULL DEFAULT 0',
      'surrendered INTEGER NOT NULL DEFAULT 0',
      "uses TEXT NOT NULL DEFAULT '{}'",
      "label TEXT NOT NULL DEFAULT ''",
    ],
    row: ({ id }) => ({ hidden: Number(hidden.has(id)) }),
  });
  upgrade.db.sqlite.exec(
    'CREATE INDEX monsters_hurt ON monsters (groupId) WHERE NOT dead AND hits < maxHits',
  );
};
