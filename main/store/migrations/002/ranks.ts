import type { Migration } from '../upgrade';

export const upgradeRanks: Migration = (upgrade) => {
  for (const table of ['characters', 'monsters'])
    upgrade.rewrite(table, { add: ["rank TEXT NOT NULL DEFAULT 'front'"] });
};
