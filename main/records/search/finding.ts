// FTS5's own ranking reads every match. This takes the newest few of each kind and ranks those,
// so that a search costs the same in a campaign of any age.

import type { Database } from '#store/database';
import { ledgerRows } from '../ledger';
import { newestBetween, RANGE_SIZE, rangeOf } from './indexing';
import {
  type Document,
  documents,
  KINDS,
  type Kind,
  SOURCES,
  selectionOf,
  textOf,
} from './sources';
import { holdsWhole, keysOfTerm, LONGEST_WORD, termsIn, wholeWordsIn } from './words';

const OF_EACH_KIND = 30;
/** Asking the index again costs as much as reading several hundred of its entries. */
const AT_A_TIME = 600;
/** Of one kind and one grade, only so many come before the other kinds have had their turn. */
const AT_FIRST = 4;

/** How a document matches, best first. */
const GRADES = ['whole name', 'words of name', 'name', 'name and more', 'prose', 'owner'] as const;
type Grade = (typeof GRADES)[number];

/** At least one of the words is in its name. */
export const isNamed = (grade: Grade): boolean => grade !== 'prose' && grade !== 'owner';

export interface Match {
  kind: Kind;
  document: Document;
  grade: Grade;
}

function expression(terms: string[], asPrefixes: boolean): string {
  const isOpen = (term: string) => asPrefixes && [...term].length < LONGEST_WORD;
  return terms
    .flatMap(keysOfTerm)
    .map((term) => `"${term}"${isOpen(term) ? '*' : ''}`)
    .join(' AND ');
}

/** The newest entries of each range. Ranges without a match cost nothing. */
function* newest(db: Database, match: string, part: 'all' | 'name', limit: number) {
  const bottom = rangeOf('character', part) * RANGE_SIZE;
  let top = bottom + KINDS.length * RANGE_SIZE;
  while (top > bottom) {
    const rows = newestBetween(db, match, bottom, top, AT_A_TIME);
    const isCut = rows.length === AT_A_TIME;
    const ranges = [...Map.groupBy(rows, (rowid) => Math.floor(rowid / RANGE_SIZE))];
    // The last range may have been cut short by those before it, and is then read again.
    if (isCut && (ranges.at(-1)?.[1].length ?? 0) < limit) ranges.pop();
    for (const [range, entries] of ranges) {
      for (const rowid of entries.slice(0, limit))
        yield { kind: KINDS[range % KINDS.length], id: rowid % RANGE_SIZE };
      top = range * RANGE_SIZE;
    }
    if (!isCut) return;
  }
}

function gradeOf({ name, owner }: Document, terms: string[]): Grade {
  const inName = termsIn(name, terms);
  if (inName.length === 0 && termsIn(owner, terms).length === terms.length) return 'owner';
  if (inName.length < terms.length)
    return inName.length > 0 && termsIn(`${name} ${owner}`, terms).length === terms.length
      ? 'name and more'
      : 'prose';
  const words = wholeWordsIn(name);
  if (!terms.every((term) => words.includes(term))) return 'name';
  return words.length === terms.length ? 'whole name' : 'words of name';
}

function rankOf(grade: Grade, place: number): number {
  const turn = (isNamed(grade) ? 0 : 2) + (place < AT_FIRST ? 0 : 1);
  return turn * GRADES.length + GRADES.indexOf(grade);
}

/** Every match has a word beginning with each of the terms. */
export function matchesFor(db: Database, terms: string[], most: number): Match[] {
  const found = [
    ...newest(db, expression(terms, false), 'name', OF_EACH_KIND),
    ...newest(db, expression(terms, true), 'name', OF_EACH_KIND / 3),
  ];
  // Names outrank prose, so a pageful of names settles it.
  if (found.length < 2 * most) found.push(...newest(db, expression(terms, true), 'all', most));
  const byKind = Map.groupBy(found, ({ kind }) => kind);

  const ranked = KINDS.flatMap((kind) => {
    const ids = byKind.get(kind)?.map(({ id }) => id);
    if (!ids) return [];
    const matches = documents
      .parse(db.all(selectionOf(SOURCES[kind]), JSON.stringify(ids)))
      .reverse()
      .filter((document) =>
        holdsWhole(terms, () => `${document.name} ${document.owner} ${textOf(db, kind, document)}`),
      )
      .map((document) => ({ kind, document, grade: gradeOf(document, terms) }));
    return [...Map.groupBy(matches, ({ grade }) => grade)].flatMap(([grade, alike]) =>
      alike.map((match, place) => ({ match, rank: rankOf(grade, place) })),
    );
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, most)
    .map(({ match }) => match);
}

/** Gives any number from a document's own row, which is read once if at all. */
export function numbersOf(db: Database, kind: Kind, id: number): (column: string) => number {
  let row: Record<string, unknown> | undefined;
  return (column) => {
    row ??= Object(db.all(`SELECT * FROM ${SOURCES[kind].table} WHERE id = ?`, id)[0]);
    return Number(row?.[column] ?? 0);
  };
}

export const entryThatBrought = (db: Database, gearId: number) =>
  ledgerRows.first(db, 'WHERE gearId = ? AND quantity > 0 ORDER BY id DESC', gearId);
