import type { HouseRules, RuleName } from './domain/house-rules';

export interface RuleNote {
  section:
    | 'Combat'
    | 'Optional rules'
    | 'Tasks'
    | 'Characters'
    | 'Holdings'
    | 'Travel'
    | 'Town'
    | 'Supplies'
    | 'Load';
  label: string;
  note: string;
  /** Ours, where the game is silent, rather than the game's own. */
  house?: true;
  choices?: Record<string, string>;
}

export const RULE_NOTES: Record<RuleName, RuleNote> = {
  system: {
    section: 'Combat',
    label: 'Combat system',
    note: '5MAIL rolls against 5. FIGHTMORE opposes the rolls, and armour takes off damage.',
    choices: { '5mail': '5MAIL', fightmore: 'FIGHTMORE' },
  },
  phaseOrder: {
    section: 'Combat',
    label: 'Phase order',
    note: 'With Magic first no spell is spoiled; with Missile first no shot is lost.',
    choices: {
      standard: 'Standard',
      'magic-first': 'Magic first',
      'missile-first': 'Missile first',
    },
  },
  opposedRoll: {
    section: 'Combat',
    label: 'FIGHTMORE opposed roll',
    note: '3d6 favours the higher level and d20 favours luck. Damage dice still follow FC.',
    choices: { d6: 'd6 + FC', '3d6': '3d6 + level', d20: 'd20 + level' },
  },
  fcPerDamageDie: {
    section: 'Combat',
    label: 'FC per extra damage die',
    note: '1 or 2, in FIGHTMORE. With 2, armour still matters at high levels.',
  },
  chargeBonus: {
    section: 'Combat',
    label: 'Charge bonus',
    note: 'Added to a 5MAIL charge’s roll to hit.',
    house: true,
  },
  shieldCover: {
    section: 'Combat',
    label: 'Shield against missiles',
    note: 'Taken off a shot at a shield bearer, as part of the 4 that cover can give.',
    house: true,
  },
  stalemateRounds: {
    section: 'Combat',
    label: 'Rounds to a stalemate',
    note: 'The tracker says so after this many rounds with no Hits lost.',
    house: true,
  },

  saves: {
    section: 'Optional rules',
    label: 'Saves',
    note: 'Alertness, Toughness, Stubbornness and Morale: 5MORE − 2 + Tier.',
  },
  savedPercent: {
    section: 'Optional rules',
    label: 'Harm a save avoids (%)',
    note: 'Rounded in the saver’s favour, unless the effect lets a save avoid it all.',
    house: true,
  },
  morale: {
    section: 'Optional rules',
    label: 'Morale',
    note: 'Groups save or flee at 25, 50 and 75% of their side’s Hits. At Tier 1, five in six run.',
  },
  shieldSmashing: {
    section: 'Optional rules',
    label: 'Shield smashing',
    note: 'A blocked hit rolls damage anyway, and 7 or more ruins a shield that is not magic.',
  },
  weaponEffects: {
    section: 'Optional rules',
    label: 'Weapon effects',
    note: 'Spears strike first, axes bite through armour, firearms reload, and eight more.',
  },
  criticalWounds: {
    section: 'Optional rules',
    label: 'Critical wounds',
    note: 'At 0 Hits or fewer, characters and named monsters roll on the wound table.',
  },
  woundTable: {
    section: 'Optional rules',
    label: 'Critical wound table',
    note: 'd6 + Hits below zero, once for each phase in which Hits were lost.',
    house: true,
  },

  naturalsDecide: {
    section: 'Tasks',
    label: 'Natural 1 and 6 decide',
    note: 'In every roll against 5, a 1 always fumbles and a 6 always succeeds.',
    house: true,
  },
  oneLetterPerScene: {
    section: 'Tasks',
    label: 'One letter per task per scene',
    note: 'A fight, time passing or a new game night starts a scene, and so can you.',
    house: true,
  },

  fcFormula: {
    section: 'Characters',
    label: 'FC formula',
    note: 'Tier − 1 + Additional Hits ÷ divisor, rounded up; or other Hits ÷ 10, rounded down.',
    house: true,
    choices: { 'additional-hits': 'Tier and Steel', 'maximum-hits': 'Hits ÷ 10' },
  },
  fcDivisor: {
    section: 'Characters',
    label: 'FC divisor',
    note: 'Additional Hits per point of FC: 4, or less for stronger Fighters.',
  },
  monsterFcIsTier: {
    section: 'Characters',
    label: 'Monster FC equals Tier',
    note: 'Instead of Tier − 1, as when converting from other games.',
  },
  steelPerArmourGrade: {
    section: 'Characters',
    label: 'Steel levels to cast in armour',
    note: 'This many for light armour, twice for medium and three times for heavy.',
    house: true,
  },
  restHitsPerLevel: {
    section: 'Characters',
    label: 'Hits per level from a night’s rest',
    note: 'Healing counts up from 0.',
    house: true,
  },
  aidHits: {
    section: 'Characters',
    label: 'Hits from aid',
    note: 'What ten minutes’ aid gives a downed survivor.',
    house: true,
  },
  doctorHits: {
    section: 'Characters',
    label: 'Hits from aid with a doctor’s bag',
    note: 'Used when anyone in the fight carries one.',
    house: true,
  },
  dawnHour: {
    section: 'Characters',
    label: 'Hour of dawn',
    note: 'A spell that has been cast returns at dawn.',
    house: true,
  },

  residentDice: {
    section: 'Holdings',
    label: 'Resident dice',
    note: 'The d6 rolled for a Holding’s residents, at levels 1 to 12.',
    house: true,
  },
  coinShareDice: {
    section: 'Holdings',
    label: 'Coin in a Trove',
    note: 'Dice for the tenths that are coin; the rest is goods.',
    house: true,
  },
  lootChance: {
    section: 'Holdings',
    label: 'Chance of loot, in 6',
    note: 'For each room of a generated Holding, and again for its residents.',
    house: true,
  },
  lootDice: {
    section: 'Holdings',
    label: 'Thalers of loot',
    note: 'These dice, times the Holding’s level.',
    house: true,
  },
  feetPerSquare: {
    section: 'Holdings',
    label: 'Feet to a square',
    note: 'For the ruler and the scale on maps.',
    house: true,
  },
  turnMinutes: {
    section: 'Holdings',
    label: 'Minutes in an exploration turn',
    note: 'How far each turn moves the clock.',
    house: true,
  },
  wanderingTurns: {
    section: 'Holdings',
    label: 'Turns between wanderer checks',
    note: 'A d6 is rolled this often while exploring.',
    house: true,
  },
  wanderingChance: {
    section: 'Holdings',
    label: 'Wanderers come on',
    note: 'This or less on the d6. With 0 they never do.',
    house: true,
  },
  passageFrontage: {
    section: 'Holdings',
    label: 'Passages limit a fight',
    note: 'A fight that is met in a passage starts with a frontage, and the rest wait their turn.',
    house: true,
  },
  frontagePerSquare: {
    section: 'Holdings',
    label: 'Frontage of one square',
    note: 'How many on each side can be in melee, for each square of a passage’s width.',
    house: true,
  },
  torchMinutes: {
    section: 'Holdings',
    label: 'Minutes a torch burns',
    note: 'The next is lit from the party’s gear as each burns out.',
    house: true,
  },
  meetings: {
    section: 'Holdings',
    label: 'Meetings',
    note: 'Explore offers to roll surprise, distance and reaction before a fight.',
    house: true,
  },
  surpriseChance: {
    section: 'Holdings',
    label: 'A side is surprised on',
    note: 'This or less on a d6, unless an ambusher does better.',
    house: true,
  },
  meetingDice: {
    section: 'Holdings',
    label: 'Distance at a meeting',
    note: 'Dice for the feet, which are never more than the room’s length.',
    house: true,
  },
  reactionTable: {
    section: 'Holdings',
    label: 'Reaction table',
    note: 'The lowest total of 2d6 + Spirit for each attitude. Below them all, they attack.',
    house: true,
  },
  flight: {
    section: 'Holdings',
    label: 'Flight',
    note: 'Those who flee must outrun their pursuers, and go to a neighbouring room.',
    house: true,
  },
  baitBonus: {
    section: 'Holdings',
    label: 'Bonus for dropping food or treasure',
    note: 'Added to the Physique task of those who flee.',
    house: true,
  },
  warnedHours: {
    section: 'Holdings',
    label: 'Hours that a warning lasts',
    note: 'A room to which residents have fled is not surprised for this long.',
    house: true,
  },
  restockDays: {
    section: 'Holdings',
    label: 'Days to restock',
    note: 'A Holding that has been left this long can be restocked, if you ask.',
    house: true,
  },
  restockPercent: {
    section: 'Holdings',
    label: 'Losses made good (%)',
    note: 'The share of its dead that restocking replaces, for each such time.',
    house: true,
  },

  travelHours: {
    section: 'Travel',
    label: 'Hours of travel in a day',
    note: 'Those that do not reach the next hex carry into it.',
    house: true,
  },
  terrainTable: {
    section: 'Travel',
    label: 'Terrain',
    note: 'The hours are for six miles. Each chance is rolled once a day, for the worst terrain crossed.',
    house: true,
  },
  mountedPercent: {
    section: 'Travel',
    label: 'Time that mounts save (%)',
    note: 'On the terrain where riding helps.',
    house: true,
  },
  slowedPercent: {
    section: 'Travel',
    label: 'Time that a hindrance adds (%)',
    note: 'Foul weather adds this, and so does anyone who is down or at half speed.',
    house: true,
  },
  forageDice: {
    section: 'Travel',
    label: 'Rations found by foraging',
    note: 'It is a task, and takes half of the day’s hours.',
    house: true,
  },
  weatherTable: {
    section: 'Travel',
    label: 'Weather',
    note: 'The higher its number, the more often it comes in that season.',
    house: true,
  },
  springMonth: {
    section: 'Travel',
    label: 'Month in which spring begins',
    note: 'With 0 it is the first, or March in a calendar like ours. A season is a quarter of the year.',
    house: true,
  },

  startingThalers: {
    section: 'Town',
    label: 'A new character’s thalers',
    note: 'Dice or a number. A hireling begins with none.',
    house: true,
  },
  sellPercent: {
    section: 'Town',
    label: 'What a market pays for gear (%)',
    note: 'Of its worth. A Trove’s goods fetch their whole worth.',
    house: true,
  },
  topUpDays: {
    section: 'Town',
    label: 'Days of food after topping up',
    note: 'For each person.',
    house: true,
  },
  topUpLights: {
    section: 'Town',
    label: 'Torches each after topping up',
    note: 'Whoever has a lantern gets as many flasks of oil instead.',
    house: true,
  },
  topUpShots: {
    section: 'Town',
    label: 'Shots after topping up',
    note: 'For each weapon whose arrows, bolts or powder are counted.',
    house: true,
  },
  applicants: {
    section: 'Town',
    label: 'Applicants in a town',
    note: 'They are different every week.',
    house: true,
  },
  wageALevel: {
    section: 'Town',
    label: 'Weekly wage for each level',
    note: 'What an applicant asks who wants no share of the plunder.',
    house: true,
  },
  hirelingShare: {
    section: 'Town',
    label: 'A hireling’s share (%)',
    note: 'Of a character’s coin, for an applicant who wants no wage. Some ask for half of each.',
    house: true,
  },

  supplies: {
    section: 'Supplies',
    label: 'Count supplies',
    note: 'Food, oil and ammunition are used up, and the dark blinds.',
    house: true,
  },
  rationsADay: {
    section: 'Supplies',
    label: 'Rations a person each day',
    note: 'They are eaten at dawn, except in a town. A day without gives no Hits back.',
    house: true,
  },
  daysBeforeStarving: {
    section: 'Supplies',
    label: 'Days without food before it harms',
    note: 'Each later day costs Hits.',
    house: true,
  },
  starvingHits: {
    section: 'Supplies',
    label: 'Hits lost to each day of starving',
    note: 'Hunger never takes the last.',
    house: true,
  },
  shotsGathered: {
    section: 'Supplies',
    label: 'Arrows and bolts gathered (%)',
    note: 'From a field that the party holds, rounded down.',
    house: true,
  },
  lanternMinutes: {
    section: 'Supplies',
    label: 'Minutes a flask of oil burns',
    note: 'A lantern that is put out keeps its oil.',
    house: true,
  },
  load: {
    section: 'Load',
    label: 'Count load',
    note: 'Carrying more than the limit halves speed.',
    house: true,
  },
  loadLimit: {
    section: 'Load',
    label: 'Things a person carries',
    note: 'Small things are free.',
    house: true,
  },
  loadForPhysique: {
    section: 'Load',
    label: 'Things for Physique',
    note: 'This many more at 13 or above, and fewer at 8 or below.',
    house: true,
  },
  muleLoad: {
    section: 'Load',
    label: 'Things a mule carries',
    note: 'They are added to its owner’s limit.',
    house: true,
  },
  bundleSize: {
    section: 'Load',
    label: 'Torches, rations or flasks to a thing',
    note: 'Part of a bundle counts as a whole one.',
    house: true,
  },
  coinsAThing: {
    section: 'Load',
    label: 'Coins to a thing',
    note: 'Fewer weigh nothing, and so does the party’s purse.',
    house: true,
  },
  goodsAThing: {
    section: 'Load',
    label: 'Thalers’ worth of goods to a thing',
    note: 'A Trove’s weight falls on its bearers.',
    house: true,
  },
};

/** Null stands for a table. */
export function ruleValueInWords(name: RuleName, value: boolean | number | string | null): string {
  if (value === null) return 'changed';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return RULE_NOTES[name].choices?.[value] ?? String(value);
}

export function ruleValue(name: RuleName, rules: HouseRules): string {
  const value = rules[name];
  return ruleValueInWords(name, Array.isArray(value) ? null : value);
}

export const RULE_NAMES = Object.keys(RULE_NOTES).filter(
  (name): name is RuleName => name in RULE_NOTES,
);
