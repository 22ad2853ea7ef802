import { casts, monster } from './monster';

export const TIER_4 = [
  monster(
    10,
    'Furnace devil',
    'Duke of cinders',
    'Smells of hot iron and sealing wax. Offers a contract before any fight, and keeps the letter of it exactly.',
    `is fiend, fiery
     gives light
     deals fire
     healed by fire
     double from holy water, cold
     on hit: Alertness or burning for 2 rounds (Branded)`,
    { haunt: 'crypt', melee: 'flail', armour: 'medium', ...casts('Furnace Door') },
  ),
  monster(
    10,
    'Walking oak',
    'Heart of the wood',
    'Is going back to where the forest used to be, and there is a town in the way.',
    `is plant, fey
     sees in the dark
     half speed
     double from fire, axe
     at most 1 from missiles
     +2 damage dice against constructs
     each round: Alertness or held for 1 round to all engaged (Roots)`,
    { haunt: 'cave', armour: 'heavy', attacks: 2, damage: '3d6dmg' },
  ),
  monster(
    10,
    'Roc',
    '',
    'Its shadow arrives well before it does. Takes a rider, horse and all, to a nest of ships’ masts.',
    `is beast
     flies
     +2 to Alertness
     if both attacks hit: Toughness or 4d6 falling and stunned for 1 round (Carried up and let go)`,
    { attacks: 2, damage: '3d6dmg' },
  ),
  monster(
    10,
    'Plague saint',
    '',
    'Barefoot and gentle, and followed by a town’s worth of mourners. Believes that it is curing them.',
    `is human, holy
     fearless
     healed by disease, poison
     each round: Toughness or 1d6 disease to all engaged (Odour of sanctity)
     on hit: Toughness or diseased for 1 week (Laying on of hands)`,
    { melee: 'staff', named: true, ...casts('Poppy Wind', 'Second Spring') },
  ),
  monster(
    10,
    'Quarry worm',
    'Mother of tunnels',
    'Dug most of the caves that you have been in, and has come back for something that it left.',
    `is vermin
     sees in the dark
     surprises on 1–4
     immune to blinded, prone
     on a natural 6: Toughness −1 or 3d6 acid and swallowed (cannot move; −2 to attack; no shield or two-handed weapon) until saved
     when it drops: Alertness or 2d6 to all engaged (Death throes)`,
    { haunt: 'cave', armour: 'medium', damage: '5d6dmg' },
  ),
  monster(
    11,
    'Oathless paladin',
    'Last grand master',
    'Outlived its god, and keeps up the standards. Would kneel to a cause worth having.',
    `is human, holy, soldier
     fearless
     +1 to saves
     +2 damage against undead, fiends
     as an action, once a fight: Stubbornness −1 or ashamed (−2 to attack; cannot charge) until saved to all enemies (Who here has lied today?)
     when it drops, once a day: heals 3d6 (Unfinished business)`,
    { haunt: 'stronghold', melee: 'lance', armour: 'heavy', shield: true },
  ),
  monster(
    11,
    'Lich',
    '',
    'Three centuries into one experiment, and resents the interruption. Trades spells for rare books.',
    `is undead
     sees in the dark
     immune to poison, disease, cold, asleep, charmed
     half from missiles
     at the start of a fight: summons 1d4 skeletons (Assistants)
     on hit: Toughness or paralysed for 2 rounds (Do keep still)
     when it drops: it returns in a month, unless its reliquary is broken`,
    {
      plural: 'Liches',
      melee: 'staff',
      named: true,
      ...casts('Furnace Door', 'Salt Statue', 'Leaden Limbs'),
    },
  ),
  monster(
    11,
    'Phoenix',
    '',
    'There is only one, and it is tired of being asked for feathers.',
    `is beast, fiery
     gives light
     flies
     deals fire
     immune to fire, burning
     when hit, 2 in 6: 1d4 fire (Hot to the touch)
     when it drops, once a day, unless harmed by cold: 3d6 fire to all engaged, Alertness halves; heals 4d6 to oneself (From the ashes)`,
    { plural: 'Phoenixes', named: true, attacks: 2, damage: '2d6dmg' },
  ),
  monster(
    11,
    'Sphinx',
    '',
    'Has had one riddle for two thousand years, and is afraid that the answer has got about.',
    `is beast, holy
     sees in the dark
     never surprised
     half from magic
     +2 to Stubbornness
     each round: Stubbornness −1 or puzzled (cannot act; ends when harmed) for 2 rounds to an enemy (The riddle)
     if both attacks hit: 2d6 (Wrong)`,
    { plural: 'Sphinxes', attacks: 2, damage: '3d6dmg', named: true },
  ),
  monster(
    11,
    'Pale headsman',
    '',
    'Has a warrant with the name left blank. Apologises beforehand, and expects a tip.',
    `is undead, soldier
     sees in the dark
     fearless
     half speed
     immune to poison, asleep
     +2 damage dice against condemned
     as an action, once a fight: Stubbornness −1 or sentenced (is condemned; cannot move) for 3 rounds (Fills in the name)
     on a natural 6, once a fight: Toughness +1 or dies (One clean stroke)`,
    {
      haunt: 'stronghold',
      plural: 'Pale headsmen',
      melee: 'axe',
      armour: 'medium',
      damage: '4d6dmg',
    },
  ),
  monster(
    12,
    'Dragon',
    'Elder dragon',
    'Knows its hoard to the last thaler, and will put off any meal for a fresh compliment. Lies with its left side to the wall.',
    `is dragon, fiery
     sees in the dark
     flies
     immune to fire, burning
     as an action, recharges on 5–6: 5d6 fire to all enemies, Alertness halves (Breath)
     when hit, 1 in 6: exposed (+2 to be hit) for 1 round to oneself (The bare patch)`,
    { haunt: 'cave', armour: 'heavy', attacks: 3, damage: '4d6dmg' },
  ),
  monster(
    12,
    'Sunken titan',
    'First-born titan',
    'Barnacled, and looking for a city that sank. The tide follows it inland.',
    `is giant, aquatic
     fearless
     half from fire
     immune to drowning, cold
     each round: Toughness −1 or wading (−1 to attack; half speed) for the fight to all enemies (The tide)`,
    { haunt: 'crypt', armour: 'medium', attacks: 2, damage: '5d6dmg' },
  ),
  monster(
    12,
    'Kraken',
    '',
    'Has an arm for each of you, and one for the mast.',
    `is beast, aquatic
     sees in the dark
     double from lightning
     on hit: Toughness or held until saved (Coils)
     when hit, once a fight: Alertness −1 or blinded for 2 rounds to all engaged (Ink)
     when hit, 1 in 6: maimed (−1 to attack) for the fight to oneself (An arm off)`,
    { attacks: 6, damage: '2d6dmg' },
  ),
];
