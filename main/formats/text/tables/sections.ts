import { filledCells, firstCell, type Grid, type Row, shareOf } from '../rows';
import { type Draft, joiner, leftOut, naming, noteLeftOut, spareTitles } from './draft';
import { bonusesAmong, follows, type Key, readKey } from './keys';
import { couldBeTitle, isKeyHeader, isRollHeader, readTitle } from './titles';

interface Keyed extends Row {
  key: Key | null;
}

/** A table with keys, or the rows without any that lie between such tables. */
export type Section = { draft: Draft } | { rows: Row[] };

const isWide = (row: Row): boolean => row.cells.length > 1;
const textOf = (row: Row): string => filledCells(row).join(' ');

function withKeys(rows: Row[]): Keyed[] {
  let previous: Key | null = null;
  const isBonus = bonusesAmong(rows.map(firstCell));
  const keyed = rows.map((row) => {
    const read = isBonus(firstCell(row)) ? null : readKey(firstCell(row), previous);
    const key = read && (isWide(row) || (previous && follows(previous, read))) ? read : null;
    previous = key ?? (isKeyHeader(firstCell(row)) && firstCell(row) ? null : previous);
    return { ...row, key };
  });
  const keys = keyed.flatMap((row) => row.key ?? []);
  // A column of prices is no column of keys.
  const counts =
    rows.some((row) => isRollHeader(firstCell(row))) ||
    shareOf(
      keys,
      (key, at) =>
        key.high > key.low ||
        [keys[at - 1], keys[at + 1]].some(
          (other) => other && (follows(other, key) || follows(key, other)),
        ),
    ) >= 0.4;
  const hasKeys = counts && shareOf(keyed.filter(isWide), (row) => row.key) >= 0.3;
  return hasKeys ? keyed : keyed.map((row) => ({ ...row, key: null }));
}

/** Cuts the rows into tables, each of them with the rows that lead up to its first key. */
function tablesOf(rows: Keyed[]): { lead: Row[]; body: Keyed[] }[] {
  const tables = [];
  let table: { lead: Row[]; body: Keyed[] } = { lead: [], body: [] };
  let between: Keyed[] = [];
  for (const [index, row] of rows.entries()) {
    if (!row.key) {
      between.push(row);
      continue;
    }
    const [first, last, next] = [table.body[0]?.key, table.body.at(-1)?.key, rows[index + 1]?.key];
    const namesDie = between.some((line) => readTitle(firstCell(line)).firm);
    const restarts =
      between.length > 0
        ? last && !follows(last, row.key) && (row.key.low <= last.low || namesDie)
        : table.body.length > 2 &&
          row.key.low === first?.low &&
          last &&
          last.low > first.low &&
          next &&
          follows(row.key, next);
    if (!last || restarts) {
      table = { lead: between, body: [] };
      tables.push(table);
    } else for (const line of between) table.body.push(line);
    table.body.push(row);
    between = [];
  }
  return [...tables, { lead: between, body: [] }];
}

/** Sorts the rows above the first key into a header, titles, notes and what belongs elsewhere. */
function readLead(lead: Row[], opensFile: boolean) {
  const near = Math.max(0, lead.length - 4);
  const lastNear = (test: (row: Row) => boolean) =>
    lead.findLastIndex((row, at) => at >= near && test(row));
  const isColumnLine = (row: Row) => /^(roll|dice|die|no\.?|#) \p{L}+$/iu.test(firstCell(row));
  const named = lastNear(
    (row) => row.mark === 'header' || (isWide(row) && isRollHeader(firstCell(row))),
  );
  const headerAt =
    named >= 0
      ? named
      : lastNear((row) => isWide(row) || (row === lead.at(-1) && isColumnLine(row)));
  const headerRow = lead[headerAt];
  const above = headerRow ? lead.slice(0, headerAt) : lead;

  const dieAt = above.findLastIndex((row, at) => {
    const title =
      at >= above.length - 3 && couldBeTitle(textOf(row)) ? readTitle(textOf(row)) : null;
    return title?.firm || (title?.die && at === above.length - 1);
  });
  const anonymous =
    dieAt >= 0 && readTitle(textOf(above[dieAt] ?? { at: '', cells: [] })).name === '';
  const end = dieAt >= 0 ? dieAt : above.length - 1;
  const preamble = opensFile && above.length <= 5 && !readTitle(firstCell(above[0])).firm;
  const start = preamble ? 0 : Math.max(0, anonymous ? end - 1 : end);
  const titles = above.slice(start, end + 1).filter((row) => row.mark !== 'bullet');
  return {
    before: [
      ...above.slice(0, start),
      ...above.slice(start, end + 1).filter((row) => row.mark === 'bullet'),
    ],
    titles: dieAt >= 0 && !anonymous ? titles.toReversed() : titles,
    notes: above.slice(end + 1),
    header: headerRow && (isWide(headerRow) ? headerRow.cells : firstCell(headerRow).split(' ')),
    unkeyed: headerRow ? lead.slice(headerAt + 1) : [],
  };
}

/** Finds the tables whose keys are in the first cell of each row. */
export function sectionsOf({ rows, heading, glue }: Grid, opensFile: boolean): Section[] {
  return tablesOf(withKeys(rows)).flatMap(({ lead, body }, index): Section[] => {
    if (body.length === 0) return lead.length > 0 ? [{ rows: lead }] : [];
    const {
      before,
      titles,
      notes,
      header = [],
      unkeyed,
    } = readLead(lead, opensFile && index === 0);
    const keyed = body.filter((row) => row.key);
    const join = joiner(
      header.slice(1),
      keyed.map((row) => row.cells.slice(1)),
      glue,
    );
    const repeats = (row: Row) =>
      textOf(row).toLowerCase() === header.filter(Boolean).join(' ').toLowerCase();
    const lines = titles.map(textOf);
    const names = naming([...lines.filter(couldBeTitle), heading], header);
    const draft: Draft = {
      at: (titles[0] ?? body[0])?.at ?? '',
      ...names,
      hint: names.hint ?? naming([...lines, ...notes.map(textOf)]).hint,
      rows: keyed.map(({ at, key, cells }) => ({ at, key, text: join(cells.slice(1)) })),
      warnings: [
        ...[...spareTitles(titles, names.name), ...notes].map(noteLeftOut),
        ...[...unkeyed, ...body.filter((row) => !row.key && !repeats(row))].map(leftOut),
      ],
    };
    return before.length > 0 ? [{ rows: before }, { draft }] : [{ draft }];
  });
}
