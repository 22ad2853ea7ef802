-- Ids are AUTOINCREMENT so that a log line never comes to name somebody else.
-- Times are minutes on the campaign clock. Columns marked JSON are never queried into.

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
  was TEXT, -- JSON, or NULL where the row did not exist
  became TEXT,
  PRIMARY KEY (stepId, tableName, rowId)
) STRICT, WITHOUT ROWID;

CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

CREATE TABLE pictures (hash TEXT PRIMARY KEY, type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;

CREATE TABLE campaign (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  name TEXT NOT NULL,
  night INTEGER NOT NULL,
  minute INTEGER NOT NULL,
  scene INTEGER NOT NULL,
  holdingId INTEGER REFERENCES holdings ON DELETE SET NULL, -- where the party last explored
  torchUntil INTEGER,
  regionPicture TEXT REFERENCES pictures
) STRICT;

CREATE TABLE dice (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  seed TEXT NOT NULL,
  counter INTEGER NOT NULL
) STRICT;

-- The campaign's rules, and a copy for each fight that has begun.
CREATE TABLE houseRules (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fightId INTEGER REFERENCES fights ON DELETE CASCADE,
  changed TEXT NOT NULL -- JSON: only what differs from the house defaults
) STRICT;
CREATE INDEX houseRules_fight ON houseRules (fightId);

CREATE TABLE log (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  night INTEGER NOT NULL,
  minute INTEGER NOT NULL,
  fightId INTEGER REFERENCES fights ON DELETE SET NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL, -- JSON
  working TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX log_fight ON log (fightId);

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

CREATE TABLE gear (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES characters ON DELETE CASCADE, -- NULL is the party's
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  quantity INTEGER NOT NULL,
  inUse INTEGER NOT NULL,
  twoHanded INTEGER NOT NULL,
  magic INTEGER NOT NULL,
  broken INTEGER NOT NULL,
  worth INTEGER NOT NULL
) STRICT;
CREATE INDEX gear_character ON gear (characterId);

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

-- Nobody's thalers are stored; they are the sum of their entries.
CREATE TABLE ledger (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES characters ON DELETE CASCADE, -- NULL is the party's purse
  troveId INTEGER REFERENCES troves ON DELETE SET NULL,
  thalers INTEGER NOT NULL,
  reason TEXT NOT NULL,
  night INTEGER NOT NULL,
  minute INTEGER NOT NULL
) STRICT;
CREATE INDEX ledger_character ON ledger (characterId, thalers);
CREATE INDEX ledger_trove ON ledger (troveId);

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

-- A Trove outlives its Holding once it is safe, and one recorded from paper never had one.
CREATE TABLE troves (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  holdingId INTEGER REFERENCES holdings ON DELETE SET NULL,
  roomId INTEGER REFERENCES rooms ON DELETE SET NULL,
  name TEXT NOT NULL,
  level INTEGER NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('hidden', 'found', 'carried', 'safe')),
  coin INTEGER NOT NULL,
  goods TEXT NOT NULL,
  goodsWorth INTEGER NOT NULL,
  special TEXT NOT NULL,
  specialWorth INTEGER NOT NULL,
  specialIsMagic INTEGER NOT NULL,
  safeNight INTEGER,
  safeAt INTEGER
) STRICT;
CREATE INDEX troves_holding ON troves (holdingId);
CREATE INDEX troves_room ON troves (roomId);

CREATE TABLE expeditions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  troveId INTEGER NOT NULL REFERENCES troves ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  risesTo INTEGER,
  reason TEXT NOT NULL
) STRICT;
CREATE INDEX expeditions_trove ON expeditions (troveId);
CREATE INDEX expeditions_character ON expeditions (characterId);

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

CREATE TABLE fights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  holdingId INTEGER REFERENCES holdings ON DELETE SET NULL,
  roomId INTEGER REFERENCES rooms ON DELETE SET NULL,
  name TEXT NOT NULL,
  night INTEGER NOT NULL,
  round INTEGER NOT NULL, -- 0 while it is only prepared
  phase TEXT NOT NULL,
  meleeStep TEXT NOT NULL,
  lastHarmRound INTEGER NOT NULL,
  summary TEXT -- JSON, once it has ended
) STRICT;
CREATE INDEX fights_holding ON fights (holdingId);
CREATE INDEX fights_room ON fights (roomId);
CREATE INDEX fights_unfinished ON fights (round) WHERE summary IS NULL;

CREATE TABLE sides (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fightId INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
  name TEXT NOT NULL,
  camp INTEGER NOT NULL,
  moraleChecks INTEGER NOT NULL
) STRICT;
CREATE INDEX sides_fight ON sides (fightId);

-- Hits, mana, letters and wounds stay with the character or monster.
CREATE TABLE combatants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fightId INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
  sideId INTEGER NOT NULL REFERENCES sides ON DELETE CASCADE,
  characterId INTEGER REFERENCES characters ON DELETE CASCADE,
  monsterId INTEGER REFERENCES monsters ON DELETE CASCADE,
  position INTEGER NOT NULL,
  state TEXT NOT NULL, -- JSON
  CHECK ((characterId IS NULL) <> (monsterId IS NULL))
) STRICT;
CREATE INDEX combatants_fight ON combatants (fightId, position);
CREATE INDEX combatants_side ON combatants (sideId);
CREATE INDEX combatants_character ON combatants (characterId);
CREATE INDEX combatants_monster ON combatants (monsterId);
