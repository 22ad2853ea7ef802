import type { Input } from '#shared/contract/index';

const open = (...texts: string[]) => texts.map((text) => ({ text, state: 'open' as const }));
const task = (name: string, letters: number) => ({ name, letters, master: false });

const party: Input<'character.enter'>[] = [
  {
    name: 'Hadwin Roe',
    player: '',
    hireling: false,
    stats: { physique: 15, craft: 9, spirit: 11 },
    ways: { steel: 2, magic: 0, arts: 0 },
    maxHits: 13,
    hits: null,
    thalers: 12,
    gear: 'sword, medium armour, shield, knife, rope, 3 torches',
    tasks: [task('Melee', 4), task('Shield Block', 2)],
    accomplishments: [
      { text: 'Carry the ferryman’s ashes to the sea', state: 'fulfilled' },
      ...open(
        'Unhorse the Toll Baron',
        'Win back the mill at Eel Weir',
        'Raise a company of twenty spears',
      ),
    ],
  },
  {
    name: 'Sister Ottilie',
    player: '',
    hireling: false,
    stats: { physique: 8, craft: 12, spirit: 16 },
    ways: { steel: 0, magic: 2, arts: 0 },
    maxHits: 8,
    hits: null,
    thalers: 4,
    gear: 'staff, doctor’s bag, lantern, 2 flasks of oil',
    spells: 'Unveil Arcana, Cinder Flick, Ember Lance, Poppy Wind',
    tasks: [task('Old tongues', 3)],
    accomplishments: open(
      'Ring the drowned bell',
      'Read the Tide Psalter',
      'Take an apprentice',
      'Rebuild the abbey’s sea wall',
    ),
  },
  {
    name: 'Pell',
    player: '',
    hireling: false,
    stats: { physique: 10, craft: 14, spirit: 9 },
    ways: { steel: 0, magic: 0, arts: 2 },
    maxHits: 8,
    hits: null,
    thalers: 31,
    gear: 'crossbow, 12 bolts, knife, light armour, lockpicks',
    tasks: [task('Lockpicking', 6), task('Sneaking', 4), task('Missile', 2)],
    accomplishments: open(
      'Rob the toll house unseen',
      'Own a ship',
      'Find her brother',
      'Be struck off the Baron’s list',
    ),
  },
  {
    name: 'Young Tansy',
    player: '',
    hireling: false,
    stats: { physique: 13, craft: 10, spirit: 8 },
    ways: { steel: 1, magic: 0, arts: 0 },
    maxHits: 7,
    hits: null,
    gear: 'spear, light armour, shield, sling',
    wounds: [{ name: 'scar', days: null }],
    accomplishments: open(
      'Be knighted',
      'See the capital',
      'Slay the marsh wyrm',
      'Free Eel Weir from its tithe',
    ),
  },
];

export const SAMPLE = {
  name: 'The Bell Under Eel Weir',
  seed: 'eel weir',
  night: 4,
  today: { day: 26, time: '20:30' },
  party,
  plunder: [
    { day: 9, name: 'The Eel-Catcher’s Cellar', level: 1, value: 110 },
    { day: 21, name: 'The Smugglers’ Hulk', level: 2, value: 360 },
  ],
  holding: {
    name: 'The Drowned Belfry',
    place: 'Eel Weir Abbey',
    level: 3,
    threshold:
      'At low tide a stair shows in the mud. Each step down, the bell sounds a little nearer.',
    notes:
      'The tide returns in three hours. The bosun’s crew went down with the bell and still mean to deliver it.',
    ambushRoom: 2,
    rooms: [
      {
        name: 'Tide stair',
        readAloud: 'Weed hangs from the arch like a curtain.',
        notes: 'Slippery: a hard Physique task at a run.',
        residents: [],
      },
      {
        name: 'Refectory',
        readAloud: 'Crabs have the table laid to themselves.',
        notes: 'A loose flagstone hides the Tide Psalter.',
        residents: ['3 cellar rats'],
      },
      {
        name: 'Ossuary',
        readAloud: 'The monks’ bones have been sorted by somebody who did not know how they fit.',
        notes: 'They rise if the bell rope is touched.',
        residents: ['6 skeletons', 'hedge witch'],
      },
      {
        name: 'Ringers’ loft',
        readAloud: 'Six ropes hang here. One is wet.',
        notes: 'A safe place to rest, above the tide.',
        residents: [],
      },
      {
        name: 'Flooded cloister',
        readAloud: 'Eels keep to the paths, as the monks did.',
        notes: 'The water hides a drop of ten feet.',
        residents: [],
      },
      {
        name: 'Bell chamber',
        readAloud: 'The bell lies on its side, brim-full of the abbey’s silver.',
        notes: 'The bosun will parley with anyone who offers a receipt.',
        residents: ['4 drowned sailors', 'Drowned bosun level 4 axe named fearless'],
      },
    ],
  },
};
