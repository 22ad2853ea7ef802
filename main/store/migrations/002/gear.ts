import type { Migration } from '../upgrade';

export const upgradeGear: Migration = (upgrade) =>
  upgrade.rewrite('gear', {
    add: ["abilities TEXT NOT NULL DEFAULT '[]'", "uses TEXT NOT NULL DEFAULT '{}'"],
  });
