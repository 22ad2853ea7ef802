import { z } from 'zod';
import { jsonIn, type Migration } from '../upgrade';

const RULES = { passageFrontage: false, frontagePerSquare: 3 };

export const upgradeRanks: Migration = (upgrade) => {
  for (const table of ['characters', 'monsters'])
    upgrade.rewrite(table, { add: ["rank TEXT NOT NULL DEFAULT 'front'"] });
  upgrade.rewrite('fights', { add: ['frontage INTEGER'] });
  upgrade.rewrite('sides', { add: ['fromBehind INTEGER NOT NULL DEFAULT 0'] });
  upgrade.rewrite('houseRules', {
    row: ({ rules }) => ({
      rules: JSON.stringify({ ...z.looseObject({}).parse(jsonIn(rules)), ...RULES }),
    }),
  });
};
