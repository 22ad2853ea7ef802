// Looks through a JSON file's wrappers for its lists, and lays each out as a sheet would.
import { checkColumns, checkRows } from '../limits';
import type { Block, Part } from './document';
import { type Entry, NAMING } from './entries';
import { foundryValues, isFoundryDocument, lacksItems } from './foundry-documents';
import { type Field, fieldOf, fieldsOf, headerKey, labelOf } from './headers';
import { fieldsInObject, isObject, MAX_DEPTH, type Member, textOf, valuesIn } from './json-values';
import { isOfAnyKind } from './list-kinds';
import { fromHtml } from './markup';
import { isStatLine } from './monsters/stat-line';
import { cleanText, type Row, shareOf, trimmed, widthOf } from './rows';
import { foundryDraft } from './tables/foundry';
import { headedRows } from './tables/json-headers';
import { rowsOfJson } from './tables/json-rows';
import { isRollHeader } from './tables/titles';
import { quoted, type Warn } from './warnings';

const ROWS = /^(entries|rows|results|items|table|options|values)$/;
const OWN_STATS: Field[] = ['hitDice', 'armourClass', 'hits', 'way', 'price', 'duration'];

interface Search {
  warn: Warn;
  /** How many lists have had each name, since no two rows may have the same place. */
  names: Map<string, number>;
}

/** A wrapper's "monsters" or "characters" is no name, so that only a text counts as one. */
function fieldsOfMember({ key, value }: Pick<Member, 'key' | 'value'>): Field[] {
  if (!isObject(value)) return [];
  const labels = fieldsInObject(value).flatMap(([label, inner]) =>
    typeof inner === 'object' && NAMING.some((field) => field === fieldOf(label)) ? [] : [label],
  );
  return fieldsOf(key ? ['name', ...labels] : labels);
}

const hasStatLine = (value: unknown): boolean =>
  isObject(value) &&
  Object.entries(value).some(
    ([label, text]) =>
      /^stat(s|istics|line|block|text)?$/.test(headerKey(label)) &&
      typeof text === 'string' &&
      isStatLine(cleanText(text)),
  );

/** One monster, character, item or spell, rather than a wrapper that has a name and notes too. */
function isRecord(member: Member): boolean {
  if (isFoundryDocument(member.value) || hasStatLine(member.value)) return true;
  const fields = fieldsOfMember(member);
  if (!isObject(member.value) || !isOfAnyKind(fields)) return false;
  const holdsRecords = Object.entries(member.value).some(
    ([label, inner]) =>
      typeof inner === 'object' &&
      (ROWS.test(headerKey(label)) ||
        Object.values(inner ?? {})
          .slice(0, 3)
          .some((value) => isOfAnyKind(fieldsOfMember({ key: 'name', value })))),
  );
  return !holdsRecords || fields.some((field) => OWN_STATS.includes(field));
}

function membersOf(value: object, name: string, { names }: Search): Member[] {
  const nth = (names.get(quoted(name)) ?? 0) + 1;
  names.set(quoted(name), nth);
  const within = name
    ? ` of ${quoted(name)}${nth > 1 ? ` (${nth})` : ''}`
    : nth > 1
      ? ` of list ${nth}`
      : '';
  const pairs = Object.entries(value);
  checkRows(pairs.length);
  return pairs.map(([key, item], index) => ({
    at: `Entry ${index + 1}${within}`,
    key: Array.isArray(value) ? '' : cleanText(key),
    value: item,
  }));
}

const nameInKey = (key: string): string =>
  /^\d*$/.test(key) ? '' : /\p{Lu}/u.test(key) ? key : labelOf(key);

/** A column for each label that any of the records has. */
export function gridOf(records: { at: string; values: Entry['values'] }[]): Block {
  const columns = new Map<string, number>();
  const rows = records.map(({ at, values }): Row => {
    const cells: string[] = [];
    for (const [label, text] of values) {
      const column = columns.get(label) ?? columns.size;
      checkColumns(columns.set(label, column).size, at);
      cells[column] = [cells[column], text].filter(Boolean).join('\n');
    }
    return { at, cells: Array.from(cells, (cell) => cell ?? '') };
  });
  const header: Row = {
    at: `The keys of ${records[0]?.at.replace(/^\w/, (first) => first.toLowerCase())}`,
    cells: [...columns.keys()],
    mark: 'header',
  };
  return { kind: 'grid', rows: [header, ...rows] };
}

function gridsOf(members: Member[], warn: Warn): Block[] {
  const records = members.flatMap((member) => {
    const { at, key, value } = member;
    if (!isObject(value) || (key && !isRecord(member) && fieldsOfMember(member).length < 2)) {
      warn(`${at}${key && `, ${quoted(key)},`} is not like the others, and was left out.`);
      return [];
    }
    if (isFoundryDocument(value) && lacksItems(value))
      warn(
        `${at}: its weapons and abilities are in other files. Export it from Foundry to have them.`,
      );
    const values = isFoundryDocument(value) ? foundryValues(value) : valuesIn(value);
    const isNamed = values.some(
      ([label, text]) => text && NAMING.some((field) => field === fieldOf(label)),
    );
    if (key && !isNamed) values.unshift(['Name', nameInKey(key)]);
    // One of Foundry's packs may hold several kinds of thing.
    return { at, values, kind: isFoundryDocument(value) && values[0]?.[0] };
  });
  return [...Map.groupBy(records, ({ kind }) => kind).values()].map(gridOf);
}

const asStatLine = ({ at, key, value }: Member): Row => ({
  at,
  cells: [[nameInKey(key), fromHtml(textOf(value))].filter(Boolean).join(': ')],
  mark: 'bullet',
});

/** `mayBeTable` is false in data of any other kind. */
function listOf(members: Member[], mayBeTable: boolean, warn: Warn): Block[] | null {
  const headed = headedRows(members, warn);
  if (headed) return [{ kind: 'grid', rows: trimmed(headed) }];
  const rows = mayBeTable ? rowsOfJson(members) : null;
  const isRolled =
    rows?.[0]?.mark === 'header' &&
    rows[0].cells.some((cell) => isRollHeader(cell) && !fieldOf(cell));
  const least = members[0]?.key ? 0.3 : 0;
  if (!isRolled && shareOf(members, isRecord) > least) return gridsOf(members, warn);
  if (
    shareOf(members, ({ value }) => typeof value === 'string' && isStatLine(cleanText(value))) > 0.3
  )
    return [{ kind: 'lines', rows: members.map(asStatLine) }];
  return rows && [{ kind: widthOf(rows) > 1 ? 'grid' : 'lines', rows: trimmed(rows) }];
}

function partsIn(
  member: Member,
  heading: string,
  mayBeTable: boolean,
  depth: number,
  search: Search,
): Part[] {
  const { at, value } = member;
  if (depth > MAX_DEPTH || typeof value !== 'object' || value === null) return [];
  const partOf = (blocks: Block[]) => [{ heading, parent: '', blocks }];
  const table = 'results' in value ? foundryDraft(value) : null;
  if (table) return partOf([{ kind: 'data', rows: [{ at, cells: [table.name], data: value }] }]);
  if (isRecord({ ...member, key: '' }))
    return partOf(gridsOf([{ ...member, key: '' }], search.warn));
  const members = membersOf(value, heading, search);
  const list = listOf(members, mayBeTable, search.warn);
  if (list) return partOf(list);

  const field = (pattern: RegExp) =>
    textOf(members.find(({ key, value }) => pattern.test(key) && typeof value === 'string')?.value);
  const [title, die] = [field(/^(name|title)$/i) || heading, field(/^(die|dice|roll|formula)$/i)];
  const onlyLists = mayBeTable && members.every(({ key, value }) => key && Array.isArray(value));
  const found = members.map((inner) => {
    const isRows = ROWS.test(headerKey(inner.key));
    const name = isRows ? `${title}${die && ` (${die})`}` : labelOf(inner.key);
    return partsIn(
      inner,
      name,
      isRows || onlyLists || /^tables$/i.test(inner.key),
      depth + 1,
      search,
    );
  });
  const parts = found.flat();
  for (const [index, { at, key, value }] of members.entries()) {
    const holdsThings = Array.isArray(value) ? value.some(isObject) : !key && isObject(value);
    if (parts.length > 0 && holdsThings && found[index]?.length === 0)
      search.warn(`${key ? quoted(key) : at} holds nothing to import, and was left out.`);
  }
  return parts;
}

export const partsOfJson = (value: unknown, warn: Warn): Part[] =>
  partsIn({ at: 'The entry', key: '', value }, '', true, 0, { warn, names: new Map() });
