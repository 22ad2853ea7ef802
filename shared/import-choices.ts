// What the GM may tell an import about a file, where it cannot tell or has told wrongly.
import { z } from 'zod';

export const READ_AS = ['table', 'monster', 'character', 'item', 'spell', 'note'] as const;
export type ReadAs = (typeof READ_AS)[number];
/** The kinds that are told from a file's content. Any text can be a note. */
export type TextKind = Exclude<ReadAs, 'note'>;

export const KIND_NAMES: Record<ReadAs, string> = {
  table: 'Random tables',
  monster: 'Monsters',
  character: 'Characters',
  item: 'Items',
  spell: 'Spells',
  note: 'Journal notes',
};

/** Each is also a header by which a column is known to have that meaning. */
export const MEANING_NAMES = {
  name: 'Name',
  hitDice: 'Hit Dice',
  level: 'Level',
  hits: 'Hits',
  maxHits: 'Maximum Hits',
  armour: 'Armour',
  armourClass: 'Armour class',
  ascending: 'Ascending AC',
  descending: 'Descending AC',
  attacks: 'Attacks',
  actions: 'Actions',
  damage: 'Damage',
  morale: 'Morale',
  special: 'Abilities',
  description: 'Description',
  player: 'Player',
  way: 'Way',
  physique: 'Physique',
  craft: 'Craft',
  spirit: 'Spirit',
  thalers: 'Thalers',
  gear: 'Gear',
  spells: 'Spells',
  accomplishments: 'Accomplishments',
  price: 'Price',
  tier: 'Tier',
  castingTime: 'Casting time',
  range: 'Range',
  roll: 'Roll',
  result: 'Result',
  weight: 'Weight',
  notes: 'Notes',
  nothing: 'Left out',
};
export type Meaning = keyof typeof MEANING_NAMES;

const ARMOUR: Meaning[] = ['armour', 'armourClass', 'ascending', 'descending'];

export const MEANINGS: Record<TextKind, Meaning[]> = {
  table: ['roll', 'result', 'weight', 'nothing'],
  monster: [
    'name',
    'hitDice',
    'level',
    'hits',
    ...ARMOUR,
    'attacks',
    'actions',
    'damage',
    'morale',
    'special',
    'description',
    'notes',
    'nothing',
  ],
  character: [
    'name',
    'player',
    'way',
    'level',
    'physique',
    'craft',
    'spirit',
    'hits',
    'maxHits',
    ...ARMOUR,
    'thalers',
    'gear',
    'spells',
    'accomplishments',
    'notes',
    'nothing',
  ],
  item: ['name', 'price', 'special', 'description', 'notes', 'nothing'],
  spell: [
    'name',
    'level',
    'tier',
    'castingTime',
    'range',
    'special',
    'description',
    'notes',
    'nothing',
  ],
};

/** Those of Windows that a GM is asked about, the commonest first. */
export const CODE_PAGES = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
] as const;
export type CodePage = (typeof CODE_PAGES)[number];

/** What a code page makes of a few words of a file. */
export interface Spelling {
  encoding: CodePage;
  sample: string;
}

export const choices = z.object({
  /** Null leaves it to the file's content. */
  as: z.enum(READ_AS).nullable(),
  /** Meanings for columns, by their headers. */
  columns: z.array(z.tuple([z.string(), z.enum(Object.values(MEANINGS).flat())])),
  /** For the files that are not in Unicode. */
  encoding: z.enum(CODE_PAGES).optional(),
});
export type Choices = z.infer<typeof choices>;
export type Corrections = Map<string, Meaning>;

export const NO_CHOICES: Choices = { as: null, columns: [] };
