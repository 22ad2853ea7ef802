// How well the columns of a list are explained by taking it for each kind of thing.
import type { TextKind } from '#shared/import-choices';
import { FIT } from './claims';
import { ARMOUR_CLASSES } from './entries';
import type { Field } from './headers';

export type ListKind = Exclude<TextKind, 'table'>;

interface Columns {
  /** A list of this kind has one field from each group of any one of these. */
  needs: Field[][][];
  /** Whatever else it may be expected to have. */
  allows: Field[];
  /** With one from each of these groups it may be of this kind, or as well a table. */
  hints?: Field[][];
}

const HITS: Field[] = ['hits', 'maxHits'];
const MEASURES: Field[] = ['level', 'challenge', 'armour', ...HITS, ...ARMOUR_CLASSES];
const OF_MONSTERS: Field[] = [
  'monster',
  'challenge',
  'attacks',
  'actions',
  'damage',
  'morale',
  'appearing',
  'special',
  'plural',
];
const OF_CHARACTERS: Field[] = [
  'player',
  'way',
  'physique',
  'craft',
  'spirit',
  'steel',
  'accomplishments',
  'hireling',
  'thalers',
];
const OF_SPELLS: Field[] = ['duration', 'castingTime', 'school'];

const KINDS: Record<ListKind, Columns> = {
  monster: {
    needs: [
      [['hitDice'], ['name', 'monster', ...ARMOUR_CLASSES]],
      [['name', 'monster'], OF_MONSTERS, MEASURES],
      [['name'], ['fc'], ['level']],
      [ARMOUR_CLASSES, ['level', ...HITS]],
    ],
    allows: ['description', 'notes', 'tier', 'shield', 'spells', 'defences'],
  },
  character: {
    needs: [[['name'], [...OF_CHARACTERS, 'level', 'armour', 'notes', ...HITS, ...ARMOUR_CLASSES]]],
    allows: [
      'magic',
      'arts',
      'status',
      'gear',
      'gearAbilities',
      'gearRemarks',
      'wage',
      'share',
      'owed',
      'employer',
      'techniques',
      'spells',
      'tier',
      'fc',
      'shield',
    ],
  },
  item: {
    needs: [
      [['price']],
      [['name', 'item'], ['rarity']],
      [['item'], ['weight'], ['description', 'notes']],
    ],
    allows: [
      'category',
      'special',
      'damage',
      'range',
      'armour',
      'gear',
      'magic',
      ...ARMOUR_CLASSES,
    ],
    hints: [['name', 'item'], ['damage'], ['range', 'weight']],
  },
  spell: {
    needs: [
      [['name', 'spell'], OF_SPELLS],
      [['spell'], ['level', 'tier', 'range', 'description']],
      [['name'], ['level', 'tier', 'range'], ['description']],
      [['name'], ['level', 'tier'], ['range']],
    ],
    allows: ['way', 'notes', 'damage', 'special', 'category'],
  },
};

/** How much a column tells of its list. Any other tells little, since several kinds have it. */
const WEIGHTS: Partial<Record<Field, number>> = {
  player: 6,
  way: 6,
  price: 3,
  duration: 4,
  castingTime: 4,
  monster: 4,
  spell: 4,
  hitDice: 2,
  challenge: 2,
  morale: 2,
  appearing: 2,
  physique: 2,
  craft: 2,
  spirit: 2,
  school: 2,
  rarity: 2,
  attacks: 1.5,
  actions: 1.5,
  range: 1.5,
  special: 1,
  thalers: 1,
  description: 1,
  notes: 0.25,
};

const weightOf = (fields: Field[]): number =>
  fields.reduce((sum, field) => sum + (WEIGHTS[field] ?? 0.5), 0);

const hasEach = (groups: Field[][], fields: Field[]): boolean =>
  groups.every((group) => group.some((field) => fields.includes(field)));

const isOfKind = ({ needs }: Columns, fields: Field[]): boolean =>
  needs.some((groups) => hasEach(groups, fields));

export const isOfAnyKind = (fields: Field[]): boolean =>
  Object.values(KINDS).some((columns) => isOfKind(columns, fields));

/** Columns that no kind knows count for none of them. */
export function fitOf(kind: ListKind, fields: Field[]): number {
  const columns = KINDS[kind];
  if (!isOfKind(columns, fields))
    return columns.hints && hasEach(columns.hints, fields) ? FIT.possible : FIT.faint;
  const known = new Set<Field>(['name', ...columns.needs.flat(2), ...columns.allows]);
  const explained = weightOf(fields.filter((field) => known.has(field)));
  // A name and a note could be of anything.
  if (explained < 1) return FIT.possible;
  return FIT.possible + ((FIT.sure - FIT.possible) * explained) / weightOf(fields);
}
