import type { Input } from '#shared/contract/index';
import type { CharacterDetails } from '#shared/domain/character';
import { lines } from '../conditions';

export interface Adventurer {
  sheet: Input<'character.enter'>;
  notes: string;
  details?: Partial<CharacterDetails>;
}

const open = (...texts: string[]) => texts.map((text) => ({ text, state: 'open' as const }));
const task = (name: string, letters: number) => ({ name, letters, master: false });
const NEWCOMER = { player: '', hireling: false, hits: null };

export const HADWIN: Adventurer = {
  sheet: {
    ...NEWCOMER,
    name: 'Hadwin Roe',
    stats: { physique: 15, craft: 9, spirit: 11 },
    ways: { steel: 1, magic: 0, arts: 0 },
    maxHits: 8,
    thalers: 12,
    gear: 'sword, medium armour, shield, knife, rope, 9 torches, 6 rations, pewter urn: the ferryman who raised him',
    tasks: [task('Melee', 2), task('Shield Block', 1)],
    accomplishments: open(
      'Carry the ferryman’s ashes to the sea',
      'Unhorse the Toll Baron',
      'Win back the mill at Eel Weir',
      'Raise a company of twenty spears',
    ),
  },
  notes:
    'Came home from the wars to find the family mill forfeit to [[The Toll Baron]] over a toll of three pence. Slow to anger, and has now had time.',
  details: {
    abilities: lines(
      'as an action, once a fight: Toughness or floundering (cannot act) for 2 rounds (Miller’s heave)',
    ),
  },
};

export const OTTILIE: Adventurer = {
  sheet: {
    ...NEWCOMER,
    name: 'Sister Ottilie',
    stats: { physique: 8, craft: 12, spirit: 16 },
    ways: { steel: 0, magic: 1, arts: 0 },
    maxHits: 5,
    thalers: 4,
    gear: 'staff, doctor’s bag, lantern, 2 flasks of oil, 4 rations',
    spells: 'Unveil Arcana, Sexton’s Rap, Slack Water',
    tasks: [task('Old tongues', 3)],
    accomplishments: open(
      'Ring the drowned bell',
      'Read the Tide Psalter',
      'Take an apprentice',
      'Rebuild the abbey’s sea wall',
    ),
  },
  notes:
    'The last of the order that kept [[Eel Weir Abbey]]. She took her vows by letter, and had never seen the place until this autumn.',
  details: { style: 'Plainsong' },
};

export const PELL: Adventurer = {
  sheet: {
    ...NEWCOMER,
    name: 'Pell',
    stats: { physique: 10, craft: 14, spirit: 9 },
    ways: { steel: 0, magic: 0, arts: 1 },
    maxHits: 5,
    thalers: 31,
    gear: 'crossbow, 12 bolts, knife, light armour, lockpicks, 4 rations',
    tasks: [task('Lockpicking', 3), task('Sneaking', 2)],
    accomplishments: open(
      'Rob the toll house unseen',
      'Own a ship',
      'Find her brother',
      'Be struck off the Baron’s list',
    ),
  },
  notes:
    'Her brother set out across [[The Causeway]] two years ago with exact change, and never reached the other end. %%He is [[Wick]].%%',
};

export const TANSY: Adventurer = {
  sheet: {
    ...NEWCOMER,
    name: 'Young Tansy',
    stats: { physique: 13, craft: 10, spirit: 8 },
    ways: { steel: 1, magic: 0, arts: 0 },
    maxHits: 7,
    gear: 'spear, light armour, shield, sling, 3 rations',
    wounds: [{ name: 'scar', days: null }],
    accomplishments: open(
      'Be knighted',
      'See the capital',
      'Slay the marsh wyrm',
      'Free Eel Weir from its tithe',
    ),
  },
  notes:
    'Granddaughter of [[Gammer Quill]], and was only meant to mind the punt. Got her scar at [[Wyrm Mere]], and tells it differently each time.',
};
