// The library's monsters, spells and items as spreadsheets, and the same again from them.
import { STARTER_CONDITIONS } from '#resources/conditions';
import { readAbility } from '#shared/abilities/read';
import { writeAbilities } from '#shared/abilities/write';
import type { Moment } from '#shared/ability-terms';
import type { SpellText } from '#shared/domain/creature';
import { type Item, type LibraryEntry, libraryEntry } from '#shared/domain/library';
import type { BestiaryEntry } from '#shared/domain/monster';
import type { ReadAs } from '#shared/import-choices';
import { ITEM_KIND_NAMES, ITEM_KINDS } from '#shared/items';
import { type Cell, readCsv, writeCsv } from './csv';
import type { Reading } from './found';
import { checkRows } from './limits';

interface Sheet<Entry> {
  columns: Record<string, (entry: Entry) => Cell>;
  /** Unchecked, since the cells may have been edited. */
  read(cell: (header: string) => string, conditions: string[]): object;
}

const CAST: Moment = 'as an action';
const STARTERS = STARTER_CONDITIONS.map(({ name }) => name);
/** The last column. Without it, a line that names one of the GM's own would be only a reminder. */
const CONDITIONS = 'Conditions named';

const linesIn = (cell: string): string[] => cell.split('\n').filter((line) => line.trim());

const abilitiesIn = (cell: string, conditions: string[], moment?: Moment) =>
  linesIn(cell).map((line) => readAbility(line, { conditions, moment }));

const numberIn = (cell: string): number | null => (cell === '' ? null : Number(cell));
const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');
const flagIn = (cell: string): boolean | undefined =>
  /^(yes|no|)$/i.test(cell) ? /^y/i.test(cell) : undefined;

const write = <Entry>(columns: Sheet<Entry>['columns'], entries: Entry[]): string =>
  writeCsv([
    Object.keys(columns),
    ...entries.map((entry) => Object.values(columns).map((cell) => cell(entry))),
  ]);

/** Null unless the text has just these columns. */
function rowsIn<Entry>(
  { columns, read }: Sheet<Entry>,
  text: string,
  known = STARTERS,
): object[] | null {
  const own = Object.keys(columns);
  const [top = ''] = text
    .slice(0, 400)
    .replaceAll('"', '')
    .split(/[\r\n]/, 1);
  const headers = top.endsWith(CONDITIONS) ? [...own, CONDITIONS] : own;
  const delimiter = [',', ';', '\t'].find((one) => top === headers.join(one));
  const rows = delimiter ? readCsv(text, delimiter)?.slice(1) : undefined;
  if (!rows?.every((row) => row.length === headers.length)) return null;
  checkRows(rows.length);
  return rows.map((row) => {
    const cell = (header: string) => row[headers.indexOf(header)] ?? '';
    return read(cell, [...linesIn(cell(CONDITIONS)), ...known]);
  });
}

const SPELLS: Sheet<SpellText> = {
  columns: {
    Spell: (spell) => spell.name,
    Level: (spell) => spell.level ?? '',
    'Casting time': (spell) => spell.rounds,
    Range: (spell) => spell.range,
    Abilities: (spell) => writeAbilities(spell.abilities, CAST),
    Description: (spell) => spell.text,
  },
  read: (cell, conditions) => ({
    kind: 'spell',
    name: cell('Spell'),
    level: numberIn(cell('Level')),
    rounds: Number(cell('Casting time')),
    range: cell('Range'),
    abilities: abilitiesIn(cell('Abilities'), conditions, CAST),
    text: cell('Description'),
  }),
};

const ITEMS: Sheet<Item> = {
  columns: {
    Item: (item) => item.name,
    // A shop's list may have a "Kind" of "Goods" too, and those must stay out of Troves.
    'Library kind': (item) => ITEM_KIND_NAMES[item.role],
    Price: (item) => item.price ?? '',
    Abilities: (item) => writeAbilities(item.abilities),
    Description: (item) => item.text,
  },
  read: (cell, conditions) => ({
    kind: 'item',
    name: cell('Item'),
    role: ITEM_KINDS.find((kind) => ITEM_KIND_NAMES[kind] === cell('Library kind')),
    price: numberIn(cell('Price')),
    abilities: abilitiesIn(cell('Abilities'), conditions),
    text: cell('Description'),
  }),
};

const MONSTERS: Sheet<BestiaryEntry> = {
  columns: {
    Monster: (monster) => monster.name,
    Plural: (monster) => monster.plural,
    Level: (monster) => monster.level,
    FC: (monster) => monster.fc ?? '',
    Hits: (monster) => monster.hitDice,
    Armour: (monster) => monster.armour,
    Shield: (monster) => yesOrNo(monster.shield),
    Attacks: (monster) => monster.attacks,
    Damage: (monster) => monster.damage,
    Melee: (monster) => monster.melee,
    Missile: (monster) => monster.missile ?? '',
    Abilities: (monster) => writeAbilities(monster.abilities),
    Description: (monster) => monster.description,
    'Known as': (monster) => monster.knownAs,
    Named: (monster) => yesOrNo(monster.named),
    Leader: (monster) => monster.leader,
    Haunt: (monster) => monster.haunt ?? '',
    // A monster's spells are its own copies, so their names would not be enough.
    Spells: ({ spells }) => (spells.length > 0 ? write(SPELLS.columns, spells).trim() : ''),
    Source: (monster) => monster.source,
  },
  read: (cell, conditions) => ({
    kind: 'monster',
    name: cell('Monster'),
    plural: cell('Plural') || cell('Monster'),
    level: numberIn(cell('Level')),
    fc: numberIn(cell('FC')),
    hitDice: cell('Hits'),
    armour: cell('Armour') || 'none',
    shield: flagIn(cell('Shield')),
    attacks: numberIn(cell('Attacks')) ?? 1,
    damage: cell('Damage'),
    melee: cell('Melee') || 'natural',
    missile: cell('Missile') || null,
    abilities: abilitiesIn(cell('Abilities'), conditions),
    description: cell('Description'),
    knownAs: cell('Known as'),
    named: flagIn(cell('Named')),
    leader: cell('Leader'),
    haunt: cell('Haunt') || null,
    spells: cell('Spells') ? rowsIn(SPELLS, cell('Spells'), conditions) : [],
    source: cell('Source'),
  }),
};

/** The entries are all of one kind. */
export function writeLibraryCsv(
  entries: LibraryEntry[],
  conditionsOf: (entry: LibraryEntry) => string[],
): string {
  const named = { [CONDITIONS]: (entry: LibraryEntry) => conditionsOf(entry).join('\n') };
  const monsters = entries.filter((entry) => entry.kind === 'monster');
  const spells = entries.filter((entry) => entry.kind === 'spell');
  const items = entries.filter((entry) => entry.kind === 'item');
  if (monsters.length > 0)
    return write<(typeof monsters)[number]>({ ...MONSTERS.columns, ...named }, monsters);
  if (spells.length > 0)
    return write<(typeof spells)[number]>({ ...SPELLS.columns, ...named }, spells);
  return write<(typeof items)[number]>({ ...ITEMS.columns, ...named }, items);
}

/** Null for any other text, and for a sheet so edited that it must be read as a stranger's is. */
export function readLibraryCsv(text: string, as: ReadAs | null): Reading<LibraryEntry> | null {
  const rows = rowsIn(MONSTERS, text) ?? rowsIn(SPELLS, text) ?? rowsIn(ITEMS, text);
  const found = rows?.length ? libraryEntry.array().safeParse(rows).data : undefined;
  return found && (!as || found[0]?.kind === as) ? { found, warnings: [] } : null;
}
