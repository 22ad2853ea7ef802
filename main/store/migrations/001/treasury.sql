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
  worth INTEGER NOT NULL,
  notes TEXT NOT NULL
) STRICT;
CREATE INDEX gear_character ON gear (characterId);

-- What one holder gained or parted with: thalers, goods, or in a sale both.
-- Nobody's thalers are stored; they are the sum of their entries.
CREATE TABLE ledger (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  characterId INTEGER REFERENCES characters ON DELETE SET NULL,
  formerHolder TEXT, -- the name of a deleted character; with both NULL, the entry is the party's
  troveId INTEGER REFERENCES troves ON DELETE SET NULL,
  thalers INTEGER NOT NULL,
  goods TEXT NOT NULL DEFAULT '', -- their name at the time
  quantity INTEGER NOT NULL DEFAULT 0,
  gearId INTEGER REFERENCES gear ON DELETE SET NULL,
  previousId INTEGER REFERENCES ledger ON DELETE SET NULL, -- the entry before it about these goods
  handedOver INTEGER NOT NULL DEFAULT 0, -- between two holders, so that such entries sum to nothing
  reason TEXT NOT NULL,
  night INTEGER NOT NULL,
  minute INTEGER NOT NULL
) STRICT;
CREATE INDEX ledger_character ON ledger (characterId, thalers);
CREATE INDEX ledger_trove ON ledger (troveId);
CREATE INDEX ledger_gear ON ledger (gearId);
CREATE INDEX ledger_previous ON ledger (previousId);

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
