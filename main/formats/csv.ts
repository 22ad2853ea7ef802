import Papa from 'papaparse';

export type Cell = string | number;

/** Text that a spreadsheet would take for a formula is marked as text. Numbers stay numbers. */
export function writeCsv(rows: Cell[][]): string {
  // Without the byte order mark, Excel reads UTF-8 as the local code page.
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;
}
