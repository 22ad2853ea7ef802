// A JSON table whose headers stand apart from its rows: {"headers": [...], "rows": [[...], ...]}.
import { checkColumns, checkRows } from '../../limits';
import { headerKey } from '../headers';
import { isObject, type Member, textOf } from '../json-values';
import type { Row } from '../rows';
import { quoted, type Warn } from '../warnings';

const HEADERS = /^(head(er|ing)?s?|col(umn)?s|col(umn)?(labels|names|headers)|fields|labels)$/;
const ROWS = /^(rows|data|body|values|entries|results|table)$/;
const NOTES = /^(desc(ription)?|(foot)?notes?|intro|outro)$/;

/** 5etools writes {@creature goblin|book|words to show}. */
const withoutTags = (text: string): string =>
  text.replace(/\{@(\w{1,20}) ([^{}]*)\}/g, (_, tag: string, inside: string) => {
    const [name = '', , words] = inside.split('|');
    return tag === 'table' ? `[[${name}]]` : words || name;
  });

function cellOf(value: unknown): string {
  const isRange = Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
  const { exact, min, max } = isObject(value) && isObject(value.roll) ? value.roll : {};
  if (isRange) return value.join(' to ');
  if (min !== undefined) return `${textOf(min)} to ${textOf(max)}`;
  return withoutTags(withoutTags(textOf(exact ?? value)));
}

const labelIn = (header: unknown): string =>
  cellOf(isObject(header) ? (header.label ?? header.title ?? header.name) : header);

function cellsOf(row: unknown, labels: string[]): string[] {
  const cells = isObject(row) ? (row.row ?? row.cells ?? row) : row;
  if (!isObject(cells)) return (Array.isArray(cells) ? cells : [cells]).map(cellOf);
  const values = new Map(Object.entries(cells).map(([key, value]) => [headerKey(key), value]));
  const isByLabel = labels.every((label) => values.has(headerKey(label)));
  const byLabel = labels.map((label) => values.get(headerKey(label)));
  return (isByLabel ? byLabel : Object.values(cells)).map(cellOf);
}

/** Null unless the members are those of such a table. */
export function headedRows(members: Member[], warn: Warn): Row[] | null {
  const member = (name: RegExp, isList: boolean) =>
    members.find(({ key, value }) => name.test(headerKey(key)) && Array.isArray(value) === isList);
  const [head, body] = [member(HEADERS, true), member(ROWS, true)];
  if (!Array.isArray(head?.value) || !Array.isArray(body?.value)) return null;
  checkColumns(head.value.length, head.at);
  checkRows(body.value.length);

  const name = member(/^(name|title|caption)$/, false);
  const die = member(/^(die|dice|roll|formula)$/, false);
  const title = [cellOf(name?.value), die && `(${cellOf(die.value)})`].filter(Boolean).join(' ');
  for (const { key, value } of members)
    if (NOTES.test(headerKey(key)) && cellOf(value))
      warn(`The note ${quoted(cellOf(value))} was left out.`);
  const labels = head.value.map(labelIn);
  return [
    { at: (name ?? die)?.at ?? '', cells: [title] },
    { at: head.at, cells: labels, mark: 'header' },
    ...body.value.map((row, index) => ({
      at: `Row ${index + 1} of ${body.at.replace(/^Entry/, 'entry')}`,
      cells: cellsOf(row, labels),
    })),
  ];
}
