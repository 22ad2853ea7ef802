import { z } from 'zod';
import { jsonIn, type Migration } from '../upgrade';

const going = (going: string, hours: number, encounter: number, lost: number, ridden = false) => ({
  going,
  hours,
  encounter,
  lost,
  ridden,
});
const weather = (name: string, foul: boolean, ...chances: number[]) => ({ name, foul, chances });

const RULES = {
  travelHours: 8,
  mountedPercent: 33,
  slowedPercent: 50,
  forageDice: '1d6',
  terrainTable: [
    going('road', 2, 1, 0, true),
    going('plain', 3, 1, 0, true),
    going('farmland', 3, 1, 0, true),
    going('hills', 4, 2, 1),
    going('forest', 4, 2, 1),
    going('desert', 4, 2, 1),
    going('deep forest', 6, 3, 2),
    going('marsh', 6, 3, 2),
    going('mountains', 6, 3, 2),
    going('water', 2, 1, 1),
  ],
  springMonth: 0,
  weatherTable: [
    weather('sunshine', false, 6, 10, 4, 3),
    weather('cloud', false, 5, 4, 5, 5),
    weather('drizzle', false, 4, 2, 4, 2),
    weather('fog', false, 2, 0, 3, 2),
    weather('frost', false, 0, 0, 0, 3),
    weather('heavy rain', true, 2, 1, 3, 1),
    weather('a storm', true, 1, 1, 1, 1),
    weather('great heat', true, 0, 2, 0, 0),
    weather('snow', true, 0, 0, 0, 3),
  ],
};

export const upgradeTravel: Migration = (upgrade) => {
  upgrade.db.sqlite.exec(`
    CREATE TABLE journey ( -- no row until the party is put on the region
      id INTEGER PRIMARY KEY CHECK (id = 1),
      spot TEXT NOT NULL, -- JSON: where the party truly is, unless it is at a place
      astray TEXT, -- JSON: where it believes that it is and what it has seen since, or NULL
      goal TEXT, -- JSON, or NULL with nowhere to go
      goalPlaceId INTEGER REFERENCES places ON DELETE SET NULL,
      headway INTEGER NOT NULL, -- minutes towards the next hex
      today TEXT, -- JSON: the hours spent and the dice thrown on the last day of travel
      mounted INTEGER NOT NULL,
      boat INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE encounters ( -- a meeting on the road, with the foes of a fight
      id INTEGER PRIMARY KEY REFERENCES fights ON DELETE CASCADE,
      scene INTEGER NOT NULL,
      minute INTEGER NOT NULL,
      surprised TEXT,
      feet INTEGER,
      talking INTEGER NOT NULL,
      text TEXT NOT NULL -- what the table gave
    ) STRICT;

    CREATE TABLE waysideTroves ( -- let fall outside any Holding
      id INTEGER PRIMARY KEY REFERENCES troves ON DELETE CASCADE,
      spot TEXT NOT NULL -- JSON
    ) STRICT;

    CREATE TABLE ruledWeather (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      day INTEGER NOT NULL,
      name TEXT NOT NULL,
      foul INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX ruledWeather_day ON ruledWeather (day)`);
  upgrade.rewrite('houseRules', {
    row: ({ rules }) => ({
      rules: JSON.stringify({ ...z.looseObject({}).parse(jsonIn(rules)), ...RULES }),
    }),
  });
};
