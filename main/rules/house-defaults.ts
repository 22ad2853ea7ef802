import type { HouseRules, WoundRow } from '#shared/domain/house-rules';

function wound(from: number, name: string, details: Partial<WoundRow> = {}): WoundRow {
  return {
    from,
    name,
    hinders: [],
    oneArm: false,
    lame: false,
    days: '',
    fatal: false,
    ...details,
  };
}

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
