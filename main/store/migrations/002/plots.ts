import type { Migration } from '../upgrade';

export const upgradePlots: Migration = (upgrade) => {
  upgrade.db.sqlite.exec(`
    -- What it is about may have been deleted, and may return by undo.
    CREATE TABLE rumours (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      text TEXT NOT NULL,
      isTrue INTEGER NOT NULL,
      placeId INTEGER REFERENCES places ON DELETE SET NULL, -- where it is told; NULL is anywhere
      aboutType TEXT, -- a place, a note or a holding
      aboutId INTEGER,
      heardAt INTEGER,
      revealedId INTEGER REFERENCES places ON DELETE SET NULL
    ) STRICT;
    CREATE INDEX rumours_place ON rumours (placeId);

    CREATE TABLE factionPlans (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      noteId INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
      goal TEXT NOT NULL,
      steps TEXT NOT NULL, -- JSON: each step's reminder, or an empty text
      taken INTEGER NOT NULL,
      everyDays INTEGER CHECK (everyDays > 0), -- NULL advances only by hand
      nextAt INTEGER
    ) STRICT;
    CREATE INDEX factionPlans_note ON factionPlans (noteId);

    CREATE TABLE haltedPassing (
      id INTEGER PRIMARY KEY CHECK (id = 1),
      how TEXT NOT NULL,
      startedAt INTEGER NOT NULL,
      endsAt INTEGER NOT NULL,
      plan TEXT -- JSON: how days are spent
    ) STRICT`);
  upgrade.rewrite('notes', {
    add: ['placeId INTEGER REFERENCES places ON DELETE SET NULL', 'attitude TEXT'],
  });
  upgrade.db.sqlite.exec('CREATE INDEX notes_place ON notes (placeId)');
};
