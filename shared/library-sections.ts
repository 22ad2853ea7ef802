export const LIBRARY_SECTIONS = ['bestiary', 'spells', 'items', 'conditions', 'tables'] as const;
export type LibrarySection = (typeof LIBRARY_SECTIONS)[number];

/** What one entry of each section is called. */
export const ENTRY_NOUNS = {
  bestiary: 'monster',
  spells: 'spell',
  items: 'item',
  conditions: 'condition',
  tables: 'table',
} as const;

/** The tables that the rules themselves roll on. */
export const TABLE_ROLES = [
  'kit',
  'gear-steel',
  'gear-magic',
  'gear-arts',
  'plot-devices',
  'trinkets',
  'magic-items',
  'great-items',
  'goods',
  'equipment',
  'names',
  'ambitions',
  'trades',
  'holding-names',
  'encounters-road',
  'encounters-open',
  'encounters-hills',
  'encounters-forest',
  'encounters-desert',
  'encounters-marsh',
  'encounters-mountains',
  'encounters-water',
  'rooms-crypt',
  'rooms-cave',
  'rooms-stronghold',
  'thresholds',
] as const;
export type TableRole = (typeof TABLE_ROLES)[number];

/** Each finishes the words "The rules use it for …". */
export const TABLE_USES: Record<TableRole, string> = {
  kit: 'every new character’s kit, taking all of its rows',
  'gear-steel': 'a new Fighter’s gear',
  'gear-magic': 'a new Caster’s gear',
  'gear-arts': 'a new Practitioner’s gear',
  'plot-devices': 'a Trove’s plot device',
  trinkets: 'a Trove’s trinket',
  'magic-items': 'a Trove’s magic item',
  'great-items': 'a Trove’s Great Item',
  goods: 'a Trove’s goods',
  equipment: 'the items that are for sale, and in no Trove',
  names: 'a random character’s name',
  ambitions: 'random Accomplishments',
  trades: 'a random Practitioner’s tasks',
  'holding-names': 'a generated Holding’s name',
  'encounters-road': 'an encounter on a road',
  'encounters-open': 'an encounter on plain or farmland',
  'encounters-hills': 'an encounter in hills',
  'encounters-forest': 'an encounter in forest',
  'encounters-desert': 'an encounter in desert',
  'encounters-marsh': 'an encounter in marsh',
  'encounters-mountains': 'an encounter in mountains',
  'encounters-water': 'an encounter on water',
  'rooms-crypt': 'the rooms of a crypt',
  'rooms-cave': 'the rooms of a cave',
  'rooms-stronghold': 'the rooms of a stronghold',
  thresholds: 'a Holding’s threshold',
};
