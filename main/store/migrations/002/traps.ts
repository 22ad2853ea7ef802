import type { Migration } from '../upgrade';

/** A trap of format 1 has only its words, and keeps them. */
export const upgradeTraps: Migration = (upgrade) =>
  upgrade.rewrite('mapFeatures', {
    add: ["abilities TEXT NOT NULL DEFAULT '[]'", "uses TEXT NOT NULL DEFAULT '{}'"],
  });
