import { casts, monster } from './monster';

/** Tiers 3 and 4. */
export const GREATER_MONSTERS = [
  monster(
    7,
    'Hill giant',
    'Giant reeve',
    'Throws rocks as far as a bow shoots, and keeps people as others keep hens. Cannot refuse a wager, or count past nine.',
    {
      melee: 'axe',
      missile: 'sling',
      damage: '3d6dmg',
    },
  ),
  monster(
    7,
    'Wyvern',
    'Old wyvern',
    'Flies, stoops, and screams like a gate. A victim of its sting saves with Toughness or takes 1d6 an hour until a surgeon cuts out the barb.',
    {
      attacks: 2,
      armour: 'light',
    },
  ),
  monster(
    7,
    'Mirror duellist',
    '',
    'Steps out of any looking glass, left-handed and wearing your face. Has the FC of whoever it faces, if that is higher. Break its glass and it surrenders.',
    {
      melee: 'sword',
    },
  ),
  monster(
    8,
    'Vampire courtier',
    'Vampire margrave',
    'Exquisite, and a century behind on the gossip. Regains the Hits it takes, and cannot enter unasked. Sunlight deals it 2d6 a round.',
    { melee: 'sword', attacks: 2 },
  ),
  monster(
    8,
    'Bell golem',
    'Great bell',
    'Tolls when struck, and wakes the whole Holding; those beside it save with Toughness or are deafened. Muffle its clapper and it stands still.',
    {
      armour: 'heavy',
      fearless: true,
      damage: '3d6dmg',
    },
  ),
  monster(
    8,
    'Manticore',
    '',
    'A lion with an alderman’s face. Flies, and flings spines from a tail that holds twelve. Answers riddles badly, and sulks off if corrected.',
    {
      missile: 'bow',
      attacks: 2,
    },
  ),
  monster(
    9,
    'Frost giant',
    'Frost jarl',
    'Water freezes where it treads: charging it takes an Alertness save to stay upright. Will harm no guest who has outdrunk it.',
    {
      melee: 'axe',
      armour: 'medium',
      damage: '3d6dmg',
    },
  ),
  monster(
    9,
    'Storm hag',
    'Eldest sister',
    'Rides the wind, which turns missiles aside at −2. Keeps her death in a jar, and comes back with the next gale unless it is opened.',
    { attacks: 2, damage: '2d6dmg', ...casts('Thunderclap', 'Leaden Limbs') },
  ),
  monster(
    9,
    'Fen hydra',
    '',
    'Grows a head, and gains an attack, for each blow of 6 or more that is not seared within a round. The heads can be set quarrelling.',
    {
      attacks: 4,
    },
  ),
  monster(
    10,
    'Furnace devil',
    'Duke of cinders',
    'Smells of hot iron and sealing wax. Fire heals it. Offers a contract before any fight, and keeps the letter of it exactly.',
    {
      melee: 'flail',
      armour: 'medium',
      ...casts('Furnace Door'),
    },
  ),
  monster(
    10,
    'Walking oak',
    'Heart of the wood',
    'Is going back to where the forest used to be, and there is a town in the way. Pulls down a wall in a round. Fire deals it double.',
    { armour: 'heavy', attacks: 2, damage: '3d6dmg' },
  ),
  monster(
    10,
    'Roc',
    '',
    'Its shadow arrives a round before it does. If both talons hit, it carries off the victim, horse and all, to a nest of ships’ masts.',
    { attacks: 2, damage: '3d6dmg' },
  ),
  monster(
    11,
    'Oathless paladin',
    'Last grand master',
    'Outlived its god, and keeps up the standards. Cannot be harmed by anyone who has lied that day. Would kneel to a cause worth having.',
    { melee: 'lance', armour: 'heavy', shield: true, fearless: true },
  ),
  monster(
    11,
    'Lich',
    '',
    'Three centuries into one experiment, and resents the interruption. Returns in a month unless its reliquary is broken. Trades spells for rare books.',
    {
      plural: 'Liches',
      melee: 'staff',
      named: true,
      ...casts('Furnace Door', 'Salt Statue', 'Leaden Limbs'),
    },
  ),
  monster(
    12,
    'Dragon',
    'Elder dragon',
    'Flies, and knows its hoard to the last thaler. Flattery buys a round for each fresh compliment. Who has seen its bare patch strikes as against no armour.',
    {
      armour: 'heavy',
      attacks: 3,
      damage: '4d6dmg',
      ...casts('Furnace Door'),
    },
  ),
  monster(
    12,
    'Sunken titan',
    'First-born titan',
    'Barnacled, and looking for a city that sank. The tide follows it inland, a foot deeper every round: from the fourth, all but it fight at −1.',
    {
      armour: 'medium',
      attacks: 2,
      damage: '5d6dmg',
      fearless: true,
    },
  ),
  monster(
    12,
    'Kraken',
    '',
    'Each arm can hold a person or a mast; a blow of 8 or more cuts one off, and an attack with it. Sinks out of sight when three are gone.',
    {
      attacks: 6,
      damage: '2d6dmg',
    },
  ),
  monster(
    8,
    'Hollow huntsman',
    '',
    'An empty coat on a grey horse. Names one quarry at dusk, gives an hour’s start, and has +2 FC against them. Owes a favour to any who last until dawn.',
    { plural: 'Hollow huntsmen', melee: 'spear', missile: 'bow', named: true },
  ),
  monster(
    10,
    'Plague saint',
    '',
    'Barefoot and gentle, and followed by a town’s worth of mourners. All within 10 ft save with Toughness each round or take 1d6. Believes that it is curing them.',
    { melee: 'staff', named: true, fearless: true, ...casts('Poppy Wind', 'Second Spring') },
  ),
];
