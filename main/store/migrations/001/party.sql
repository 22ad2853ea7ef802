CREATE TABLE characters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  player TEXT NOT NULL,
  hireling INTEGER NOT NULL,
  standing TEXT NOT NULL CHECK (standing IN ('active', 'benched', 'retired')),
  dead INTEGER NOT NULL,
  mourned INTEGER NOT NULL,
  physique INTEGER NOT NULL,
  craft INTEGER NOT NULL,
  spirit INTEGER NOT NULL,
  hits INTEGER NOT NULL,
  maxHits INTEGER NOT NULL,
  mana INTEGER NOT NULL,
  fcOverride INTEGER,
  manaOverride INTEGER,
  lettersOwed INTEGER NOT NULL,
  spellsOwed INTEGER NOT NULL,
  style TEXT NOT NULL,
  techniques TEXT NOT NULL,
  notes TEXT NOT NULL,
  portrait TEXT REFERENCES pictures
) STRICT;

CREATE TABLE levels (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  source TEXT NOT NULL,
  reason TEXT NOT NULL,
  way TEXT, -- NULL while earned but not taken
  maxHits INTEGER,
  earnedAt INTEGER NOT NULL
) STRICT;
CREATE INDEX levels_character ON levels (characterId);

CREATE TABLE accomplishments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  text TEXT NOT NULL,
  endgame INTEGER NOT NULL,
  fulfilledAt INTEGER,
  spentOn TEXT,
  reward TEXT NOT NULL
) STRICT;
CREATE INDEX accomplishments_character ON accomplishments (characterId);

CREATE TABLE tasks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  name TEXT NOT NULL,
  letters INTEGER NOT NULL CHECK (letters BETWEEN 0 AND 6),
  master INTEGER NOT NULL,
  stat TEXT,
  letterScene INTEGER
) STRICT;
CREATE INDEX tasks_character ON tasks (characterId);

CREATE TABLE spells (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES characters ON DELETE CASCADE,
  monsterId INTEGER REFERENCES monsters ON DELETE CASCADE,
  name TEXT NOT NULL,
  level INTEGER,
  rounds INTEGER NOT NULL,
  text TEXT NOT NULL,
  effect TEXT NOT NULL, -- JSON
  readyAt INTEGER NOT NULL,
  CHECK ((characterId IS NULL) <> (monsterId IS NULL))
) STRICT;
CREATE INDEX spells_character ON spells (characterId);
CREATE INDEX spells_monster ON spells (monsterId);

CREATE TABLE wounds (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES characters ON DELETE CASCADE,
  monsterId INTEGER REFERENCES monsters ON DELETE CASCADE,
  name TEXT NOT NULL,
  hinders TEXT NOT NULL, -- JSON
  oneArm INTEGER NOT NULL,
  lame INTEGER NOT NULL,
  takenAt INTEGER NOT NULL,
  healsAt INTEGER,
  CHECK ((characterId IS NULL) <> (monsterId IS NULL))
) STRICT;
CREATE INDEX wounds_character ON wounds (characterId);
CREATE INDEX wounds_monster ON wounds (monsterId);
