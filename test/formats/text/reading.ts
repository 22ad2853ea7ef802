import ExcelJS from 'exceljs';
import { recognise, recogniseText } from '#formats/recognise';
import { writeAbility } from '#shared/abilities/write';
import { NO_CHOICES } from '#shared/import-choices';

/** Reads a paste of these lines. */
export const paste = (...lines) => recogniseText(lines.join('\n'), '');

export const chosen = (choices, text) => recogniseText(text, '', { ...NO_CHOICES, ...choices });

export const pasteJson = (value) => paste(JSON.stringify(value, null, 2));

export const file = (content, name = 'file') => recognise(Buffer.from(content), name);

/** An xlsx file with the given rows under each sheet name. */
export async function workbook(sheets, edit = () => {}) {
  const book = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  edit(book);
  return Buffer.from(await book.xlsx.writeBuffer());
}

const rowText = ({ low, high, text }) => `${low === high ? low : `${low}-${high}`} ${text}`;

/** Each table as "Omens (1d4): 1-2 Crow | 3-4 Fog". */
export const tables = ({ found }) =>
  found
    .filter(({ kind }) => kind === 'table')
    .map(({ name, die, rows }) => `${name} (${die}): ${rows.map(rowText).join(' | ')}`);

/** Each monster as "Ghoul 2 light". */
export const monsters = ({ found }) =>
  found
    .filter(({ kind }) => kind === 'monster')
    .map(({ name, level, armour }) => `${name} ${level} ${armour}`);

export const numbered = (count, line) =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

export const linesOf = ({ abilities }) => abilities.map((ability) => writeAbility(ability));
