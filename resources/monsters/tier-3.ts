import { casts, monster } from './monster';

export const TIER_3 = [
  monster(
    7,
    'Hill giant',
    'Giant reeve',
    'Keeps people as others keep hens. Cannot refuse a wager, or count past nine.',
    `is giant
     −1 to Alertness
     as an action, recharges on 5–6: 2d6 and prone for 1 round to up to 2 enemies, Alertness halves (Boulder)`,
    { haunt: 'stronghold', melee: 'axe', missile: 'sling', damage: '3d6dmg' },
  ),
  monster(
    7,
    'Wyvern',
    'Old wyvern',
    'Stoops out of the sun, and screams like a gate.',
    `is dragon, beast
     flies
     on hit, once a fight: Toughness or 2d6 poison and poisoned for 1 day (Barbed sting)`,
    { haunt: 'cave', attacks: 2, armour: 'light' },
  ),
  monster(
    7,
    'Mirror duellist',
    '',
    'Steps out of a looking glass, left-handed and wearing your face. Knows just what you were going to try.',
    `is fey, spirit
     +1 FC
     double from axe, flail (Glass)
     when hit: 1d4 (Your own blow)
     when it drops: Stubbornness or cursed for 7 hours (Bad luck)`,
    { haunt: 'stronghold', melee: 'sword' },
  ),
  monster(
    7,
    'Salt mummy',
    'Pickled king',
    'Was laid down for eternity, and has been got up after a mere thousand years. Smells of cloves.',
    `is undead
     sees in the dark
     fearless
     half speed
     half from melee, missiles
     double from fire
     immune to poison, disease, asleep
     on hit: Toughness or diseased for 1 week (Tomb rot)`,
    { haunt: 'crypt', plural: 'Salt mummies', damage: '2d6dmg' },
  ),
  monster(
    7,
    'Unseen footman',
    'Unseen butler',
    'Its house has had no living guest for a century. It takes your coat, and then your throat.',
    `is spirit
     sees in the dark
     surprises on 1–4
     at the start of a fight: invisible for the fight
     on hit, while invisible: 1d6 (From behind)
     when hit: ends invisible to oneself (Shows the blood)
     as an action, recharges on 6: invisible for the fight (Withdraws discreetly)`,
    { haunt: 'stronghold', plural: 'Unseen footmen', melee: 'knife' },
  ),
  monster(
    8,
    'Vampire courtier',
    'Vampire margrave',
    'Exquisite, and a century behind on the gossip.',
    `is undead
     sees in the dark
     immune to poison, disease, asleep
     double from sunlight, silver
     on hit: regains the harm (Thirst)
     as an action, once a fight: Stubbornness or charmed for 3 rounds (Such an old friend)
     each day: regains 8d6 (A day in the coffin)
     cannot enter a home unasked`,
    { haunt: 'crypt', melee: 'sword', attacks: 2 },
  ),
  monster(
    8,
    'Bell golem',
    'Great bell',
    'Cast from the bells of seven parishes, which still disagree about the time.',
    `is construct
     sees in the dark
     fearless
     half speed
     immune to poison, asleep, thunder, deafened
     when hit: Toughness or 1d4 thunder and deafened for 1 hour to all engaged (Tolls)
     at the start of a fight: the whole Holding hears it, unless its clapper is muffled`,
    { haunt: 'crypt', armour: 'heavy', damage: '3d6dmg' },
  ),
  monster(
    8,
    'Manticore',
    '',
    'A lion with an alderman’s face. Answers riddles badly, and sulks off if corrected.',
    `is beast
     sees in the dark
     flies
     as an action, 3 a day: Alertness or 1d6+2 to up to 4 enemies (Twelve spines)`,
    { haunt: 'cave', attacks: 2 },
  ),
  monster(
    8,
    'Hollow huntsman',
    '',
    'An empty coat on a grey horse. Names one quarry at dusk, and gives an hour’s start. Owes a favour to any who last until dawn.',
    `is fey, spirit
     sees in the dark
     +2 FC against quarry
     at the start of a fight: hunted (is quarry; −1 to Morale) until dawn to an enemy (Names its quarry)
     as an action, once a fight: summons 1d4 wolves (Horn)`,
    { plural: 'Hollow huntsmen', melee: 'spear', missile: 'bow', named: true },
  ),
  monster(
    8,
    'Banshee',
    '',
    'Mourns you beautifully, by name, a little in advance. Hates to be made a liar.',
    `is undead, spirit
     sees in the dark
     flies
     half from melee, missiles
     immune to poison, cold, asleep
     at the start of a fight: Stubbornness or frightened until saved to all enemies (Keening)
     as an action, once a day: 3d6 thunder to all enemies, Stubbornness halves (Wail)`,
    { haunt: 'crypt' },
  ),
  monster(
    9,
    'Frost giant',
    'Frost jarl',
    'Water freezes where it treads. Will harm no guest who has outdrunk it.',
    `is giant
     deals cold
     immune to cold
     double from fire
     each round: Alertness or prone for 1 round to all engaged (Ice underfoot)`,
    { haunt: 'stronghold', melee: 'axe', armour: 'medium', damage: '3d6dmg' },
  ),
  monster(
    9,
    'Storm hag',
    'Eldest sister',
    'Rides the wind, and keeps her death in a jar behind the pickles.',
    `is fey, witch
     flies
     −2 to be hit from missiles (The wind)
     immune to lightning, thunder
     when it drops: she comes back with the next gale, unless her jar is opened`,
    { haunt: 'cave', attacks: 2, damage: '2d6dmg', ...casts('Thunderclap', 'Leaden Limbs') },
  ),
  monster(
    9,
    'Fen hydra',
    '',
    'Has more heads every time that the story is told. They can be set quarrelling.',
    `is dragon, aquatic
     sees in the dark
     never surprised
     when hit, 2 in 6, unless harmed by fire: regains 2 and sprouting (+1 damage) for 1 round to oneself (Two for one)`,
    { haunt: 'cave', attacks: 4 },
  ),
  monster(
    9,
    'Gorgon',
    '',
    'A sculptor of great reputation, who has never owned a chisel. Her hair does not like you.',
    `is fey, witch
     immune to poison, petrified
     when hit, 3 in 6: Alertness or 1d6 poison (Her hair)
     each round: Toughness or slowed until saved to an enemy (Sidelong glance)
     as an action, recharges on 6: Toughness or petrified for 1 day (Hold that pose)`,
    { melee: 'knife', missile: 'bow', named: true },
  ),
];
