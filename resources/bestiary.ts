import { PLAIN_MONSTER } from '#shared/blanks';
import type { BestiaryEntry, StatBlock } from '#shared/domain/monster';
import { STYLES } from '#shared/map/terms';
import { STARTER_SPELLS } from './spells';

const HAUNTS = {
  crypt: [
    'Skeleton',
    'Drowned sailor',
    'Ghoul',
    'Ash cultist',
    'Barrow wight',
    'Vampire courtier',
    'Bell golem',
    'Furnace devil',
    'Sunken titan',
  ],
  cave: [
    'Goblin',
    'Cellar rat',
    'Wolf',
    'Chimney spider',
    'Ogre',
    'Bridge troll',
    'Minotaur',
    'Wyvern',
    'Storm hag',
    'Walking oak',
    'Dragon',
  ],
  stronghold: [
    'Bandit',
    'Deserter',
    'Toll knight',
    'Gargoyle',
    'Clockwork halberdier',
    'Hill giant',
    'Frost giant',
    'Oathless paladin',
  ],
};

/** Those with a leader's title come in numbers, and can fill a Holding. */
function monster(
  level: number,
  name: string,
  leader: string,
  abilities: string,
  stats: Partial<StatBlock> = {},
): BestiaryEntry {
  const haunt = STYLES.find((style) => HAUNTS[style].includes(name)) ?? null;
  const entry = { name, plural: `${name}s`, level, leader, haunt, abilities, source: '' };
  return { ...PLAIN_MONSTER, ...entry, ...stats };
}

const casts = (...names: string[]) => ({
  spells: STARTER_SPELLS.filter(({ name }) => names.includes(name)),
});

export const STARTER_BESTIARY: BestiaryEntry[] = [
  monster(1, 'Goblin', 'Goblin chief', 'Sees in the dark, and bargains when cornered.', {
    melee: 'knife',
  }),
  monster(1, 'Skeleton', 'Barrow priest', 'Needs no air, light or rest.', { melee: 'spear' }),
  monster(1, 'Bandit', 'Bandit captain', 'Wants your purse more than your life.', {
    melee: 'axe',
    armour: 'light',
  }),
  monster(1, 'Cellar rat', 'Rat mother', 'Dog-sized, and gets through any gap its head fits.'),
  monster(1, 'Poacher', '', 'Shoots from cover and does not stay.', {
    melee: 'knife',
    missile: 'bow',
  }),
  monster(2, 'Wolf', 'Grey leader', 'Tracks by scent for a day and a night.', { plural: 'Wolves' }),
  monster(2, 'Deserter', 'Broken sergeant', 'Still keeps a shield wall.', {
    melee: 'spear',
    armour: 'light',
    shield: true,
  }),
  monster(
    2,
    'Drowned sailor',
    'Drowned bosun',
    'Walks along the bottom and rises without a sound.',
    { melee: 'axe', fearless: true },
  ),
  monster(2, 'Hedge witch', '', 'Knows what everyone in the parish is ashamed of.', {
    plural: 'Hedge witches',
    melee: 'staff',
    ...casts('Grit in the Eye', 'Hailstone'),
  }),
  monster(
    3,
    'Ghoul',
    'Charnel elder',
    'A bitten victim saves with Toughness or freezes for a round.',
  ),
  monster(3, 'Toll knight', 'Toll baron', 'Honours a challenge, and any receipt.', {
    melee: 'sword',
    armour: 'medium',
    shield: true,
  }),
  monster(3, 'Chimney spider', 'Soot queen', 'Drops from above; its webs burn like tinder.'),
  monster(3, 'Brown bear', '', 'Lets go of anyone who plays dead.', { attacks: 2 }),
  monster(4, 'Ogre', 'Ogre matriarch', 'Can be bought with anything cooked.', {
    melee: 'axe',
    damage: '2d6dmg',
  }),
  monster(4, 'Gargoyle', 'Steeple lord', 'Flies, and passes for stonework while still.', {
    armour: 'heavy',
  }),
  monster(4, 'Ash cultist', 'Ash prelate', 'Fire does it no harm.', {
    melee: 'flail',
    fearless: true,
    ...casts('Ember Lance'),
  }),
  monster(4, 'Free musketeer', '', 'Changes sides for double pay.', {
    melee: 'sword',
    missile: 'firearm',
    armour: 'light',
  }),
  monster(
    5,
    'Bridge troll',
    'Troll grandmother',
    'Regains 2 Hits a round while it touches running water.',
    { attacks: 2, armour: 'light' },
  ),
  monster(5, 'Barrow wight', 'Barrow king', 'Lamps gutter within 30 ft of it.', {
    melee: 'sword',
    armour: 'medium',
    fearless: true,
  }),
  monster(5, 'Marsh wyrm', '', 'Drags its prey under on a roll of 6.', {
    armour: 'light',
    damage: '2d6dmg',
  }),
  monster(6, 'Minotaur', 'Maze warden', 'Is never lost, and always charges.', {
    melee: 'axe',
    damage: '2d6dmg',
  }),
  monster(
    6,
    'Clockwork halberdier',
    'Master movement',
    'Runs down in an hour unless another winds it.',
    { melee: 'spear', armour: 'heavy', fearless: true },
  ),
  monster(6, 'Basilisk', '', 'Whoever meets its eye saves with Toughness or stiffens into stone.', {
    armour: 'medium',
  }),
  monster(7, 'Hill giant', 'Giant reeve', 'Throws rocks as far as a bow shoots.', {
    melee: 'axe',
    missile: 'sling',
    damage: '3d6dmg',
  }),
  monster(7, 'Wyvern', 'Old wyvern', 'Flies. Its sting calls for a Toughness save.', {
    attacks: 2,
    armour: 'light',
  }),
  monster(7, 'Mirror duellist', '', 'Has the FC of whoever it faces, if that is higher.', {
    melee: 'sword',
  }),
  monster(
    8,
    'Vampire courtier',
    'Vampire margrave',
    'Regains the Hits it takes, and cannot enter unasked.',
    { melee: 'sword', attacks: 2 },
  ),
  monster(8, 'Bell golem', 'Great bell', 'Tolls when struck, and wakes the whole Holding.', {
    armour: 'heavy',
    fearless: true,
    damage: '3d6dmg',
  }),
  monster(8, 'Manticore', '', 'Flies, flings spines, and answers riddles badly.', {
    missile: 'bow',
    attacks: 2,
  }),
  monster(9, 'Frost giant', 'Frost jarl', 'Water freezes where it treads.', {
    melee: 'axe',
    armour: 'medium',
    damage: '3d6dmg',
  }),
  monster(
    9,
    'Storm hag',
    'Eldest sister',
    'Rides the wind, and keeps her death in a jar.',
    casts('Thunderclap', 'Leaden Limbs'),
  ),
  monster(9, 'Fen hydra', '', 'Grows a head for each blow of 6 or more that is not seared.', {
    attacks: 4,
  }),
  monster(10, 'Furnace devil', 'Duke of cinders', 'Keeps the letter of any contract.', {
    melee: 'flail',
    armour: 'medium',
    ...casts('Furnace Door'),
  }),
  monster(
    10,
    'Walking oak',
    'Heart of the wood',
    'Pulls down a wall in a round, and dreads fire.',
    { armour: 'heavy', attacks: 2, damage: '3d6dmg' },
  ),
  monster(10, 'Roc', '', 'Carries off a horse and its rider.', { attacks: 2, damage: '3d6dmg' }),
  monster(
    11,
    'Oathless paladin',
    'Last grand master',
    'Cannot be harmed by anyone who has lied that day.',
    { melee: 'lance', armour: 'heavy', shield: true, fearless: true },
  ),
  monster(11, 'Lich', '', 'Returns in a month unless its reliquary is broken.', {
    plural: 'Liches',
    melee: 'staff',
    named: true,
    ...casts('Furnace Door', 'Salt Statue', 'Leaden Limbs'),
  }),
  monster(12, 'Dragon', 'Elder dragon', 'Flies, and knows its hoard to the last thaler.', {
    armour: 'heavy',
    attacks: 3,
    damage: '4d6dmg',
    ...casts('Furnace Door'),
  }),
  monster(12, 'Sunken titan', 'First-born titan', 'The tide follows it inland.', {
    armour: 'medium',
    attacks: 2,
    damage: '5d6dmg',
    fearless: true,
  }),
  monster(12, 'Kraken', '', 'Each arm can hold a person or a mast.', {
    attacks: 6,
    damage: '2d6dmg',
  }),
];
