import Papa from 'papaparse';

export type Cell = string | number;

/** Text that a spreadsheet would take for a formula is marked as text. Numbers stay numbers. */
export function writeCsv(rows: Cell[][]): string {
  // Without the byte order mark, Excel reads UTF-8 as the local code page.
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;
}

/** The cells as they were before `writeCsv`, even if a spreadsheet has saved them with semicolons. */
export function readCsv(text: string, delimiter: string): string[][] | null {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
    skipEmptyLines: 'greedy',
  });
  return errors.length > 0
    ? null
    : data.map((row) => row.map((cell) => cell.replace(/^'(?=\s*[=+\-@]|\t)/, '')));
}
