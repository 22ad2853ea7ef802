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
  text TEXT NOT NULL,
  name TEXT -- set when the row is an item: its text up to the colon
) STRICT;
CREATE INDEX tableRows_table ON tableRows (tableId, low);
CREATE INDEX tableRows_item ON tableRows (name COLLATE NOCASE) WHERE name IS NOT NULL;

CREATE TABLE bestiary (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  level INTEGER NOT NULL,
  leader TEXT NOT NULL,
  haunt TEXT, -- the style of Holding it is found in
  source TEXT NOT NULL, -- the text it was imported from
  block TEXT NOT NULL -- JSON: the rest of its stats
) STRICT;
CREATE INDEX bestiary_name ON bestiary (name COLLATE NOCASE);

CREATE TABLE grimoire (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  level INTEGER,
  rounds INTEGER NOT NULL,
  text TEXT NOT NULL,
  effect TEXT NOT NULL -- JSON
) STRICT;
