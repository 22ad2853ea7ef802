// Whatever fights or is cast in the nights already played is here, so no starter can change them.
import type { LibraryEntry } from '#shared/domain/library';
import { monster } from '../monsters/monster';
import { spell } from '../spells';
import { even } from '../table-shapes';

const MONSTERS = [
  monster(
    1,
    'Smuggler',
    '',
    'Fights barefoot and knows which planks are rotten. Would always rather be owed a favour than stabbed.',
    'is human, outlaw',
    { melee: 'knife' },
  ),
  monster(
    2,
    'Captain Gannet',
    '',
    'Has not set foot on land in nine years, on legal advice. Swallows anything small that she is asked to hand over.',
    `is human, outlaw
     immune to prone (Sea legs)`,
    { melee: 'sword' },
  ),
  monster(
    2,
    'Chantry eel',
    '',
    'As long as a pew. Its forebears ate the choir, and it still keeps the hours.',
    `is beast, aquatic
     sees in the dark
     immune to drowning
     sing it a line of plainsong, and it must stop for a round to give the response`,
  ),
  monster(
    3,
    'Tollman',
    'Toll sergeant',
    'Calls out the charge for each blow as he deals it. Obeys any paper with a seal on it, and reads with his finger.',
    `is human, soldier
     on a natural 6: Toughness or held for 1 round (Detained)`,
    { plural: 'Tollmen', melee: 'spear', armour: 'light' },
  ),
  monster(
    5,
    'Baron Crake',
    '',
    'Cannot let a wrong sum pass. When he is losing he asks for terms, in writing.',
    `is human, soldier
     as an action, once a fight: summons 1 tollman (Rings for the clerk)
     when hit, 2 in 6: Stubbornness or reckoning (cannot act) for 1 round to oneself (Works out the damages)`,
    { melee: 'sword', armour: 'medium', shield: true, named: true },
  ),
];

const SPELLS = [
  spell(
    0,
    'Sexton’s Rap',
    0,
    '30 ft',
    'An unseen knuckle, as for a novice asleep in choir.',
    '1d6 to an enemy',
  ),
  spell(
    1,
    'Slack Water',
    0,
    '60 ft',
    'The tide is asked to wait.',
    'water in range neither rises nor flows for an hour',
  ),
  spell(1, 'Salt and Linen', 0, 'touch', 'Closes a hurt. It stings.', 'heals 1d6+1 to an ally'),
];

export const TIDE_TABLE = even(
  'What the tide left',
  `A monk’s sandal, still walking a little
   2d6 thalers in a purse, with a toll ticket for a journey never finished
   A punt with no pole and one calm goose
   A page of the Baron’s list; everybody on it is dead, and still accruing interest
   1d4 chantry eels, stranded, and singing for help in parts
   A sealed crock of the abbey’s plum brandy, worth 40 thalers
   A tollman up to his belt in mud, who will trade tonight’s password for a rope
   A scale the size of a tray, from the direction of Wyrm Mere`,
);

export const OWN_LIBRARY: LibraryEntry[] = [
  ...MONSTERS.map((entry) => ({ kind: 'monster' as const, ...entry })),
  ...SPELLS.map((entry) => ({ kind: 'spell' as const, ...entry })),
  { kind: 'table', ...TIDE_TABLE },
];
