// A list that has a stat line in each row, in one cell or spread over several.
import { type Claim, FIT } from '../claims';
import type { Block } from '../document';
import { type Entry, entryOf, labelled } from '../entries';
import { listIn } from '../entry-lists';
import { fieldOf } from '../headers';
import { fitOf } from '../list-kinds';
import { filledCells, firstCell, type Row, shareOf } from '../rows';
import { readKey } from '../tables/keys';
import { isStatLine, splitStats } from './stat-line';

const BULLET = /^[-*•] /gm;

function entryIn(row: Row, labels: string[]): Entry | null {
  const cells = row.cells.map((cell, at): [string, string] => [labels[at] ?? '', cell]);
  const { stats = [], others = [] } = Object.groupBy(cells, ([label, cell]) =>
    !label || isStatLine(cell) || (!fieldOf(label) && splitStats(cell).values.length > 0)
      ? 'stats'
      : 'others',
  );
  const line = stats.flatMap(([, cell]) => cell || []).join('; ');
  if (!isStatLine(line)) return null;
  const { lead, values } = splitStats(line);
  // A description in bullets is a list of powers.
  const words = others.map(([label, text]): [string, string] =>
    fieldOf(label) === 'description' && text.search(BULLET) === 0
      ? ['Notes', text.replace(BULLET, '')]
      : [label, text],
  );
  const entry = entryOf(row.at, [...values, ...words], lead);
  return { ...entry, source: labelled(cells).join('\n'), written: [row] };
}

export function claimsInCells(block: Block): Claim<Entry>[] {
  const list = listIn(block, '');
  const isHeaded = list.header && !isStatLine(filledCells(list.header).join('; '));
  // Commas may have made cells of a page's lines, which are better read whole.
  if (list.runsAcross || (!isHeaded && block.glue) || fitOf('monster', list.fields) > FIT.faint)
    return [];
  const [labels, body] = isHeaded ? [list.labels, list.body] : [[], block.rows];
  if (shareOf(body, (row) => readKey(firstCell(row))) > 0.5) return [];
  if (shareOf(body.slice(0, 50), (row) => entryIn(row, labels)) < 0.6) return [];
  const things = body.flatMap((row) => entryIn(row, labels) ?? []);
  const header = isHeaded && list.header ? [list.header] : [];
  return [
    { rows: [...header, ...things.flatMap(({ written = [] }) => written)], fit: FIT.sure, things },
  ];
}
