import { withLines } from '#resources/conditions';
import type { HouseRules, WoundRow } from '#shared/domain/house-rules';
import type { Going } from '#shared/travel-terms';

const wound = (from: number, name: string, effects = '', days = '', fatal = false): WoundRow =>
  withLines({ from, name, days, fatal }, effects);

const RIDDEN: Going[] = ['road', 'plain', 'farmland'];

const terrains = (hours: number, encounter: number, lost: number, ...goings: Going[]) =>
  goings.map((going) => ({ going, hours, encounter, lost, ridden: RIDDEN.includes(going) }));

const ONE_ARM = 'no shield or two-handed weapon';
const LAME = 'half speed; cannot charge';

export const HOUSE_DEFAULTS: HouseRules = {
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
  lootChance: 1,
  lootDice: '3d6',
  feetPerSquare: 10,
  turnMinutes: 10,
  wanderingTurns: 3,
  wanderingChance: 1,
  torchMinutes: 60,
  passageFrontage: true,
  frontagePerSquare: 3,

  meetings: true,
  surpriseChance: 2,
  meetingDice: '2d6*10',
  reactionTable: [3, 6, 9, 12],
  flight: true,
  baitBonus: 1,
  warnedHours: 24,
  restockDays: 7,
  restockPercent: 25,

  supplies: true,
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

  travelHours: 8,
  mountedPercent: 33,
  slowedPercent: 50,
  forageDice: '1d6',
  terrainTable: [
    ...terrains(2, 1, 0, 'road'),
    ...terrains(3, 1, 0, 'plain', 'farmland'),
    ...terrains(4, 2, 1, 'hills', 'forest', 'desert'),
    ...terrains(6, 3, 2, 'deep forest', 'marsh', 'mountains'),
    ...terrains(2, 1, 1, 'water'),
  ],
  springMonth: 0,
  weatherTable: [
    { name: 'sunshine', foul: false, chances: [6, 10, 4, 3] },
    { name: 'cloud', foul: false, chances: [5, 4, 5, 5] },
    { name: 'drizzle', foul: false, chances: [4, 2, 4, 2] },
    { name: 'fog', foul: false, chances: [2, 0, 3, 2] },
    { name: 'frost', foul: false, chances: [0, 0, 0, 3] },
    { name: 'heavy rain', foul: true, chances: [2, 1, 3, 1] },
    { name: 'a storm', foul: true, chances: [1, 1, 1, 1] },
    { name: 'great heat', foul: true, chances: [0, 2, 0, 0] },
    { name: 'snow', foul: true, chances: [0, 0, 0, 3] },
  ],

  startingThalers: '3d6',
  sellPercent: 50,
  topUpDays: 7,
  topUpLights: 3,
  topUpShots: 20,
  applicants: 3,
  wageALevel: 2,
  hirelingShare: 50,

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
    wound(3, 'deep cut', '−1 to Physique', '1d6'),
    wound(5, 'cracked ribs', '−1 to Toughness, Melee', '2d6'),
    wound(6, 'broken arm', ONE_ARM, '3d6+10'),
    wound(7, 'broken leg', LAME, '3d6+20'),
    wound(8, 'lost eye', '−1 to Missile, Alertness'),
    wound(9, 'lost arm', ONE_ARM),
    wound(10, 'lost leg', LAME),
    wound(11, 'death', '', '', true),
  ],
};
