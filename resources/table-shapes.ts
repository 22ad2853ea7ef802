import type { RandomTable } from '#shared/domain/random-table';

const rowsOf = (lines: string): string[] => lines.trim().split(/\s*[|\n]\s*/);

function keyed(
  name: string,
  die: string,
  lines: string,
  key: (index: number) => number,
): RandomTable {
  return { name, die, rows: rowsOf(lines).map((text, i) => ({ low: key(i), high: key(i), text })) };
}

/** Rows are separated by a line end or a bar. */
export const even = (name: string, lines: string) =>
  keyed(name, `1d${rowsOf(lines).length}`, lines, (i) => i + 1);

export const twoDice = (name: string, lines: string) => keyed(name, '2d6', lines, (i) => i + 2);

/** Each row is given as its lowest roll, its highest, and its text. */
export const ranged = (
  name: string,
  die: string,
  rows: [number, number, string][],
): RandomTable => ({
  name,
  die,
  rows: rows.map(([low, high, text]) => ({ low, high, text })),
});

/** For rows that hold a choice, as in {this|that}, whose bar must not part them. */
export function byLine(name: string, lines: string): RandomTable {
  const rows = lines.split('\n').map((line, i) => ({ low: i + 1, high: i + 1, text: line.trim() }));
  return { name, die: `1d${rows.length}`, rows };
}

export const d66 = (name: string, lines: string) =>
  keyed(name, 'd66', lines, (i) => 10 * (Math.floor(i / 6) + 1) + (i % 6) + 1);
