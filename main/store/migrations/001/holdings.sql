CREATE TABLE places (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  x REAL NOT NULL, -- its pin, as a share of the region's width and height
  y REAL NOT NULL
) STRICT;

CREATE TABLE holdings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  placeId INTEGER NOT NULL REFERENCES places ON DELETE CASCADE,
  name TEXT NOT NULL,
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 12),
  threshold TEXT NOT NULL,
  wanderers TEXT NOT NULL, -- a line each
  notes TEXT NOT NULL
) STRICT;
CREATE INDEX holdings_place ON holdings (placeId);

CREATE TABLE rooms (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  holdingId INTEGER NOT NULL REFERENCES holdings ON DELETE CASCADE,
  key INTEGER NOT NULL,
  name TEXT NOT NULL,
  shape TEXT, -- JSON, or NULL until it is drawn
  readAloud TEXT NOT NULL,
  notes TEXT NOT NULL
) STRICT;
CREATE INDEX rooms_holding ON rooms (holdingId);

CREATE TABLE maps (
  id INTEGER PRIMARY KEY REFERENCES holdings ON DELETE CASCADE,
  style TEXT,
  seed TEXT NOT NULL,
  picture TEXT REFERENCES pictures,
  placement TEXT, -- JSON: the picture's size and grid
  partyX REAL,
  partyY REAL,
  turns INTEGER NOT NULL
) STRICT;

-- 16 by 16 squares of one layer. Bit 16 * row + column of the hexadecimal number is one square.
CREATE TABLE mapChunks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  holdingId INTEGER NOT NULL REFERENCES holdings ON DELETE CASCADE,
  layer TEXT NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  bits TEXT NOT NULL
) STRICT;
CREATE INDEX mapChunks_place ON mapChunks (holdingId, layer, y, x);

CREATE TABLE mapFeatures (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  holdingId INTEGER NOT NULL REFERENCES holdings ON DELETE CASCADE,
  kind TEXT NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL,
  angle REAL NOT NULL,
  length REAL NOT NULL,
  door TEXT NOT NULL,
  text TEXT NOT NULL,
  known INTEGER NOT NULL,
  linkId INTEGER REFERENCES holdings ON DELETE SET NULL
) STRICT;
CREATE INDEX mapFeatures_holding ON mapFeatures (holdingId);
CREATE INDEX mapFeatures_link ON mapFeatures (linkId);

CREATE TABLE handouts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  picture TEXT NOT NULL REFERENCES pictures
) STRICT;

CREATE TABLE monsterGroups (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  holdingId INTEGER REFERENCES holdings ON DELETE SET NULL,
  block TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX monsterGroups_holding ON monsterGroups (holdingId);

CREATE TABLE monsters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  groupId INTEGER NOT NULL REFERENCES monsterGroups ON DELETE CASCADE,
  roomId INTEGER REFERENCES rooms ON DELETE SET NULL,
  number INTEGER,
  hits INTEGER NOT NULL,
  maxHits INTEGER NOT NULL,
  mana INTEGER NOT NULL,
  dead INTEGER NOT NULL,
  shieldSmashed INTEGER NOT NULL,
  gone INTEGER NOT NULL -- taken out by the GM; the row stays so that its number is never reused
) STRICT;
CREATE INDEX monsters_group ON monsters (groupId);
CREATE INDEX monsters_room ON monsters (roomId);
