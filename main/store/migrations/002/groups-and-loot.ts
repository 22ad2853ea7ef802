import { z } from 'zod';
import { jsonIn, type Migration } from '../upgrade';

const TABLES = `
  -- The groups that wait. The one in hand has the map's token and the campaign's light.
  CREATE TABLE partyGroups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holdingId INTEGER REFERENCES holdings ON DELETE SET NULL, -- NULL is outside
    x REAL NOT NULL,
    y REAL NOT NULL,
    torchUntil INTEGER,
    parted INTEGER NOT NULL -- it has been apart from the group in hand, and will rejoin on meeting it
  ) STRICT;
  CREATE INDEX partyGroups_holding ON partyGroups (holdingId);

  CREATE TABLE groupMembers (
    id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    groupId INTEGER NOT NULL REFERENCES partyGroups ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX groupMembers_group ON groupMembers (groupId);

  CREATE TABLE troveBearers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    troveId INTEGER NOT NULL REFERENCES troves ON DELETE CASCADE,
    characterId INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX troveBearers_trove ON troveBearers (troveId);
  CREATE INDEX troveBearers_character ON troveBearers (characterId);

  CREATE TABLE droppedTroves (
    id INTEGER PRIMARY KEY REFERENCES troves ON DELETE CASCADE,
    holdingId INTEGER NOT NULL REFERENCES holdings ON DELETE CASCADE, -- not always its own
    x REAL NOT NULL,
    y REAL NOT NULL
  ) STRICT;
  CREATE INDEX droppedTroves_holding ON droppedTroves (holdingId);

  CREATE TABLE loot (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    roomId INTEGER REFERENCES rooms ON DELETE CASCADE,
    monsterId INTEGER REFERENCES monsters ON DELETE CASCADE,
    hidden INTEGER NOT NULL,
    thalers INTEGER NOT NULL,
    gear TEXT, -- JSON, or NULL for thalers
    CHECK ((roomId IS NULL) <> (monsterId IS NULL))
  ) STRICT;
  CREATE INDEX loot_room ON loot (roomId);
  CREATE INDEX loot_monster ON loot (monsterId);`;

const RULES = { lootChance: 0, lootDice: '3d6' };

export const upgradeGroupsAndLoot: Migration = (upgrade) => {
  upgrade.db.sqlite.exec(TABLES);
  upgrade.rewrite('houseRules', {
    row: ({ rules }) => ({
      rules: JSON.stringify({ ...z.looseObject({}).parse(jsonIn(rules)), ...RULES }),
    }),
  });
};
