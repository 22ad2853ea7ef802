import { isDeepStrictEqual } from 'node:util';
import { writeLibraryCsv } from '#formats/library-csv';
import { writeLibraryFile } from '#formats/library-file';
import type { Queries } from '#play/context';
import { wasStarter } from '#play/library/released';
import { bestiaryOf, conditionKinds, grimoire } from '#records/library/entries';
import { itemsOf } from '#records/library/items';
import { randomTables, rowsOf } from '#records/library/tables';
import { starterEntries } from '#resources/starters';
import { parseOrRefuse } from '#rules/library/checks';
import { namesCondition } from '#rules/library/conditions';
import { callsIn } from '#rules/tables/text';
import type { Parsed } from '#shared/contract/index';
import type { Ability } from '#shared/domain/ability';
import { type LibraryEntry, libraryEntry } from '#shared/domain/library';
import { ENTRY_NOUNS, type LibrarySection } from '#shared/library-sections';
import { refuse } from '#shared/refusal';
import { count, listOf, nameKey } from '#shared/words';
import type { Database } from '#store/database';

function textsOf(entry: LibraryEntry): string[] {
  if (entry.kind === 'table') return entry.rows.map(({ text }) => text);
  return entry.kind === 'item' ? [entry.name, entry.text] : [];
}

function abilitiesOf(entry: LibraryEntry): Ability[] {
  if (entry.kind === 'table') return entry.rows.flatMap(({ abilities = [] }) => abilities);
  const spells = entry.kind === 'monster' ? entry.spells : [];
  return [entry, ...spells].flatMap(({ abilities }) => abilities);
}

/** Those that were chosen, those that any of the lines name, and those that they name in turn. */
function conditionsFor(db: Database, chosen: { id: number }[], lines: Ability[]) {
  const all = conditionKinds.all(db);
  const going = new Set(
    all.filter(
      ({ id, name }) => chosen.some((other) => other.id === id) || namesCondition(lines, name),
    ),
  );
  for (const { abilities } of going)
    for (const other of all) if (namesCondition(abilities, other.name)) going.add(other);
  return [...going];
}

/** Makes entries of rows, and passes over the unedited starters if only the GM's `own` are wanted. */
function entryMaker(own: boolean) {
  const starters = Map.groupBy(own ? starterEntries() : [], ({ name }) => name);
  const isOwn = (entry: LibraryEntry) =>
    !(own && wasStarter(entry)) &&
    !starters.get(entry.name)?.some((starter) => isDeepStrictEqual(starter, entry));
  return (kind: LibraryEntry['kind'], rows: object[]) =>
    rows.map((row) => parseOrRefuse(libraryEntry, { ...row, kind })).filter(isOwn);
}

function entriesToExport(db: Database, { parts, own }: Parsed<'library.file'>): LibraryEntry[] {
  const entries = entryMaker(own);
  const chosen = <Row extends { id: number }>(section: LibrarySection, all: () => Row[]): Row[] => {
    const part = parts.find((other) => other.section === section);
    const ids = part?.ids && new Set(part.ids);
    return part ? all().filter(({ id }) => !ids || ids.has(id)) : [];
  };

  const left = new Map(randomTables.all(db).map((table) => [nameKey(table.name), table]));
  const takeTable = (name: string): LibraryEntry[] => {
    const table = left.get(nameKey(name));
    left.delete(nameKey(name));
    const rows = table ? rowsOf(db, table.id) : [];
    return rows.length > 0 ? entries('table', [{ ...table, rows }]) : [];
  };
  const tables = chosen('tables', () => randomTables.all(db)).flatMap(({ name }) =>
    takeTable(name),
  );
  const items = entries(
    'item',
    chosen('items', () => itemsOf(db)),
  );
  // A table that is called comes along, and so do those that it calls in turn.
  const callers = [...tables, ...items];
  for (const caller of callers) {
    const called = textsOf(caller).flatMap(callsIn).flatMap(takeTable);
    callers.push(...called);
    tables.push(...called);
  }

  const roles = new Set(tables.map((table) => table.kind === 'table' && table.role));
  const going = [
    ...entries(
      'monster',
      chosen('bestiary', () => bestiaryOf(db)),
    ),
    ...entries(
      'spell',
      chosen('spells', () => grimoire.all(db)),
    ),
    // Items whose whole table is going travel as its rows.
    ...items.filter((item) => item.kind === 'item' && !roles.has(item.role)),
    ...tables,
  ];
  const conditions = conditionsFor(
    db,
    chosen('conditions', () => conditionKinds.all(db)),
    going.flatMap(abilitiesOf),
  );
  return [...going, ...entries('condition', conditions)];
}

export const exportQueries: Queries<'library.file' | 'library.csv'> = {
  'library.csv'({ db }, { section, own }) {
    const rows = {
      bestiary: () => bestiaryOf(db),
      spells: () => grimoire.all(db),
      items: () => itemsOf(db),
    };
    const conditions = conditionKinds.all(db).map(({ name }) => name);
    const namedBy = (entry: LibraryEntry) =>
      conditions.filter((name) => namesCondition(abilitiesOf(entry), name));
    const entries = entryMaker(own)(ENTRY_NOUNS[section], rows[section]());
    if (entries.length === 0) refuse('That leaves nothing to export.');
    return {
      text: writeLibraryCsv(entries, namedBy),
      contents: count(entries.length, ENTRY_NOUNS[section]),
    };
  },

  'library.file'({ db }, input) {
    const entries = entriesToExport(db, input);
    if (entries.length === 0) refuse('That leaves nothing to export.');
    const sizes = Object.values(ENTRY_NOUNS).flatMap((noun) => {
      const { length } = entries.filter(({ kind }) => kind === noun);
      return length > 0 ? count(length, noun) : [];
    });
    return { text: writeLibraryFile(entries), contents: listOf(sizes) };
  },
};
