// Grids with a row, or else a column, for each monster, character, item or spell.
import { namesWay } from './characters/ways';
import { type Claim, FIT, type Reader } from './claims';
import type { Block, Document } from './document';
import { areStats, type Entry, entryOf, NAMING } from './entries';
import { asGoods } from './goods-columns';
import { type Field, fieldOf, fieldsOf, headerKey } from './headers';
import type { List } from './list';
import { fitOf, isOfAnyKind, type ListKind } from './list-kinds';
import { isPrice } from './prices';
import { filledCells, firstCell, type Row, rejoined, shareOf, transposed, widthOf } from './rows';
import { foldOf, unfoldedRows } from './side-by-side';
import { isKeyHeader, isRollHeader, MOST_TITLES } from './tables/titles';
import { quoted } from './warnings';

/** So many rows show what a column holds. */
const SAMPLE = 50;
const TOTAL = /^(grand )?(totals?|sum|average|party total):?$/i;
const NO_PERSON =
  /:|\d{4}|( \S+){4}|^(the )?(hirelings|henchmen|retainers|followers|n?pcs|characters|party|dead|fallen|retired|(in)?active)$/i;
const HEADINGS: [RegExp, Field][] = [
  [/\b(monsters?|bestiary|creatures?)\b/i, 'monster'],
  [/\b(party|roster|characters|pcs)\b/i, 'player'],
  [/\bspells\b/i, 'spell'],
];

const isWide = (row: Row): boolean => filledCells(row).length > 1;
const isWords = (row: Row): boolean =>
  isWide(row) && row.cells.every((cell) => !/^\d/.test(cell) || isRollHeader(cell));

export const isListHeader = (row: Row): boolean =>
  isWide(row) && isOfAnyKind(fieldsOf(row.cells)) && (row.mark === 'header' || isWords(row));

export function headerOf(rows: Row[]): Row | undefined {
  const top = rows.slice(0, 8);
  const first = top.find(isWide);
  return (
    top.find(isListHeader) ??
    (first && (first.mark === 'header' || isWords(first)) ? first : undefined)
  );
}

export function runsAcross(rows: Row[]): boolean {
  const wide = rows.filter((row) => row.cells.length > 1);
  if (wide.length > 100 || (wide[0] && isListHeader(wide[0]))) return false;
  const labels = wide.map(firstCell);
  const known = labels.filter(fieldOf).map(headerKey);
  const areLabels = isOfAnyKind(fieldsOf(labels)) || areStats(labels.map((label) => [label, '']));
  return (
    known.length > 1 &&
    new Set(known).size === known.length &&
    3 * known.length >= labels.length - 6 &&
    areLabels
  );
}

/** Sums of money are prices, and the first column of words holds the names, whatever heads them. */
function labelsOf(header: string[], body: Row[]): string[] {
  const sample = body.slice(0, SAMPLE).filter(isWide);
  const holds = (column: number, test: (cell: string) => boolean) =>
    shareOf(sample, (row) => test(row.cells[column] ?? '')) > 0.6;
  const labels = Array.from({ length: header.length || widthOf(sample) }, (_, column) => {
    const label = header[column] ?? '';
    return !fieldOf(label) && holds(column, isPrice) ? 'Price' : label;
  });
  if (fieldsOf(labels).some((field) => NAMING.includes(field))) return labels;
  const named = labels.findIndex(
    (label, column) =>
      [undefined, 'gear', 'armour', 'spells'].includes(fieldOf(label)) &&
      (!label || !isKeyHeader(label)) &&
      holds(column, (cell) => /\p{L}/u.test(cell)),
  );
  return named < 0 ? labels : labels.with(named, 'Name');
}

/** What a list's columns say of it, and its heading too, where they say anything. */
function fieldsOfList(
  labels: string[],
  valuesOf: (label: string) => string[],
  heading: string,
): Field[] {
  // Beside Hit Dice, a "Class" of "Undead" is no sign of a character.
  const hasHitDice = fieldsOf(labels).includes('hitDice');
  const tells = (label: string) =>
    !hasHitDice || fieldOf(label) !== 'way' || valuesOf(label).some(namesWay);
  const fields = fieldsOf(labels.filter(tells));
  const [, hinted] = HEADINGS.find(([words]) => words.test(heading)) ?? [];
  return hinted && isOfAnyKind(fields) && !fields.includes(hinted) ? [...fields, hinted] : fields;
}

export function listIn({ rows }: Block, heading: string): List {
  if (runsAcross(rows)) {
    const body = rows.filter((row) => row.cells.length > 1);
    const labels = body.map(firstCell);
    const valuesOf = (label: string) => body[labels.indexOf(label)]?.cells ?? [];
    return {
      runsAcross: true,
      labels,
      body,
      fields: fieldsOfList(['Name', ...labels], valuesOf, heading),
    };
  }
  const header = headerOf(rows);
  const [cells, under] = [header?.cells ?? [], rows.slice(header ? rows.indexOf(header) + 1 : 0)];
  const fold = foldOf(cells);
  const body = fold ? unfoldedRows(under, fold, cells.length) : under;
  const labels = labelsOf(cells.slice(0, fold ?? cells.length), body);
  const valuesOf = (label: string) =>
    body.slice(0, SAMPLE).map(({ cells }) => cells[labels.indexOf(label)] ?? '');
  const fields = fieldsOfList(labels, valuesOf, heading);
  // That a column was taken for names is no sign of a list, unless it has prices or Hit Dice.
  const isTelling =
    (header && isListHeader(header)) || fields.includes('price') || fields.includes('hitDice');
  return { runsAcross: false, header, labels, body, fields: isTelling ? fields : [] };
}

function entriesAcross({ body, labels }: List, kind: ListKind, title: string): Entry[] {
  const [top] = body;
  const topNames = top !== undefined && !fieldOf(firstCell(top));
  const [, ...columns] = transposed(body);
  return columns.map(({ at, cells }) => {
    // A value that all the columns share is often written once.
    const values = cells.map((cell, index): [string, string] => [
      labels[index] ?? '',
      (kind === 'monster' && /^(|["″–-]|same)$/i.test(cell) && columns[0]?.cells[index]) || cell,
    ]);
    if (columns.length === 1) return entryOf(top?.at ?? at, values, title);
    const own = topNames ? (cells[0] ?? '') : '';
    const whole = !title || !own || own.toLowerCase().includes(title.toLowerCase());
    return entryOf(at, values, whole ? own || title : `${title}, ${own}`);
  });
}

function claimOfRows(list: List, kind: ListKind, glue: string | undefined) {
  const { header, labels, body } = list;
  const things: Entry[] = [];
  const warnings = body.length === 0 ? [`${header?.at} is a header with no rows under it.`] : [];
  for (const row of body) {
    const cells = rejoined(row.cells, labels.length, glue);
    const entry = entryOf(
      row.at,
      cells.map((cell, column) => [labels[column] ?? '', cell]),
    );
    // A name alone heads a group. A new character may well have a name and no more.
    const isTitle = !isWide(row) && (kind !== 'character' || NO_PERSON.test(entry.name));
    if (isTitle || TOTAL.test(firstCell(row))) {
      const what = `${kind === 'item' ? 'an' : 'a'} ${kind}`;
      warnings.push(
        `${row.at}: ${quoted(filledCells(row).join(', '))} is not ${what}, and was left out.`,
      );
    } else things.push({ ...entry, written: [row] });
  }
  return { things, warnings };
}

/** `heading` names a lone entry that has no name of its own. */
export function listClaim(
  block: Block,
  kind: ListKind,
  heading: string,
  hint = heading,
): Claim<Entry> & List {
  const { rows, glue } = block;
  const list = kind === 'item' ? asGoods(listIn(block, hint)) : listIn(block, hint);
  const above = list.runsAcross
    ? rows.filter((row) => row.cells.length === 1)
    : rows.slice(0, list.header ? rows.indexOf(list.header) : 0);
  const titles = above.length <= MOST_TITLES ? above.filter((row, at) => row === rows[at]) : [];
  const notes = above
    .slice(titles.length)
    .map((row) => `${row.at}: the note ${quoted(filledCells(row).join(' '))} was left out.`);
  const { things: all, warnings } = list.runsAcross
    ? { things: entriesAcross(list, kind, firstCell(titles[0]) || heading), warnings: [] }
    : claimOfRows(list, kind, glue);
  // A lone monster may be named by the page around it.
  const isNamed = ({ name }: Entry) => name !== '' || (kind === 'monster' && all.length === 1);
  const things = all.filter(isNamed);
  const nameless = all
    .filter((entry) => !isNamed(entry))
    .map(({ at }) => `${at} has no name, and was left out.`);
  // "d6, Name, Notes" heads a table. "d6, Name, HD" heads a table and its monsters.
  const isRolled =
    !list.runsAcross && list.labels.some((label) => isRollHeader(label) && !fieldOf(label));
  const fit = isRolled && kind !== 'monster' ? FIT.faint : fitOf(kind, list.fields);
  return {
    ...list,
    rows,
    fit,
    things,
    warnings: [...notes, ...warnings, ...nameless],
    shares: isRolled,
  };
}

export const listClaims = ({ name, parts }: Document, kind: ListKind): Claim<Entry>[] =>
  parts.flatMap(({ heading, blocks }) =>
    blocks
      .filter((block) => block.kind === 'grid')
      .map((block) => listClaim(block, kind, heading, heading || name)),
  );

export const listReader = (kind: ListKind, build: Reader<Entry>['build']): Reader<Entry> => ({
  kind,
  claims: (document) => listClaims(document, kind),
  build,
});
