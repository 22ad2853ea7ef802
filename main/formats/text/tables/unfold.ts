// Tables whose rows were run together to save space on a page.
import type { Row } from '../rows';
import { follows, type Key, readKey } from './keys';

const KEY_IN_TEXT = /(?<=^|[ ;,:])\(?(\d{1,3}(?: ?[-–] ?\d{1,3})?\+?)[.):=]? /g;
const FEWEST = 3;

const keysIn = (text: string) =>
  text.matchAll(KEY_IN_TEXT).flatMap((match) => {
    const [whole, written = ''] = match;
    const key = readKey(written);
    return key ? [{ key, written, start: match.index, end: match.index + whole.length }] : [];
  });

const withoutEnd = (text: string): string => text.trim().replace(/ ?[,;·|]$/, '');

function keyedLines(line: string): string[] | null {
  const chain: { key: Key; written: string; start: number; end: number }[] = [];
  for (const found of keysIn(line)) {
    const last = chain.at(-1);
    if (last ? found.start > last.end && follows(last.key, found.key) : found.key.low <= 2) {
      chain.push(found);
    }
  }
  const title = line.slice(0, chain[0]?.start);
  if (chain.length < FEWEST || (title !== '' && !/: ?$|d\d+\)? $/i.test(title))) return null;
  const rows = chain.map(
    ({ written, end }, at) => `${written}. ${withoutEnd(line.slice(end, chain[at + 1]?.start))}`,
  );
  return [title, ...rows];
}

function listedLines(line: string): string[] | null {
  const [, title = '', list = ''] = /^([^:,;]{1,80}: )?(.*?)\.?$/.exec(line) ?? [];
  const items = list.split(list.includes(';') ? ';' : ',').map((item) => item.trim());
  const areShort = items.every((item) => item !== '' && item.split(' ').length <= 4);
  return items.length > FEWEST && areShort ? [title, ...items.map((item) => `- ${item}`)] : null;
}

/** Gives each row a line, where a whole table is one: "d6: 1–2 rats; 3–5 bats; 6 nothing". */
export function unfolded(text: string): string {
  const lines = text.trim().split(/\n+/, 3);
  const line = lines.length > 2 ? '' : (lines.pop() ?? '');
  const isRow = /^\d+[-–.) ]/.test(lines[0] ?? '');
  const rows = isRow ? null : (keyedLines(line) ?? listedLines(line));
  return rows ? [...lines, ...rows].join('\n') : text;
}

/** Copying a table of two or more columns from a PDF gives "1 Comb 5 Bell", "2 Fork 6 Doll". */
export function columnAfterColumn(rows: Row[]): Row[] {
  let last = rows.length < FEWEST ? null : readKey(rows.at(-1)?.cells[0] ?? '');
  const [left, right]: [Row[], Row[]] = [[], []];
  for (const row of rows) {
    const [written = '', text = ''] = row.cells;
    const next = keysIn(text).find(({ key, start }) => start > 0 && last && follows(last, key));
    // The last column may be a row short.
    if (!next && (row !== rows.at(-1) || right.length < FEWEST)) return rows;
    left.push({ ...row, cells: [written, text.slice(0, next?.start).trim()] });
    if (next) right.push({ ...row, cells: [next.written, text.slice(next.end)] });
    last = next?.key ?? null;
  }
  return right.length > 0 ? [...left, ...columnAfterColumn(right)] : rows;
}
