import type { Migration } from '../upgrade';

export const upgradeUnopened: Migration = (upgrade) => {
  upgrade.db.sqlite.exec(`
    -- Its style and its seed are in its row of maps.
    CREATE TABLE unopenedHoldings (
      id INTEGER PRIMARY KEY REFERENCES holdings ON DELETE CASCADE,
      mainId INTEGER REFERENCES bestiary ON DELETE SET NULL
    ) STRICT;
    CREATE INDEX unopenedHoldings_main ON unopenedHoldings (mainId)`);
};
