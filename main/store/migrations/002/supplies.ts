import { z } from 'zod';
import { jsonIn, type Migration, type StoredRow } from '../upgrade';

const RULES = {
  supplies: false,
  rationsADay: 1,
  daysBeforeStarving: 3,
  starvingHits: 1,
  shotsGathered: 50,
  lanternMinutes: 240,
  load: false,
  loadLimit: 10,
  loadForPhysique: 2,
  muleLoad: 30,
  bundleSize: 5,
  coinsAThing: 500,
  goodsAThing: 250,
};

/** First match wins. Format 1 burnt whatever had the word "torch" in its name, of any kind. */
const GUESSES: [words: RegExp, supply: string | null, bulk: string][] = [
  [/\btorch(es)?\b/i, 'torch', 'bundle'],
  [/\b(ring|amulet|key|potion|scroll|wand|map|tinderbox|backpack|saddle)s?\b/i, null, 'small'],
  [/\b(cloak|boots|lockpicks|quills|townhouse|patron|crow)$/i, null, 'small'],
  [/^((flask|pint)s? of |lamp |lantern )*oil( flasks?)?$/i, 'oil', 'bundle'],
  [/\b(lantern|lamp)s?( of .*)?$/i, 'lantern', 'thing'],
  [/\brations?$|^(days? (of )?)?food$/i, 'ration', 'bundle'],
  [/\barrows?$/i, 'arrow', 'small'],
  [/\b(bolt|quarrel)s?$/i, 'bolt', 'small'],
  [/^(shots?|(charges? of )?powder)$/i, 'powder', 'small'],
  [/\b(mule|donkey|pony|horse)s?$/i, null, 'mule'],
];

function guess({ name, kind, quantity, worth, magic }: StoredRow): StoredRow {
  const isGoods = Number(worth) > 0 && !magic;
  const [, supply = null, bulk = isGoods ? 'goods' : 'thing'] =
    GUESSES.find(([words]) => words.test(String(name))) ?? [];
  const asArms = kind === 'knife' || kind === 'sling' ? 'small' : 'thing';
  // "Arrows" with no number were never counted.
  const isUncounted = bulk === 'small' && quantity === 1;
  return { supply: isUncounted ? null : supply, bulk: kind === 'item' ? bulk : asArms };
}

const LIGHT = ["light TEXT NOT NULL DEFAULT 'torch'", 'dousedWith INTEGER'];

export const upgradeSupplies: Migration = (upgrade) => {
  upgrade.db.sqlite.exec(`
    CREATE TABLE litHoldings (
      id INTEGER PRIMARY KEY REFERENCES holdings ON DELETE CASCADE
    ) STRICT`);
  upgrade.rewrite('gear', {
    add: ['supply TEXT', "bulk TEXT NOT NULL DEFAULT 'thing'"],
    row: guess,
  });
  upgrade.rewrite('characters', {
    add: ['daysUnfed INTEGER NOT NULL DEFAULT 0', "hardships TEXT NOT NULL DEFAULT '[]'"],
  });
  upgrade.rewrite('campaign', { add: [...LIGHT, 'inTown INTEGER NOT NULL DEFAULT 0'] });
  upgrade.rewrite('partyGroups', { add: LIGHT });
  upgrade.rewrite('houseRules', {
    row: ({ rules }) => ({
      rules: JSON.stringify({ ...z.looseObject({}).parse(jsonIn(rules)), ...RULES }),
    }),
  });
};
