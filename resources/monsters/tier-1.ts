import { casts, monster } from './monster';

export const TIER_1 = [
  monster(
    1,
    'Goblin',
    'Goblin chief',
    'Knee-high, in a stolen hat. Bargains when cornered: it will sell out its chief for 5 thalers, and the party for 6.',
    `is goblin
     sees in the dark`,
    { haunt: 'cave', melee: 'knife' },
  ),
  monster(
    1,
    'Skeleton',
    'Barrow priest',
    'Still carries out the last order it was given, to the letter.',
    `is undead
     sees in the dark
     fearless
     at most 1 from missiles
     immune to poison, disease, asleep`,
    { haunt: 'crypt', melee: 'spear' },
  ),
  monster(
    1,
    'Bandit',
    'Bandit captain',
    'Wants your purse more than your life, and would sooner parley than bury a friend.',
    `is human, outlaw
     never surprised (A friend up a tree)`,
    { haunt: 'stronghold', melee: 'axe', armour: 'light' },
  ),
  monster(
    1,
    'Cellar rat',
    'Rat mother',
    'Dog-sized, and has never been full. Goes for whoever carries the food, and hates a torch.',
    `is beast, vermin
     sees in the dark
     on a natural 6: Toughness or diseased for 1 day (Filthy bite)`,
    { haunt: 'cave' },
  ),
  monster(
    1,
    'Poacher',
    '',
    'Shoots from cover and does not stay. Knows every path within a day’s walk, and will guide anyone who has not seen the deer.',
    `is human, outlaw
     surprises on 1–3
     −1 to be hit from missiles (Behind a tree)`,
    { haunt: 'stronghold', melee: 'knife', missile: 'bow' },
  ),
  monster(
    1,
    'Corpse candle',
    '',
    'A flame with nobody holding it, which leads travellers off the path. Following it is easy. The trouble is stopping.',
    `is undead, spirit
     gives light
     fearless
     deals fire
     immune to fire
     double from water, cold
     as an action, once a fight: Stubbornness or entranced (cannot act; ends when harmed) for 2 rounds (This way)`,
    { haunt: 'crypt', damage: 'd3' },
  ),
  monster(
    1,
    'Gallows crow',
    '',
    'Repeats the last words of everyone it has eaten, in their voices. Trades a saying for anything shiny.',
    `is beast
     flies
     on a natural 6: blinded for 1 round (Goes for the eyes)`,
    { haunt: 'stronghold', damage: 'd3' },
  ),
  monster(
    2,
    'Wolf',
    'Grey leader',
    'Has been following since yesterday, and has already chosen which of you.',
    `is beast
     sees in the dark
     +2 to Tracking
     on a natural 6: Toughness or prone for 1 round (Pulled down)`,
    { haunt: 'cave', plural: 'Wolves' },
  ),
  monster(
    2,
    'Deserter',
    'Broken sergeant',
    'Unpaid since the spring, but still dresses by the right. A written pardon would buy the lot.',
    `is human, outlaw, soldier
     +1 to Shield Block (Shield wall)`,
    { haunt: 'stronghold', melee: 'spear', armour: 'light', shield: true },
  ),
  monster(
    2,
    'Drowned sailor',
    'Drowned bosun',
    'Walks along the bottom and rises without a sound. Cannot hear a shanty without joining in.',
    `is undead, aquatic
     sees in the dark
     fearless
     half from fire
     immune to poison, drowning, asleep
     on hit: Toughness or held for 1 round (Come below)`,
    { haunt: 'crypt', melee: 'axe' },
  ),
  monster(
    2,
    'Hedge witch',
    '',
    'Knows what everyone in the parish is ashamed of, and has a carrying voice.',
    `is human, witch
     when hit, once a fight: Stubbornness or mortified (cannot act) for 1 round (Says it aloud)`,
    {
      haunt: 'cave',
      plural: 'Hedge witches',
      melee: 'staff',
      ...casts('Grit in the Eye', 'Hailstone'),
    },
  ),
  monster(
    2,
    'Strawjack',
    '',
    'A scarecrow that nobody has ever seen move. Stuffs its victims and stands them in the next field.',
    `is construct, fey
     sees in the dark
     fearless
     strikes first
     double from fire`,
    { melee: 'flail' },
  ),
  monster(
    2,
    'Goblin sapper',
    'Master of the fuse',
    'Has no eyebrows, a keg on its back and a slow match in its teeth. Promotion is rapid.',
    `is goblin
     sees in the dark
     as an action, 2 charges: 1d4 fire to up to 2 enemies, Alertness halves (Squib)
     when it drops, 2 in 6: 1d6 fire to all engaged, Alertness halves (The keg)`,
    { haunt: 'cave', melee: 'knife' },
  ),
  monster(
    3,
    'Ghoul',
    'Charnel elder',
    'Has the manners of the last person it ate, and some of the memories.',
    `is undead
     sees in the dark
     immune to poison, asleep
     on hit: Toughness or paralysed for 1 round (Numbing touch)`,
    { haunt: 'crypt' },
  ),
  monster(
    3,
    'Toll knight',
    'Toll baron',
    'Has fenced off a road that nobody owns. Honours a challenge to single combat, and any receipt, however badly forged.',
    `is human, outlaw, soldier
     +1 damage die while charging
     on a natural 6: Alertness or disarmed for 1 round (Confiscated)`,
    { haunt: 'stronghold', melee: 'sword', armour: 'medium', shield: true },
  ),
  monster(
    3,
    'Chimney spider',
    'Soot queen',
    'Comes down the flue in a fall of soot, and takes its dinner back up.',
    `is beast, vermin
     sees in the dark
     surprises on 1–4
     double from fire
     as an action, recharges on 6: Alertness or webbed (cannot move; −1 to attack; double from fire) until saved (Sooty web)`,
    { haunt: 'cave' },
  ),
  monster(
    3,
    'Brown bear',
    '',
    'Wants the provisions, or you away from its cubs. Loses interest in anyone who plays dead.',
    `is beast
     sees in the dark
     if both attacks hit: 1d6 (Hug)`,
    { haunt: 'cave', attacks: 2 },
  ),
  monster(
    3,
    'Coffer crab',
    '',
    'Wears a strongbox for a shell, and pinches whoever picks the lock. Will swap for a roomier box.',
    `is beast, aquatic
     sees in the dark
     half speed
     surprises on 1–4
     on hit: Toughness or held until saved (Pinch)
     when it drops: there are still 3d6 × 10 thalers in its shell`,
    { haunt: 'crypt', armour: 'heavy' },
  ),
  monster(
    3,
    'Midden ooze',
    '',
    'Everything that a castle threw away in three hundred years, coming back.',
    `is ooze, vermin
     sees in the dark
     fearless
     half speed
     deals acid
     half from sword, spear, knife, missiles
     when hit, 2 in 6: 1d3 acid (Splash)`,
    { haunt: 'stronghold' },
  ),
];
