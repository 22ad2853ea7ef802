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
CREATE INDEX log_night ON log (night);
CREATE INDEX log_kind ON log (kind);
