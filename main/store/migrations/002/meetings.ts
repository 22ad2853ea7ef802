import { z } from 'zod';
import { jsonIn, type Migration } from '../upgrade';

const RULES = {
  meetings: false,
  surpriseChance: 2,
  meetingDice: '2d6*10',
  reactionTable: [3, 6, 9, 12],
  flight: false,
  baitBonus: 1,
  warnedHours: 24,
  restockDays: 7,
  restockPercent: 25,
};

export const upgradeMeetings: Migration = (upgrade) => {
  upgrade.db.sqlite.exec(`
    CREATE TABLE meetings (
      id INTEGER PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
      scene INTEGER NOT NULL,
      minute INTEGER NOT NULL,
      surprised TEXT, -- the party, the residents or neither
      feet INTEGER, -- NULL until it is rolled
      talking INTEGER NOT NULL
    ) STRICT`);
  upgrade.rewrite('monsters', { add: ['attitude TEXT'] });
  upgrade.rewrite('fights', { add: ['feet INTEGER'] });
  upgrade.rewrite('maps', { add: ['exploredAt INTEGER', 'restockedAt INTEGER'] });
  upgrade.rewrite('houseRules', {
    row: ({ rules }) => ({
      rules: JSON.stringify({ ...z.looseObject({}).parse(jsonIn(rules)), ...RULES }),
    }),
  });
};
