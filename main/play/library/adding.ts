import { isDeepStrictEqual } from 'node:util';
import type { Found, FoundCharacter } from '#formats/found';
import {
  bestiaryNamed,
  bestiaryRows,
  conditionKinds,
  grimoire,
  monsterRow,
  namedLike,
} from '#records/library/entries';
import { itemOf, itemsNamed } from '#records/library/items';
import {
  insertTable,
  randomTables,
  rowsOf,
  storedRowsOf,
  storeTable,
  tableRows,
} from '#records/library/tables';
import { STARTER_BESTIARY } from '#resources/bestiary';
import { STARTER_CONDITIONS } from '#resources/conditions';
import { STARTER_SPELLS } from '#resources/spells';
import { starterItems, starterTable } from '#resources/starters';
import { parse } from '#rules/dice/notation';
import { checkAbilities, checkDice, checkMonsterDice, parseOrRefuse } from '#rules/library/checks';
import { checkConditionName, conditionNamed } from '#rules/library/conditions';
import { baseName, freeName, plural } from '#rules/library/names';
import { redirect } from '#rules/tables/text';
import { PLAIN_MONSTER } from '#shared/blanks';
import type { ConditionKind } from '#shared/domain/ability';
import { type SpellText, spellText } from '#shared/domain/creature';
import { type Item, itemOfRow, type LibraryEntry, libraryEntry } from '#shared/domain/library';
import { type BestiaryEntry, bestiaryEntry } from '#shared/domain/monster';
import type { RandomTable } from '#shared/domain/random-table';
import { type ItemKind, isItemKind } from '#shared/items';
import { Refusal, refuse } from '#shared/refusal';
import { nameKey } from '#shared/words';
import type { Database } from '#store/database';
import { wasStarter } from './released';
import { addItem, ensureTable, saveItem } from './rows';

export type Addable = Exclude<Found, FoundCharacter> | LibraryEntry;

interface Merged {
  id: number;
  /** What the campaign calls it: a table or spell whose name was taken gets a number. */
  name: string;
  /** `known`: the campaign had it already. `replaced`: it took an unedited starter's place. */
  outcome: 'added' | 'known' | 'replaced';
}

export type Added = Merged & { found: Addable };

interface Incoming<Entry> {
  entry: Entry;
  /** What the campaign has under the same name. */
  namesakes: (Entry & { id: number })[];
  /** The starter entry that this is a version of. */
  starter: Entry | undefined;
  /** Given where an old campaign or library file may hold an earlier release's starter. */
  kind?: LibraryEntry['kind'] | undefined;
  /** What counts when two are compared. */
  comparable(entry: Entry): unknown;
  replace(id: number): void;
  insert(): Merged | Omit<Merged, 'outcome'>;
}

/** Nothing that the GM has written is overwritten, and nothing arrives twice. */
function merge<Entry extends { name: string }>(incoming: Incoming<Entry>): Merged {
  const { entry, namesakes, starter, kind, comparable } = incoming;
  const like = (a: Entry | undefined) => (b: Entry) =>
    a !== undefined && isDeepStrictEqual(comparable(a), comparable(b));
  const isStarter = (one: Entry) => like(starter)(one) || (kind && wasStarter({ ...one, kind }));
  const known = namesakes.find(like(entry)) ?? (isStarter(entry) ? namesakes[0] : undefined);
  if (known) return { id: known.id, name: known.name, outcome: 'known' };
  const unedited = namesakes.find(isStarter);
  if (!unedited) return { outcome: 'added', ...incoming.insert() };
  incoming.replace(unedited.id);
  return { id: unedited.id, name: unedited.name, outcome: 'replaced' };
}

function mergeMonster(db: Database, entry: BestiaryEntry): Merged {
  const { name, source } = entry;
  checkMonsterDice(entry);
  return merge({
    entry,
    namesakes: bestiaryNamed(db, name),
    starter: source ? undefined : STARTER_BESTIARY.find((starter) => starter.name === name),
    kind: source ? undefined : 'monster',
    // An imported monster is known by its original text, however it was edited since.
    comparable: (monster) => monster.source || bestiaryEntry.parse(monster),
    replace: (id) => bestiaryRows.update(db, id, monsterRow(entry)),
    insert: () => ({ id: bestiaryRows.insert(db, monsterRow(entry)), name }),
  });
}

function mergeSpell(db: Database, entry: SpellText): Merged {
  checkAbilities('abilities', entry.abilities);
  const namesakes = namedLike(db, grimoire, entry.name).filter(
    ({ name }) => baseName(name) === baseName(entry.name),
  );
  const name = freeName(entry.name, namesakes);
  return merge({
    entry,
    namesakes,
    starter: STARTER_SPELLS.find((starter) => starter.name === entry.name),
    kind: 'spell',
    comparable: (spell) => ({ ...spellText.parse(spell), name: '' }),
    replace: (id) => grimoire.update(db, id, { ...entry, name: undefined }),
    insert: () => ({ id: grimoire.insert(db, { ...entry, name }), name }),
  });
}

function mergeItem(db: Database, entry: Item): Merged {
  const { role, name } = entry;
  checkAbilities('abilities', entry.abilities);
  return merge({
    entry,
    kind: 'item',
    namesakes: itemsNamed(db, name),
    starter: starterItems(role).find((starter) => starter.name === name),
    comparable: ({ text, price, abilities }) => [text, price, abilities],
    replace: (id) => saveItem(db, id, { ...entry, role: itemOf(db, id).role }),
    insert: () => ({ id: addItem(db, entry), name }),
  });
}

/** Lines know it by its name, so there can be no second one beside the GM's own. */
function mergeCondition(db: Database, entry: ConditionKind): Merged {
  const { name, abilities } = entry;
  checkAbilities('abilities', abilities);
  checkConditionName(name, []);
  const own = conditionNamed(conditionKinds.all(db), name);
  return merge({
    entry,
    namesakes: own ? [own] : [],
    starter: conditionNamed(STARTER_CONDITIONS, name),
    comparable: (condition) => condition.abilities,
    replace: (id) => conditionKinds.update(db, id, { abilities }),
    insert: () =>
      own
        ? refuse(`This campaign has its own “${own.name}”, which stays as it is.`)
        : { id: conditionKinds.insert(db, entry), name },
  });
}

type TableEntry = Extract<LibraryEntry, { kind: 'table' }>;

/** Calls are compared by what they point at, since a table may have been renamed on its way in. */
type CallTarget = (name: string) => string;

function callTargets(db: Database, all: Addable[]): CallTarget {
  const tables = [...randomTables.all(db), ...all.filter((found) => found.kind === 'table')];
  const roles = new Map(
    tables.flatMap((table) =>
      'role' in table && table.role ? [[nameKey(table.name), table.role]] : [],
    ),
  );
  return (name) => roles.get(nameKey(name)) ?? baseName(name);
}

/** A table of items adds those that are missing, once the GM has edited the campaign's own. */
function mergeItems(db: Database, role: ItemKind, { rows }: RandomTable): Merged {
  const merged = rows.map((row) => mergeItem(db, itemOfRow(role, row)));
  const { id, name } = ensureTable(db, role);
  return { id, name, outcome: merged.every((p) => p.outcome === 'known') ? 'known' : 'added' };
}

function mergeTable(db: Database, entry: TableEntry, targetOf: CallTarget): Merged {
  const { role } = entry;
  checkDice('die', entry.die);
  for (const { abilities = [] } of entry.rows) checkAbilities('rows', abilities);
  const all = randomTables.all(db);
  const name = freeName(entry.name, all);
  return merge<RandomTable>({
    entry,
    namesakes: all
      .filter(
        (table) => baseName(table.name) === baseName(entry.name) || (role && table.role === role),
      )
      .map((table) => ({ ...table, rows: rowsOf(db, table.id) })),
    // Only a library file says what a table is for, so no other file can replace a starter.
    starter: role === undefined ? undefined : starterTable(entry.name, role),
    kind: role === undefined ? undefined : 'table',
    comparable: ({ die, rows }) => [
      parse(die),
      rows
        .toSorted((a, b) => a.low - b.low)
        .map(({ low, high, text, price = null, abilities = [] }) => [
          `${low} ${high} ${redirect(text, targetOf)} ${price}`,
          abilities,
        ]),
    ],
    replace: (id) => storeTable(db, id, entry),
    insert: () =>
      isItemKind(role)
        ? mergeItems(db, role, entry)
        : { id: insertTable(db, { ...entry, name }, null), name },
  });
}

function mergeEntry(db: Database, found: Addable, targetOf: CallTarget): Merged {
  const blank = { ...PLAIN_MONSTER, leader: '', haunt: null };
  const entry = parseOrRefuse(
    libraryEntry,
    found.kind === 'monster'
      ? { ...blank, ...found, plural: found.plural ?? plural(found.name) }
      : found,
  );
  if (entry.kind === 'monster') return mergeMonster(db, entry);
  if (entry.kind === 'condition') return mergeCondition(db, entry);
  if (entry.kind === 'spell') return mergeSpell(db, entry);
  return entry.kind === 'item' ? mergeItem(db, entry) : mergeTable(db, entry, targetOf);
}

/** Tables that came together go on calling each other, under whatever names they were given. */
function keepCalls(db: Database, tables: Added[]): void {
  const moved = tables.filter(({ found, name }) => found.name !== name);
  const names = new Map(moved.map(({ found, name }) => [nameKey(found.name), name]));
  if (names.size === 0) return;
  for (const { id } of tables.filter(({ outcome }) => outcome !== 'known')) {
    for (const row of storedRowsOf(db, id)) {
      const text = redirect(row.text, (name) => names.get(nameKey(name)));
      if (text !== row.text) tableRows.update(db, row.id, { text });
    }
  }
}

/** Adds what a reader found to the library. Whatever cannot be kept gets a warning instead. */
export function addEntries(db: Database, all: Addable[]): { added: Added[]; warnings: string[] } {
  const added: Added[] = [];
  const warnings: string[] = [];
  const targetOf = callTargets(db, all);
  for (const found of all) {
    try {
      added.push({ ...mergeEntry(db, found, targetOf), found });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warnings.push(`“${found.name.slice(0, 80)}” was left out. ${error.message}`);
    }
  }
  keepCalls(
    db,
    added.filter(({ found }) => found.kind === 'table'),
  );
  return { added, warnings };
}
