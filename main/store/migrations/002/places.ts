import type { Migration } from '../upgrade';

export const upgradePlaces: Migration = (upgrade) => {
  upgrade.rewrite('places', {
    add: ['town INTEGER NOT NULL DEFAULT 0', "notes TEXT NOT NULL DEFAULT ''"],
  });
  upgrade.db.sqlite.exec(`
    CREATE TABLE visits (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      placeId INTEGER NOT NULL REFERENCES places ON DELETE CASCADE,
      night INTEGER NOT NULL,
      arrivedAt INTEGER NOT NULL,
      leftAt INTEGER
    ) STRICT;
    CREATE INDEX visitsByPlace ON visits (placeId)`);
};
