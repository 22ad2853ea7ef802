import type { Migration } from '../upgrade';

/** Format 1 burnt whatever had the word in its name, of any kind. */
export const upgradeGear: Migration = (upgrade) =>
  upgrade.rewrite('gear', {
    add: [
      'torch INTEGER NOT NULL DEFAULT 0',
      "abilities TEXT NOT NULL DEFAULT '[]'",
      "uses TEXT NOT NULL DEFAULT '{}'",
    ],
    row: ({ name }) => ({ torch: Number(/\btorch(es)?\b/i.test(String(name))) }),
  });
