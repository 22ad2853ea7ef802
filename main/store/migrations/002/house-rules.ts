// Format 1 stored only what differed from these, so they are part of what its files mean.
import { z } from 'zod';
import { upgradeWound } from '#shared/format-1/abilities';
import { jsonIn, type Migration } from '../upgrade';

const wound = (from: number, name: string, details: object = {}) => ({
  hinders: [],
  oneArm: false,
  lame: false,
  from,
  name,
  days: '',
  fatal: false,
  ...details,
});

const FORMAT_1_DEFAULTS = {
  naturalsDecide: false,
  oneLetterPerScene: true,
  fcFormula: 'additional-hits',
  fcDivisor: 4,
  monsterFcIsTier: false,
  steelPerArmourGrade: 1,
  restHitsPerLevel: 1,
  aidHits: 1,
  doctorHits: 2,
  dawnHour: 6,
  residentDice: [7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1],
  coinShareDice: 'd6+1',
  feetPerSquare: 10,
  turnMinutes: 10,
  wanderingTurns: 3,
  wanderingChance: 1,
  torchMinutes: 60,
  system: '5mail',
  phaseOrder: 'standard',
  opposedRoll: 'd6',
  fcPerDamageDie: 1,
  chargeBonus: 1,
  shieldCover: 1,
  stalemateRounds: 20,
  saves: true,
  savedPercent: 50,
  morale: false,
  shieldSmashing: false,
  weaponEffects: false,
  criticalWounds: true,
  woundTable: [
    wound(1, 'scar'),
    wound(3, 'deep cut', { hinders: ['Physique'], days: '1d6' }),
    wound(5, 'cracked ribs', { hinders: ['Toughness', 'Melee'], days: '2d6' }),
    wound(6, 'broken arm', { oneArm: true, days: '3d6+10' }),
    wound(7, 'broken leg', { lame: true, days: '3d6+20' }),
    wound(8, 'lost eye', { hinders: ['Missile', 'Alertness'] }),
    wound(9, 'lost arm', { oneArm: true }),
    wound(10, 'lost leg', { lame: true }),
    wound(11, 'death', { fatal: true }),
  ],
};

const differences = z.looseObject({ woundTable: z.array(z.unknown()).optional() });

function rulesWith(changed: z.infer<typeof differences>): string {
  const woundTable = (changed.woundTable ?? FORMAT_1_DEFAULTS.woundTable).map(upgradeWound);
  return JSON.stringify({ ...FORMAT_1_DEFAULTS, ...changed, woundTable });
}

/** The id of the campaign's own row, even if the step that made it has been undone. */
const OWN_ROW = `
  SELECT id FROM houseRules WHERE fightId IS NULL
  UNION ALL
  SELECT rowId FROM changes
  WHERE tableName = 'houseRules' AND json_valid(image) AND image ->> 'fightId' IS NULL`;

export const upgradeHouseRules: Migration = (upgrade) => {
  const { db } = upgrade;
  upgrade.rewrite('houseRules', {
    rebuildAs: `
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      fightId INTEGER REFERENCES fights ON DELETE CASCADE, -- NULL is the campaign's own
      rules TEXT NOT NULL -- JSON: every rule, so that new defaults change no old campaign
    `,
    row: ({ changed }) => ({ rules: rulesWith(differences.parse(jsonIn(changed))) }),
  });
  // A file that is only now being made gets the defaults of its own day.
  if (!db.number('SELECT 1 FROM campaign')) return;

  // Format 1 had no row until a rule was changed. Undoing that change must now leave one.
  const id = db.number(OWN_ROW) || null;
  const rules = rulesWith({});
  db.run('INSERT INTO houseRules VALUES (?, NULL, ?) ON CONFLICT DO NOTHING', id, rules);
  db.run(
    "UPDATE changes SET image = ? WHERE tableName = 'houseRules' AND rowId = ? AND image IS NULL",
    JSON.stringify({ id, fightId: null, rules }),
    id,
  );
};
