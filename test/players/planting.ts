// Every place in a campaign file that holds text, read from its schema, and a way to add words to it.
import { inFull } from '#store/shorthand';

function parsed(text) {
  try {
    const value = JSON.parse(inFull(text));
    return typeof value === 'object' && value !== null ? value : text;
  } catch {
    return text;
  }
}

/** The value with `change(string, slot)` in place of each string, however deep in JSON it lies. */
function mapStrings(value, slot, change) {
  if (typeof value === 'string') return change(value, slot);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, `${slot}[]`, change));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, `${slot}.${key}`, change)]),
  );
}

/** Each TEXT column, with its slots: itself, or each path to a string in its JSON. */
export function textColumns(sqlite) {
  const columns = sqlite
    .prepare(
      `SELECT t.name AS "table", c.name AS "column" FROM pragma_table_list t, pragma_table_info(t.name) c
       WHERE t.schema = 'main' AND t.type = 'table' AND t.name NOT LIKE 'sqlite_%' AND c.type = 'TEXT'
       ORDER BY 1, 2`,
    )
    .all();
  return columns.map(({ table, column }) => {
    const name = `${table}.${column}`;
    const stored = () =>
      sqlite
        .prepare(`SELECT DISTINCT "${column}" FROM ${table} WHERE "${column}" NOT NULL`)
        .pluck()
        .all();
    const slots = new Set();
    for (const text of stored()) mapStrings(parsed(text), name, (_, slot) => slots.add(slot));

    /** Adds `wordsFor(slot)` to the end of every string. */
    function plant(wordsFor) {
      sqlite.function('planted', (text) => {
        const next = mapStrings(parsed(text), name, (words, slot) =>
          words.replace(/\s*$/, `${wordsFor(slot)}$&`),
        );
        return typeof next === 'string' ? next : JSON.stringify(next);
      });
      sqlite.exec(
        `UPDATE ${table} SET "${column}" = planted("${column}") WHERE "${column}" NOT NULL`,
      );
    }
    return { table, slots: [...slots], plant };
  });
}
