import { casts, monster } from './monster';

export const TIER_2 = [
  monster(
    4,
    'Ogre',
    'Ogre matriarch',
    'Nine feet of appetite, with a gatepost for a club. Has never mastered fire, and can be bought with anything cooked.',
    `is giant
     immune to stunned (Thick skull)
     −1 to Stubbornness (Easily led)`,
    { haunt: 'cave', melee: 'axe', damage: '2d6dmg' },
  ),
  monster(
    4,
    'Gargoyle',
    'Steeple lord',
    'Passes for stonework, and has heard four hundred years of sermons. Gurgles when it rains.',
    `is construct
     sees in the dark
     flies
     surprises on 1–4
     immune to poison, petrified
     on a natural 6: Alertness or 1d6 falling and prone for 1 round (Dropped from a height)`,
    { haunt: 'stronghold', armour: 'heavy' },
  ),
  monster(
    4,
    'Ash cultist',
    'Ash prelate',
    'Grey to the elbows, and sincerely sorry that you have not been burnt yet.',
    `is human, fiery
     fearless
     immune to fire, burning
     double from water, cold`,
    { haunt: 'crypt', melee: 'flail', ...casts('Ember Lance') },
  ),
  monster(
    4,
    'Free musketeer',
    '',
    'Fires one volley, then draws steel with a flourish. Changes sides for double pay, even in mid-fight, but never twice before supper.',
    `is human, soldier
     +1 to Missile
     when hit, once a fight: 1d6 shot, Alertness halves (Pocket pistol)`,
    { haunt: 'stronghold', melee: 'sword', missile: 'firearm', armour: 'light' },
  ),
  monster(
    4,
    'Weir horse',
    '',
    'A fine wet stallion, saddled and ownerless, and always going towards the river. It is said to dread an iron bridle.',
    `is fey, aquatic
     sees in the dark
     double from cold iron
     immune to drowning
     if both attacks hit: Toughness or 1d6 drowning and held until saved (Stuck fast)`,
    { attacks: 2 },
  ),
  monster(
    5,
    'Bridge troll',
    'Troll grandmother',
    'Mossy, patient and exact about tolls: one goat, or one secret.',
    `is giant, aquatic
     each round, unless harmed by fire or acid: regains 2 (Regeneration)`,
    { haunt: 'cave', attacks: 2, armour: 'light' },
  ),
  monster(
    5,
    'Barrow wight',
    'Barrow king',
    'Lamps burn low as it comes. Follows stolen grave gold for ever.',
    `is undead
     sees in the dark
     fearless
     deals cold
     immune to poison, cold, asleep
     on hit: Toughness or chilled (−1 to attack) until dawn (Grave chill)
     on a natural 6: Toughness or loses 1 maximum Hits (A year of your life)`,
    { haunt: 'crypt', melee: 'sword', armour: 'medium' },
  ),
  monster(
    5,
    'Marsh wyrm',
    '',
    'Looks like a causeway until somebody is halfway across.',
    `is dragon, aquatic
     sees in the dark
     surprises on 1–4
     on a natural 6: 1d6 drowning and dragged under (cannot move; −2 to attack) until saved`,
    { armour: 'light', damage: '2d6dmg' },
  ),
  monster(
    5,
    'Werewolf',
    '',
    'A churchwarden for twenty-six nights of the month, and much troubled by the losses among the sheep.',
    `is beast, shapeshifter
     sees in the dark
     half from melee, missiles
     double from silver
     at the start of a fight, 2 in 6: summons 1 wolf (Howl)
     on a natural 6: Toughness or cursed for 1 week (Moon-bitten)`,
    { haunt: 'cave', plural: 'Werewolves' },
  ),
  monster(
    6,
    'Minotaur',
    'Maze warden',
    'Knows every turning, and takes them all at a run. Longs to be shown the sky.',
    `is beast, giant
     sees in the dark
     never surprised
     +2 damage dice while charging
     on hit: Toughness or prone for 1 round (Tossed)`,
    { haunt: 'cave', melee: 'axe', damage: '2d6dmg' },
  ),
  monster(
    6,
    'Clockwork halberdier',
    'Master movement',
    'Ticks loudly enough to hear through a door. Each winds the one in front, and the last looks anxious.',
    `is construct, soldier
     sees in the dark
     fearless
     immune to poison, disease, asleep, charmed
     double from lightning
     when hit, 1 in 6: run down (cannot act) for 1 round to oneself (Key knocked loose)
     each hour: regains 1d6 (Spare parts)`,
    { haunt: 'stronghold', melee: 'spear', armour: 'heavy' },
  ),
  monster(
    6,
    'Basilisk',
    '',
    'Its lair is full of startled statues.',
    `is beast
     sees in the dark
     half speed
     −1 to be hit (Best not to look)
     as an action, recharges on 5–6: Toughness +1 or petrified for good (Gaze)
     when it drops: ends petrified to all enemies (Its blood)`,
    { haunt: 'cave', armour: 'medium' },
  ),
  monster(
    6,
    'Tithe wraith',
    '',
    'Collects for an abbey long since fallen. Leaves in peace with a tenth of all you carry.',
    `is undead, spirit
     sees in the dark
     fearless
     only harmed by magic, silver
     immune to poison, asleep, held, prone
     passes through any wall that the abbey did not build`,
    { haunt: 'crypt', ...casts('Leaden Limbs') },
  ),
];
