// An item is a row of its kind's table, written as “Name: description”.
import { splitOutsideSecrets } from './markup';

export const ITEM_KINDS = [
  'magic-items',
  'great-items',
  'plot-devices',
  'trinkets',
  'goods',
  'equipment',
] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const ITEM_KIND_NAMES: Record<ItemKind, string> = {
  'magic-items': 'Magic item',
  'great-items': 'Great Item',
  'plot-devices': 'Plot device',
  trinkets: 'Trinket',
  goods: 'Goods',
  equipment: 'Equipment',
};

export const isItemKind = (role: string | null | undefined): role is ItemKind =>
  ITEM_KINDS.some((kind) => kind === role);

export interface ItemText {
  name: string;
  text: string;
}

export function readItem(row: string): ItemText {
  const [name = '', ...rest] = splitOutsideSecrets(row, /:/g);
  if (name === '' || rest.length === 0) return { name: row, text: '' };
  return { name: name.trim(), text: rest.join(':').trim() };
}

export const writeItem = ({ name, text }: ItemText): string => (text ? `${name}: ${text}` : name);

export const isMagic = (kind: ItemKind): boolean =>
  kind === 'magic-items' || kind === 'great-items';
