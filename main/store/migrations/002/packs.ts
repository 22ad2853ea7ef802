import type { Migration } from '../upgrade';

export const upgradePacks: Migration = ({ db }) =>
  db.sqlite.exec(`
    CREATE TABLE packs (
      id INTEGER PRIMARY KEY REFERENCES history ON DELETE CASCADE,
      bytes BLOB NOT NULL -- zlib of JSON: the rows of changes up to this step, each as a list
    ) STRICT`);
