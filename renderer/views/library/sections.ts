import type { LibrarySection } from '#shared/library-sections';

export const SECTION_NAMES: Record<LibrarySection, string> = {
  bestiary: 'Bestiary',
  spells: 'Spells',
  items: 'Items',
  conditions: 'Conditions',
  tables: 'Tables',
};
