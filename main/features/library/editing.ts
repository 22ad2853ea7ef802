import type { Commands } from '#play/context';
import { addEntries } from '#play/library/adding';
import { addItem, removeRow, saveItem } from '#play/library/rows';
import {
  bestiaryEntryOf,
  bestiaryRows,
  conditionKinds,
  grimoire,
  monsterRow,
  namedLike,
} from '#records/library/entries';
import { itemOf, itemsOf } from '#records/library/items';
import { insertTable, randomTables, rowsOf } from '#records/library/tables';
import { starterEntries } from '#resources/starters';
import { checkAbilities, checkMonsterDice, parseOrRefuse } from '#rules/library/checks';
import { checkConditionName, freeConditionName } from '#rules/library/conditions';
import { checkNameIsFree, freeName, plural } from '#rules/library/names';
import { BARE_SPELL, PLAIN_MONSTER } from '#shared/blanks';
import type { Ability } from '#shared/domain/ability';
import { type SpellText, spellText } from '#shared/domain/creature';
import { type Item, item } from '#shared/domain/library';
import { type BestiaryEntry, bestiaryEntry } from '#shared/domain/monster';
import type { RandomTable } from '#shared/domain/random-table';
import type { ItemKind } from '#shared/items';
import { ENTRY_NOUNS, type LibrarySection, TABLE_USES } from '#shared/library-sections';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';

// Each is added under a name of its own, so that it can be told from the others when it is typed.
function addMonster(db: Database, entry: Omit<BestiaryEntry, 'plural'> & { plural?: string }) {
  const others = namedLike(db, bestiaryRows, entry.name);
  const name = freeName(entry.name, others);
  const many = name === entry.name ? (entry.plural ?? plural(name)) : plural(name);
  return bestiaryRows.insert(db, monsterRow({ ...entry, name, plural: many }));
}

const addSpell = (db: Database, spell: SpellText): number =>
  grimoire.insert(db, { ...spell, name: freeName(spell.name, grimoire.all(db)) });

const addOwnItem = (db: Database, wanted: Item): number =>
  addItem(db, parseOrRefuse(item, { ...wanted, name: freeName(wanted.name, itemsOf(db)) }));

const addTable = (db: Database, table: RandomTable): number =>
  insertTable(db, { ...table, name: freeName(table.name, randomTables.all(db)) }, null);

function addCondition(db: Database, wanted: string, abilities: Ability[]): number {
  checkConditionName(wanted, []);
  const name = freeConditionName(wanted, conditionKinds.all(db));
  return conditionKinds.insert(db, { name, abilities });
}

/** What a bestiary entry has beyond its stat block. */
const NO_EXTRAS = { leader: '', haunt: null, source: '' };

interface SectionEditor {
  get(db: Database, id: number): { name: string };
  add(db: Database, name: string, role: ItemKind): number;
  duplicate(db: Database, id: number): number;
  remove(db: Database, id: number): void;
}

const EDITORS: Record<LibrarySection, SectionEditor> = {
  bestiary: {
    get: bestiaryEntryOf,
    add: (db, name) => addMonster(db, { ...PLAIN_MONSTER, ...NO_EXTRAS, name, level: 1 }),
    duplicate: (db, id) => addMonster(db, bestiaryEntryOf(db, id)),
    remove: (db, id) => bestiaryRows.remove(db, id),
  },
  spells: {
    get: (db, id) => grimoire.get(db, id),
    add: (db, name) => addSpell(db, { ...BARE_SPELL, name, level: 1 }),
    duplicate: (db, id) => addSpell(db, grimoire.get(db, id)),
    remove: (db, id) => grimoire.remove(db, id),
  },
  items: {
    get: itemOf,
    add: (db, name, role) => addOwnItem(db, { role, name, text: '', price: null, abilities: [] }),
    duplicate: (db, id) => addOwnItem(db, itemOf(db, id)),
    remove: removeRow,
  },
  conditions: {
    get: (db, id) => conditionKinds.get(db, id),
    add: (db, name) => addCondition(db, name, []),
    duplicate(db, id) {
      const { name, abilities } = conditionKinds.get(db, id);
      return addCondition(db, name, abilities);
    },
    remove: (db, id) => conditionKinds.remove(db, id),
  },
  tables: {
    get: (db, id) => randomTables.get(db, id),
    add: (db, name) => addTable(db, { name, die: '1d1', rows: [] }),
    duplicate: (db, id) => addTable(db, { ...randomTables.get(db, id), rows: rowsOf(db, id) }),
    remove(db, id) {
      const { name, role } = randomTables.get(db, id);
      if (role) refuse(`The rules need “${name}” for ${TABLE_USES[role]}. Edit its rows instead.`);
      randomTables.remove(db, id);
    },
  },
};

type Names =
  | 'add'
  | 'duplicate'
  | 'remove'
  | 'restock'
  | 'keepMonster'
  | 'updateMonster'
  | 'updateSpell'
  | 'updateItem';

export const editingCommands: Commands<`library.${Names}`> = {
  'library.add'(ctx, { section, name, role }) {
    ctx.label = `new ${ENTRY_NOUNS[section]}`;
    return EDITORS[section].add(ctx.db, name || `New ${ENTRY_NOUNS[section]}`, role);
  },

  'library.duplicate': ({ db }, { section, id }) => EDITORS[section].duplicate(db, id),

  'library.remove'(ctx, { section, id }) {
    ctx.label = `deleting ${EDITORS[section].get(ctx.db, id).name}`;
    EDITORS[section].remove(ctx.db, id);
  },

  'library.restock'({ db }, { section }) {
    const starters = starterEntries().filter(({ kind }) => kind === ENTRY_NOUNS[section]);
    return addEntries(db, starters).added.filter(({ outcome }) => outcome === 'added').length;
  },

  'library.keepMonster': ({ db }, { block }) => addMonster(db, { ...block, ...NO_EXTRAS }),

  'library.updateMonster'({ db }, { id, ...patch }) {
    const before = bestiaryEntryOf(db, id);
    // The plural follows the name until the GM has written one of their own.
    const follows = before.plural === plural(before.name);
    const entry = parseOrRefuse(bestiaryEntry, {
      ...before,
      ...(follows && { plural: plural(patch.name ?? before.name) }),
      ...patch,
    });
    checkMonsterDice(entry);
    bestiaryRows.update(db, id, monsterRow(entry));
  },

  'library.updateSpell'({ db }, { id, ...patch }) {
    const before = grimoire.get(db, id);
    const spell = parseOrRefuse(spellText, { ...before, ...patch });
    checkNameIsFree('spell', { id, name: spell.name }, grimoire.all(db));
    checkAbilities('abilities', spell.abilities);
    grimoire.update(db, id, spell);
  },

  'library.updateItem': ({ db }, { id, ...patch }) =>
    saveItem(db, id, parseOrRefuse(item, { ...itemOf(db, id), ...patch })),
};
