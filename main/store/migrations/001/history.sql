CREATE TABLE history (
  id INTEGER PRIMARY KEY,
  label TEXT NOT NULL,
  gesture TEXT,
  request TEXT, -- JSON: the command, kept for a reroll
  undone INTEGER NOT NULL
) STRICT;
CREATE INDEX history_undone ON history (undone, id);

CREATE TABLE changes (
  stepId INTEGER NOT NULL REFERENCES history ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
  tableName TEXT NOT NULL,
  rowId INTEGER NOT NULL,
  image TEXT, -- JSON: the row on the other side of the step, or NULL where there is none
  PRIMARY KEY (stepId, tableName, rowId)
) STRICT, WITHOUT ROWID;

CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE pictures (hash TEXT PRIMARY KEY, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;
