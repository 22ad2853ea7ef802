import type { Migration } from '../upgrade';

export const upgradeRegion: Migration = (upgrade) => {
  upgrade.db.sqlite.exec(`
    CREATE TABLE region ( -- no row until the GM sets something
      id INTEGER PRIMARY KEY CHECK (id = 1),
      name TEXT NOT NULL,
      miles REAL NOT NULL,
      soleTerrain TEXT NOT NULL,
      grid TEXT, -- JSON, or NULL for pins alone
      pictureX REAL NOT NULL, -- the picture's corner and width, in hexes
      pictureY REAL NOT NULL,
      pictureWidth REAL NOT NULL
    ) STRICT;

    CREATE TABLE hexRows ( -- a letter for each hex; the top row has the id 1
      id INTEGER PRIMARY KEY,
      terrain TEXT NOT NULL,
      known TEXT NOT NULL
    ) STRICT;

    CREATE TABLE hexNotes (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      hex INTEGER NOT NULL, -- 1000 * row + column, from 0
      name TEXT NOT NULL,
      notes TEXT NOT NULL
    ) STRICT;
    CREATE INDEX hexNotes_hex ON hexNotes (hex);

    CREATE TABLE hexWays (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      kind TEXT NOT NULL,
      name TEXT NOT NULL,
      hexes TEXT NOT NULL -- JSON
    ) STRICT;

    CREATE TABLE knownPlaces (
      id INTEGER PRIMARY KEY REFERENCES places ON DELETE CASCADE
    ) STRICT`);
};
