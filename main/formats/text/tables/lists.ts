import { fieldOf } from '../headers';
import { filledCells, firstCell, type Grid, type Row, runsOf } from '../rows';
import { sizeOf } from './die';
import { type Draft, joiner, naming, noteLeftOut, spareTitles } from './draft';
import { couldBeTitle, isLoneHeader, isPlainWord, isRollHeader, readTitle } from './titles';

/** A table without keys, and how far its form can be trusted. */
export interface List {
  draft: Draft;
  rows: Row[];
  /** Something in the text, not only a heading above it, announces it. */
  announced: boolean;
}

const isWide = (row: Row): boolean => filledCells(row).length > 1;

/** A line that names a die, and so may open a list. */
interface Opening {
  size: number;
  /** Written as only a title would be. */
  firm: boolean;
  /** "1d12 Spears" is a row, unless twelve rows follow and then another list or the end. */
  fits: boolean;
}

const TITLE_FORM = /^(\d*d[\d%]|.*[([]\d*d[\d%]|roll|dice)/i;

function openingsIn(rows: Row[]): Map<Row, Opening> {
  const openings = new Map<Row, Opening>();
  for (const [index, row] of [...rows.entries()].reverse()) {
    const { die, firm } = readTitle(isWide(row) || row.mark === 'bullet' ? '' : firstCell(row));
    if (!die) continue;
    const end = index + sizeOf(die) + 1;
    const after = rows[end];
    const next = after && openings.get(after);
    openings.set(row, {
      size: sizeOf(die),
      firm: firm && TITLE_FORM.test(firstCell(row).slice(0, 300)),
      fits: end === rows.length || Boolean(next?.fits || (next?.firm && after?.spaced)),
    });
  }
  return openings;
}

function announces(row: Row, next: Row | undefined): boolean {
  if (row.mark === 'bullet' || isWide(row) || !next) return false;
  const text = firstCell(row);
  return (
    next.mark === 'bullet' || (couldBeTitle(text) && (text.endsWith(':') || /^#+ /.test(text)))
  );
}

function startsList(row: Row, next: Row | undefined, run: Row[], openings: Map<Row, Opening>) {
  if (!next || run.length < 2) return false;
  const [current, opening] = [run[0] && openings.get(run[0]), openings.get(row)];
  const due = current && (current.firm || current.fits) ? current.size : 0;
  if (opening && due === run.length - 1) return true;
  if (opening?.fits && row.spaced && (opening.firm || run.length > due)) return true;
  return run.length > due && announces(row, next) && (row.spaced || run.at(-1)?.mark === 'bullet');
}

const isHeaderWord = (cell: string): boolean =>
  /\p{L}/u.test(cell) && (isPlainWord(cell) || isRollHeader(cell) || fieldOf(cell) !== undefined);

/** How many rows lie above the first result, and whether the last of them is a header. */
function topOf(run: Row[], heading: string, fileName: string): { size: number; header: boolean } {
  const wide = run.findIndex(isWide);
  const early = run.slice(0, Math.min(6, run.length - 1));
  const named = early.findIndex(
    (row) =>
      row.mark === 'header' ||
      (row.mark !== 'bullet' &&
        (isWide(row) ? row.cells.some(isHeaderWord) : isLoneHeader(firstCell(row)))),
  );
  if (named >= 0 && (named <= 3 || wide >= 0)) return { size: named + 1, header: true };
  if (wide >= 0 && wide < early.length && run.slice(wide).every(isWide)) {
    const header = run[wide]?.cells.every((cell) => /^[\p{L} ]{0,20}$/u.test(cell)) ?? false;
    return { size: wide + Number(header), header };
  }
  const [first, second] = run;
  const openings = openingsIn(run);
  const opens = early.slice(0, 3).findIndex((row, index) => {
    const { firm, fits } = openings.get(row) ?? {};
    return index === 0 ? firm || fits : firm && fits;
  });
  const bullets = early.findIndex((row) => row.mark === 'bullet');
  if (bullets > 0) return { size: bullets, header: false };
  if (opens >= 0) return { size: opens + 1, header: false };
  if (!first || !second || first.mark === 'bullet') return { size: 0, header: false };
  const standsApart = second.spaced && run.length > 3 && !run.slice(2).some((row) => row.spaced);
  const titled =
    announces(first, second) ||
    (first.mark === 'caption' && second.mark !== 'caption') ||
    (!heading &&
      couldBeTitle(firstCell(first)) &&
      (standsApart || firstCell(first).toLowerCase() === fileName.toLowerCase()));
  return { size: titled ? 1 : 0, header: false };
}

function listOf(run: Row[], { heading, glue }: Grid, fileName: string): List {
  const top = topOf(run, heading, fileName);
  const above = run.slice(0, top.size);
  const headerRow = top.header ? above.pop() : undefined;
  const header = headerRow?.cells ?? [];
  const titles = above.map((row) => filledCells(row).join(' '));
  const isNote = (row: Row) => /^#{2,} /.test(firstCell(row));
  const rows = run.slice(top.size).filter((row) => !isNote(row));
  const join = joiner(
    header,
    rows.map((row) => row.cells),
    glue,
  );

  const warnings = run.slice(top.size).filter(isNote).map(noteLeftOut);
  if (headerRow && headerRow.mark !== 'header' && !header.some(isHeaderWord)) {
    warnings.push(`${headerRow.at} was taken for the header.`);
  }
  const names = naming(
    [...titles.filter((title) => couldBeTitle(title) || readTitle(title).firm), heading],
    header,
  );
  const hint = names.hint ?? naming(titles).hint;
  return {
    draft: {
      at: run[0]?.at ?? '',
      ...names,
      die: names.die ?? (hint && sizeOf(hint) === rows.length ? hint : null),
      rows: rows.map(({ at, cells }) => ({ at, key: null, text: join(cells) })),
      warnings: [...spareTitles(above, names.name).map(noteLeftOut), ...warnings],
    },
    rows: run,
    announced: top.size > 0 || rows.some((row) => row.mark === 'bullet'),
  };
}

/** Reads rows that have no keys as one list, or as several where titles part them. */
export function listsIn(grid: Grid, fileName: string): List[] {
  const openings = openingsIn(grid.rows);
  const runs = runsOf(grid.rows, (row, index, run) =>
    startsList(row, grid.rows[index + 1], run, openings),
  );
  return runs.map((run) => listOf(run, grid, fileName));
}
