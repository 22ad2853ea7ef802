// The columns of a file as the GM sees them in the preview, and may correct them.
import type { Excerpt } from '#shared/contract/imports';
import {
  type Corrections,
  MEANING_NAMES,
  MEANINGS,
  type Meaning,
  type TextKind,
} from '#shared/import-choices';
import { type Block, blocksOf, type Document, withRows } from './document';
import { headerOf, listIn } from './entry-lists';
import { asGoods } from './goods-columns';
import { fieldOf } from './headers';
import type { List } from './list';
import { firstCell, type Row, widthOf } from './rows';
import { foldOf } from './side-by-side';
import { readKey } from './tables/keys';
import { isRollHeader } from './tables/titles';

const MOST_ROWS = 300;

function namesOf({ rows }: Block): string[] {
  const cells = headerOf(rows)?.cells ?? [];
  return Array.from({ length: widthOf(rows) }, (_, at) => cells[at] || `Column ${at + 1}`);
}

function correct(block: Block, corrections: Corrections): Row[] {
  const names = block.kind === 'grid' ? namesOf(block) : [];
  const chosen = names.map((name) => corrections.get(name));
  if (!chosen.some(Boolean)) return block.rows;
  const header = headerOf(block.rows);
  // A column gives way to the one that the GM has given its meaning.
  const isOusted = (name: string) => chosen.some((meaning) => meaning && meaning === fieldOf(name));
  const meanings = names.map((name, at) => chosen[at] ?? (isOusted(name) ? 'notes' : undefined));
  const kept = (cells: string[]) => cells.filter((_, at) => meanings[at] !== 'nothing');
  const labelled = (cell: string, at: number) =>
    cell && meanings[at] === 'notes' && header && fieldOf(names[at] ?? '') !== 'notes'
      ? `${names[at]}: ${cell}`
      : cell;
  const top = header ? block.rows.indexOf(header) : -1;
  const cells = meanings.map((meaning, at) =>
    meaning ? MEANING_NAMES[meaning] : (header?.cells[at] ?? ''),
  );
  return [
    ...block.rows.slice(0, Math.max(0, top)),
    { at: header?.at ?? `Above ${block.rows[0]?.at}`, cells: kept(cells), mark: 'header' },
    ...block.rows.slice(top + 1).map((row) => ({ ...row, cells: kept(row.cells.map(labelled)) })),
  ];
}

/** Writes each corrected column's meaning into its header, where any reader will find it. */
export const corrected = (document: Document, corrections: Corrections): Document =>
  corrections.size > 0 ? withRows(document, (block) => correct(block, corrections)) : document;

function meaningInList(label: string, kind: TextKind): Meaning | null {
  const field = fieldOf(label);
  return field === kind ? 'name' : (MEANINGS[kind].find((meaning) => meaning === field) ?? null);
}

function meaningsIn(names: string[], list: List, kind: TextKind): (Meaning | null)[] {
  const { labels, body, header } = list;
  // A list that is folded has the same labels over again.
  const width = foldOf(header?.cells ?? []) ?? names.length;
  if (kind !== 'table') return names.map((_, at) => meaningInList(labels[at % width] ?? '', kind));
  const isKeyed = !labels.some(isRollHeader) && readKey(firstCell(body[0])) !== null;
  return names.map((name, at) => {
    if (isRollHeader(name) || (isKeyed && at === 0)) return 'roll';
    return fieldOf(name) === 'weight' && labels.length === 2 ? 'weight' : 'result';
  });
}

/** Shows rows as the file has them, before any correction. */
export function excerptsFrom(document: Document, corrections: Corrections) {
  const places = new Map(
    blocksOf(document).flatMap((block) => {
      const list = block.kind === 'grid' ? listIn(block, '') : null;
      const names = list && !list.runsAcross ? namesOf(block) : [];
      const grid = list && names.length > 0 ? { list, goods: asGoods(list), names } : null;
      return block.rows.map((row) => [row.at, { row, grid }] as const);
    }),
  );
  return (rows: Row[], kind: TextKind): Excerpt => {
    const written = rows.slice(0, MOST_ROWS).flatMap(({ at }) => places.get(at) ?? []);
    const grid = written.at(-1)?.grid;
    const meanings = grid
      ? meaningsIn(grid.names, kind === 'item' ? grid.goods : grid.list, kind)
      : [];
    return {
      at: written[0]?.row.at ?? '',
      columns: (grid?.names ?? []).map((name, at) => ({
        name,
        meaning: corrections.get(name) ?? meanings[at] ?? null,
      })),
      rows: written.filter(({ row }) => row !== grid?.list.header).map(({ row }) => row.cells),
    };
  };
}
