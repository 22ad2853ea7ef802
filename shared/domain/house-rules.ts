import { z } from 'zod';
import { SYSTEMS } from '../terms';
import { GOINGS, SEASONS } from '../travel-terms';
import { abilities } from './ability';
import { diceText, name, whole } from './fields';

const woundRow = z.object({
  /** The lowest total that gives this wound. */
  from: whole('The total', 1, 99),
  name,
  abilities,
  /** Dice for the days it lasts; empty is for good. */
  days: diceText,
  fatal: z.boolean(),
});
export type WoundRow = z.infer<typeof woundRow>;

const HOURS = 'The hours must be from 0.5 to 99.';

const terrainRow = z.object({
  going: z.enum(GOINGS),
  /** For six miles. */
  hours: z.number(HOURS).min(0.5, HOURS).max(99, HOURS),
  encounter: whole('The chance', 0, 6),
  lost: whole('The chance', 0, 6),
  /** Mounts are faster here. */
  ridden: z.boolean(),
});
export type TerrainRow = z.infer<typeof terrainRow>;

const weatherRow = z.object({
  name,
  foul: z.boolean(),
  /** Its weight among the others, in each season. */
  chances: z.array(whole('The chance', 0, 99)).length(SEASONS.length),
});
export type WeatherRow = z.infer<typeof weatherRow>;

export const houseRules = z.object({
  naturalsDecide: z.boolean(),
  oneLetterPerScene: z.boolean(),

  fcFormula: z.enum(['additional-hits', 'maximum-hits']),
  fcDivisor: whole('The divisor', 1, 4),
  monsterFcIsTier: z.boolean(),
  steelPerArmourGrade: whole('Steel levels', 0, 4),
  restHitsPerLevel: whole('Hits', 0, 99),
  aidHits: whole('Hits', 0, 99),
  doctorHits: whole('Hits', 0, 99),
  dawnHour: whole('The hour', 0, 23),

  residentDice: z.array(whole('Dice', 1, 20)).length(12),
  coinShareDice: diceText,
  lootChance: whole('The chance', 0, 6),
  lootDice: diceText,
  feetPerSquare: whole('Feet', 1, 1000),
  turnMinutes: whole('Minutes', 1, 1440),
  wanderingTurns: whole('Turns', 1, 99),
  wanderingChance: whole('The chance', 0, 6),
  torchMinutes: whole('Minutes', 1, 1440),
  passageFrontage: z.boolean(),
  frontagePerSquare: whole('The frontage', 1, 10),

  meetings: z.boolean(),
  surpriseChance: whole('The chance', 0, 6),
  meetingDice: diceText,
  /** The lowest total for each attitude but the worst. */
  reactionTable: z.array(whole('The total', -9, 99)).length(4),
  flight: z.boolean(),
  baitBonus: whole('The bonus', 0, 6),
  warnedHours: whole('Hours', 0, 9999),
  restockDays: whole('Days', 1, 999),
  restockPercent: whole('The share', 0, 100),

  supplies: z.boolean(),
  rationsADay: whole('Rations', 1, 9),
  daysBeforeStarving: whole('Days', 0, 99),
  starvingHits: whole('Hits', 0, 99),
  shotsGathered: whole('The share', 0, 100),
  lanternMinutes: whole('Minutes', 1, 1440),
  load: z.boolean(),
  loadLimit: whole('Things', 1, 999),
  loadForPhysique: whole('Things', 0, 99),
  muleLoad: whole('Things', 0, 999),
  bundleSize: whole('The number', 1, 999),
  coinsAThing: whole('Coins', 1, 1_000_000),
  goodsAThing: whole('Thalers', 1, 1_000_000),

  travelHours: whole('Hours', 1, 18),
  mountedPercent: whole('The share', 0, 75),
  slowedPercent: whole('The share', 0, 400),
  forageDice: diceText,
  terrainTable: z.array(terrainRow).length(GOINGS.length),
  springMonth: whole('The month', 0, 99),
  weatherTable: z.array(weatherRow).min(1, 'The table needs some weather.').max(40),

  startingThalers: diceText,
  sellPercent: whole('The share', 0, 100),
  topUpDays: whole('Days', 0, 99),
  topUpLights: whole('The number', 0, 99),
  topUpShots: whole('The number', 0, 999),
  applicants: whole('The number', 0, 12),
  wageALevel: whole('Thalers', 0, 9999),
  hirelingShare: whole('The share', 0, 100),

  system: z.enum(SYSTEMS),
  phaseOrder: z.enum(['standard', 'magic-first', 'missile-first']),
  opposedRoll: z.enum(['d6', '3d6', 'd20']),
  fcPerDamageDie: whole('FC per die', 1, 2),
  chargeBonus: whole('The bonus', 0, 6),
  shieldCover: whole('The penalty', 0, 4),
  stalemateRounds: whole('Rounds', 2, 200),

  saves: z.boolean(),
  savedPercent: whole('The share', 0, 100),
  morale: z.boolean(),
  shieldSmashing: z.boolean(),
  weaponEffects: z.boolean(),
  criticalWounds: z.boolean(),
  woundTable: z.array(woundRow).min(1, 'The table needs at least one wound.').max(40),
});
export type HouseRules = z.infer<typeof houseRules>;
export type RuleName = keyof HouseRules;
