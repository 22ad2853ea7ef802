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
  state TEXT NOT NULL, -- JSON: what differs from a blank state
  CHECK ((characterId IS NULL) <> (monsterId IS NULL))
) STRICT;
CREATE INDEX combatants_fight ON combatants (fightId, position);
CREATE INDEX combatants_side ON combatants (sideId);
CREATE INDEX combatants_character ON combatants (characterId);
CREATE INDEX combatants_monster ON combatants (monsterId);
