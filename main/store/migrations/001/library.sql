CREATE TABLE randomTables (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  role TEXT, -- what the rules roll on it for
  name TEXT NOT NULL,
  die TEXT NOT NULL
) STRICT;

CREATE TABLE tableRows (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tableId INTEGER NOT NULL REFERENCES randomTables ON DELETE CASCADE,
  low INTEGER NOT NULL,
  high INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX tableRows_table ON tableRows (tableId);

CREATE TABLE bestiary (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  leader TEXT NOT NULL,
  haunt TEXT, -- the style of Holding it is found in
  block TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE grimoire (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  level INTEGER,
  rounds INTEGER NOT NULL,
  text TEXT NOT NULL,
  effect TEXT NOT NULL -- JSON
) STRICT;
