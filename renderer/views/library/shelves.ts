import type { Shelf } from '#shared/shelves';
import { go } from '../../data/position';

export const SHELF_NAMES: Record<Shelf, string> = {
  bestiary: 'Bestiary',
  spells: 'Spells',
  items: 'Items',
  tables: 'Tables',
};

export const openEntry = (shelf: Shelf, id: number | null): void =>
  go({ view: 'library', library: { shelf, id } });
