import { z } from 'zod';
import { jsonIn, type Migration } from '../upgrade';

/** A new character in an old campaign still begins with nothing. */
const RULES = {
  startingThalers: '0',
  sellPercent: 50,
  topUpDays: 7,
  topUpLights: 3,
  topUpShots: 20,
  applicants: 3,
  wageALevel: 2,
  hirelingShare: 50,
};

export const upgradeTown: Migration = (upgrade) => {
  upgrade.db.sqlite.exec(`
    CREATE TABLE hires (
      id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
      employerId INTEGER REFERENCES characters ON DELETE SET NULL,
      wage INTEGER NOT NULL,
      share INTEGER NOT NULL,
      dueAt INTEGER NOT NULL,
      owed INTEGER NOT NULL,
      applicant TEXT
    ) STRICT;
    CREATE INDEX hiresByEmployer ON hires (employerId);
    CREATE TABLE recurringEntries (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      characterId INTEGER REFERENCES characters ON DELETE SET NULL,
      reason TEXT NOT NULL,
      thalers INTEGER NOT NULL,
      everyDays INTEGER NOT NULL CHECK (everyDays > 0),
      dueAt INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX recurringEntriesByCharacter ON recurringEntries (characterId)`);
  upgrade.rewrite('houseRules', {
    row: ({ rules }) => ({
      rules: JSON.stringify({ ...z.looseObject({}).parse(jsonIn(rules)), ...RULES }),
    }),
  });
};
